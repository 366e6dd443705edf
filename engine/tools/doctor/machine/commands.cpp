// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/machine/commands.h"

#include <QRegularExpression>

#include <array>

namespace clwb::commands {
namespace {

struct PackageManager {
    const char *family; ///< as os-release names it
    const char *install;
    const char *find;
    const char *reinstall;
    std::array<const char *, 8> names; ///< in the order of Package
};

constexpr std::array<PackageManager, 4> managers = {{
    {"debian",
     "sudo apt install %1",
     "apt-file search %1",
     "sudo apt install --reinstall $(dpkg -S %1 | cut -d: -f1)",
     // The name of Debian's libclc has LLVM's version in it; Mesa's driver depends on the right one.
     {"ocl-icd-libopencl1", "pocl-opencl-icd", "binutils", "--reinstall mesa-opencl-icd 'libclc-*'", "nvidia-modprobe",
      "intel-opencl-icd", "mesa-opencl-icd", "ocl-icd-opencl-dev"}},
    {"fedora",
     "sudo dnf install %1",
     "dnf provides '*/'%1",
     "sudo dnf reinstall $(rpm -qf %1)",
     {"ocl-icd", "pocl", "binutils", "libclc", "nvidia-modprobe", "intel-opencl", "mesa-libOpenCL", "ocl-icd-devel"}},
    {"arch",
     "sudo pacman -S %1",
     "pacman -F %1",
     "sudo pacman -S $(pacman -Qqo %1)",
     {"ocl-icd", "pocl", "binutils", "libclc", "nvidia-utils", "intel-compute-runtime", "opencl-mesa",
      "ocl-icd opencl-headers"}},
    {"suse",
     "sudo zypper install %1",
     "zypper search --provides %1",
     "sudo zypper install --force $(rpm -qf --qf '%{NAME}' %1)",
     {"libOpenCL1", "pocl", "binutils", "libclc", "nvidia-modprobe", "intel-opencl", "Mesa-libRusticlOpenCL",
      "ocl-icd-devel"}},
}};

const PackageManager *managerOf(const LinuxFacts &facts)
{
    const auto found = std::ranges::find_if(managers, [&](const PackageManager &manager) {
        return facts.distribution.contains(QLatin1StringView(manager.family));
    });
    return found == managers.end() ? nullptr : &*found;
}

} // namespace

QString quoted(const QString &word)
{
    static const QRegularExpression plain(R"(\A[\w/.:+=,@][\w/.:+=,@-]*\z)");
    return word.contains(plain) ? word : u'\'' + QString(word).replace(u'\'', R"('\'')") + u'\'';
}

QString install(const LinuxFacts &facts, Package package)
{
    const PackageManager *manager = managerOf(facts);
    return manager ? QString::fromLatin1(manager->install)
                         .arg(QLatin1StringView(manager->names[static_cast<size_t>(package)]))
                   : QString();
}

QString findPackageWith(const LinuxFacts &facts, const QString &fileName)
{
    const PackageManager *manager = managerOf(facts);
    return manager ? QString::fromLatin1(manager->find).arg(quoted(fileName)) : QString();
}

QString reinstallOwnerOf(const LinuxFacts &facts, const QString &path)
{
    const PackageManager *manager = managerOf(facts);
    return manager ? QString::fromLatin1(manager->reinstall).arg(quoted(path)) : QString();
}

QString changeVariables(const QMap<QString, QString> &changes)
{
    QStringList lines;
    for (auto change = changes.begin(); change != changes.end(); ++change)
        lines.append(change->isEmpty() ? "unset " + change.key() : "export " + change.key() + u'=' + quoted(*change));
    return lines.join("; ");
}

QString writeIcd(const QString &path, const QString &library)
{
    return QString("sudo mkdir -p %1 && echo %2 | sudo tee %3")
        .arg(quoted(path.section(u'/', 0, -2)), quoted(library), quoted(path));
}

QString newIcdPath(const LinuxFacts &facts, const QString &library)
{
    static const QRegularExpression aroundName(R"(^.*/|lib(?=[^/]*$)|\.so[.\d]*$)");
    return facts.systemVendors + u'/' + QString(library).remove(aroundName) + ".icd";
}

QString setAside(const Registration &driver)
{
    if (!driver.source.endsWith(".icd"))
        return {};
    return QString("sudo mv %1 %2").arg(quoted(driver.source), quoted(driver.source + ".off"));
}

} // namespace clwb::commands
