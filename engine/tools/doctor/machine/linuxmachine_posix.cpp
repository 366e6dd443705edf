// SPDX-License-Identifier: GPL-3.0-or-later
// Linux: the system, its GPUs and what PoCL needs.
#include "engine/tools/doctor/machine/gather.h"
#include "engine/tools/doctor/machine/linuxfiles.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSysInfo>
#include <QTemporaryFile>

#include <pwd.h>
#include <unistd.h>

namespace clwb {
namespace {

QString firstMatch(const QString &path, const char *pattern)
{
    const QRegularExpression expression(QString::fromLatin1(pattern), QRegularExpression::MultilineOption);
    return expression.match(QString::fromUtf8(headOf(path))).captured(1);
}

QList<GraphicsCard> graphicsCards()
{
    static const QMap<QByteArray, QString> vendors = {
        {"0x1002", "amd"}, {"0x8086", "intel"}, {"0x10de", "nvidia"}, {"0x13b5", "arm"}};
    const auto driverOf = [](const QString &device) {
        return QFileInfo(device + "/driver").symLinkTarget().section(u'/', -1);
    };
    QList<GraphicsCard> cards;
    for (const QString &device : pathsIn("/sys/bus/pci/devices", {"*:*"})) {
        const QByteArray kind = headOf(device + "/class").left(4);
        if (kind == "0x03" || kind == "0x12") // a display controller or an accelerator
            cards.append({vendors.value(headOf(device + "/vendor").trimmed(), "other"), driverOf(device)});
    }
    for (const QString &device : pathsIn("/sys/bus/platform/devices", {"*.gpu", "*.mali"}))
        cards.append({"arm", driverOf(device)});
    return cards;
}

QList<DeviceNode> deviceNodes()
{
    QList<DeviceNode> nodes;
    for (const QString &path :
         pathsIn("/dev/dri", {"renderD*"}) + pathsIn("/dev", {"kfd", "dxg", "mali0", "nvidiactl", "nvidia-uvm"}))
        nodes.append({path, access(QFile::encodeName(path).constData(), R_OK | W_OK) == 0, QFileInfo(path).group()});
    return nodes;
}

void describeKernel(LinuxFacts &facts)
{
    facts.kernel = QSysInfo::kernelVersion();
    facts.cards = graphicsCards();
    facts.nodes = deviceNodes();
    for (const QString &path : pathsIn("/sys/module", {"nvidia", "nvidia_uvm", "nouveau", "amdgpu", "radeon", "i915",
                                                       "xe", "panfrost", "panthor", "mali*"}))
        facts.modules.append(path.section(u'/', -1));
    facts.nvidiaModuleVersion = firstMatch("/proc/driver/nvidia/version", R"(^NVRM.*?\s(\d+\.[\d.]+)\s)");
    facts.cpuFlags =
        firstMatch("/proc/cpuinfo", "^flags.*?:(.*)").split(u' ').filter(QRegularExpression("^sse4_[12]$"));
    facts.hasMaliFirmware = !pathsIn("/lib/firmware", {"mali_csffw.bin*"}).isEmpty();
    facts.hasSuspended = headOf("/sys/power/suspend_stats/success").trimmed().toInt() > 0;
}

QString poclCacheOf(const QMap<QString, QString> &variables)
{
    if (variables.contains("POCL_CACHE_DIR"))
        return variables["POCL_CACHE_DIR"];
    if (!variables.value("XDG_CACHE_HOME").isEmpty())
        return variables["XDG_CACHE_HOME"] + "/pocl";
    return variables.contains("HOME") ? variables["HOME"] + "/.cache/pocl" : QString("/tmp/pocl");
}

} // namespace

Evidence describeMachine(const QProcessEnvironment &environment)
{
    static const QRegularExpression relevant(
        "^(OCL_ICD_|OPENCL_|POCL_|RUSTICL_)|^(LD_LIBRARY_PATH|LD_PRELOAD|PATH|HOME|XDG_CACHE_HOME|CONDA_PREFIX|"
        "(CUDA|ROCR|HIP)_VISIBLE_DEVICES|GPU_DEVICE_ORDINAL)$");
    const passwd *account = getpwuid(geteuid());
    Evidence evidence{QSysInfo::prettyProductName(), QSysInfo::buildCpuArchitecture(), QSysInfo::machineHostName(),
                      account ? QString::fromLocal8Bit(account->pw_name) : environment.value("USER"),
                      environment.value("HOME")};
    for (const QString &name : environment.keys().filter(relevant))
        evidence.variables[name] = environment.value(name);

    LinuxFacts &facts = evidence.onLinux.emplace();
    facts.distribution = QStringList{QSysInfo::productType()} +
                         firstMatch("/etc/os-release", R"(^ID_LIKE="?([^"\n]*))").split(u' ', Qt::SkipEmptyParts);
    facts.systemVendors = "/etc/OpenCL/vendors";
    describeKernel(facts);
    facts.linker = QStandardPaths::findExecutable("ld", environment.value("PATH").split(u':'));
    if (facts.linker.isEmpty())
        facts.linkerElsewhere = QStandardPaths::findExecutable("ld", {"/usr/bin", "/bin", "/usr/local/bin"});
    return evidence;
}

void completeEvidence(Evidence &evidence)
{
    LinuxFacts &facts = *evidence.onLinux;
    facts.poclCache = poclCacheOf(evidence.variables);
    for (Registration &driver : evidence.drivers) {
        if (!driver.probe.file.isEmpty())
            driver.file = QFileInfo(driver.probe.file).canonicalFilePath();
        if (!driver.mentions("pocl") || driver.probe.platforms.isEmpty())
            continue;
        if (pathsIn(driver.file.section(u'/', 0, -2) + "/pocl", {"libpocl-devices-*"}).isEmpty())
            facts.poclWithoutPlugins.append(driver.file);
        // PoCL has just run, and has made the folder if it could.
        facts.poclCacheExists = QFileInfo(facts.poclCache).isDir();
        facts.poclCacheWritable = facts.poclCacheExists && QTemporaryFile(facts.poclCache + "/XXXXXX").open();
    }
    // The linker may have found a registered driver where the search did not.
    evidence.drivers.removeIf([all = evidence.drivers](const Registration &driver) {
        return driver.origin != Registration::Origin::Read && std::ranges::any_of(all, [&](const Registration &other) {
                   return other.isLoaded() && other.file == driver.file;
               });
    });
}

} // namespace clwb
