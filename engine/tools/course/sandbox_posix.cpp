// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/course/sandbox.h"

#include "engine/base/childprocess.h"
#include "engine/base/paths.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QStandardPaths>

namespace clwb::course {
namespace {

constexpr qint64 mostFileBytes = qint64{256} << 20;

// This script is fixed, and takes all else as arguments, which no shell reads as code. The limit is on data and
// not on address space, of which GPU drivers reserve terabytes.
constexpr auto limiting = R"(ulimit -c 0 && ulimit -d "$1" && ulimit -f "$2" && shift 2 && exec "$@")";

QStringList mountsFor(const Device &device, const QStringList &secrets)
{
    const QString programs = QCoreApplication::applicationDirPath();
    QStringList shown = {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt", "/sys"};
    shown << "/etc/OpenCL" << "/etc/alternatives" << "/etc/ld.so.cache" << WorkerSpec::local().command[0]
          << QDir::cleanPath(programs + "/../lib/clworkbench");
    for (const char *variable : {"OCL_ICD_VENDORS", "LD_LIBRARY_PATH"}) {
        for (const QString &path : qEnvironmentVariable(variable).split(u':', Qt::SkipEmptyParts))
            shown += QDir::isAbsolutePath(path) ? QStringList{QDir::cleanPath(path)} : QStringList();
    }
    QStringList options = {"--proc", "/proc", "--dev", "/dev"};
    for (const QString &path : shown) {
        // /lib must stay a link into /usr, since PoCL looks for its headers under /lib/ARCH/../../share.
        if (const QFileInfo file(path); file.isSymLink() && file.symLinkTarget() == "/usr" + path)
            options << "--symlink" << file.symLinkTarget() << path;
        else
            options << "--ro-bind-try" << path << path;
    }
    // All of them, so that devices have the same ids inside as outside.
    for (const QFileInfo &node :
         QDir("/dev").entryInfoList({"nvidia*", "dri", "kfd", "dxg"}, QDir::AllEntries | QDir::System))
        options << "--dev-bind-try" << node.filePath() << node.filePath();
    if (!device.driver.isEmpty() && QDir::isAbsolutePath(device.driver))
        options << "--ro-bind-try" << device.driver << device.driver;
    for (const QString &secret : secrets + QStringList{bundledPath("kernels/lessons")}) {
        const QString path = QFileInfo(secret).canonicalFilePath();
        if (std::ranges::any_of(shown, [&](const QString &root) { return (path + u'/').startsWith(root + u'/'); }))
            options << "--tmpfs" << path << "--remount-ro" << path;
    }
    return options;
}

/// A teacher's environment may hold tokens and passwords.
QProcessEnvironment forDriversOnly(const QProcessEnvironment &environment)
{
    static const QRegularExpression needed(
        "^(LD_LIBRARY_PATH$|(CLWB|LAB|OCL|OCLGRIND|OPENCL|POCL|RUSTICL|CUDA|HSA|ROCR|GPU)_)");
    QProcessEnvironment kept;
    for (const QString &name : environment.keys().filter(needed))
        kept.insert(name, environment.value(name));
    kept.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
    return kept;
}

} // namespace

Sandbox::Sandbox(const Limits &limits, const Device &device, const QStringList &secrets) : m_limits(limits)
{
    const QString program = QStandardPaths::findExecutable("bwrap");
    m_whyNot = Tr::tr("it is not installed");
    // Before version 0.7 it cannot limit the size of /tmp.
    for (const QString &size : program.isEmpty() ? QStringList() : QStringList{QString::number(mostFileBytes), {}}) {
        m_isolation = QStringList{program} + (size.isEmpty() ? QStringList() : QStringList{"--size", size})
                      << "--tmpfs" << "/tmp";
        m_isolation << "--unshare-all" << "--die-with-parent" << "--new-session" << "--cap-drop" << "ALL"
                    << mountsFor(device, secrets);
        const ChildResult trial = runChild({around({{"/bin/true"}}).command});
        if (trial.ok())
            return;
        m_whyNot = QString::fromLocal8Bit(trial.errors).simplified();
        m_isolation.clear();
    }
}

WorkerSpec Sandbox::around(WorkerSpec spec, const QString &folder) const
{
    if (!m_limits)
        return spec;
    QStringList command = {"/bin/sh", "-c", QString::fromLatin1(limiting), "sh"};
    command << QString::number(m_limits->memoryMiB * 1024) << QString::number(mostFileBytes / 512);
    if (isolates()) {
        const QString home = folder.isEmpty() ? QString("/tmp") : folder;
        command << m_isolation << (folder.isEmpty() ? QStringList() : QStringList{"--bind", folder, folder})
                << "--remount-ro" << "/" << "--remount-ro" << "/dev" << "--chdir" << home << "--";
        spec.environment = forDriversOnly(spec.environment);
        spec.environment.insert("HOME", home);
        spec.environment.insert("POCL_CACHE_DIR", home + "/pocl");
    }
    spec.command = command + spec.command;
    return spec;
}

} // namespace clwb::course
