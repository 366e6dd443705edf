// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/recording/installation.h"

#include "engine/diagnosis/machine/gather.h"
#include "engine/diagnosis/machine/linuxfiles.h"

#include <QDir>

namespace clwb {
namespace {

std::optional<Finding> loaderDifference(const QString &loader, const QString &executable, const ProgramRun &run)
{
    if (loader.isEmpty() || loader == run.systemLoader || run.systemLoader.isEmpty())
        return std::nullopt;
    const QDir folder = QFileInfo(loader).dir();
    const bool conda = folder.exists("../conda-meta");
    const bool beside = !conda && !executable.isEmpty() && folder == QFileInfo(executable).dir();
    return Finding{
        conda ? QString("loader-conda") : QString("loader-shadowed"),
        {{"case", beside ? QString("beside") : QString("program")}, {"loader", loader}, {"system", run.systemLoader}},
        Severity::Note};
}

} // namespace

void describeSystem(ProgramRun &run)
{
    Evidence evidence = describeMachine(QProcessEnvironment());
    findRegistrations(evidence);
    if (evidence.onLinux && !evidence.onLinux->loaders.isEmpty())
        run.systemLoader = QFileInfo(evidence.onLinux->loaders.first()).canonicalFilePath();
    for (const Registration &driver : std::as_const(evidence.drivers)) {
        if (driver.isLoaded() && !driver.file.isEmpty() && driver.architecture.isEmpty())
            run.systemDrivers.append(driver.file);
    }
}

bool hasLayers(const QString &loader)
{
    return headOf(loader, 16 << 20).contains("OPENCL_LAYERS");
}

QList<Finding> compareWithSystem(const RecordedProcess &process, const ProgramRun &run)
{
    QList<Finding> findings;
    if (const std::optional<Finding> loader = loaderDifference(process.loader, process.executable, run))
        findings.append(*loader);
    // With the system's loader and no variable, a missing driver is the system's trouble, and the doctor's subject.
    if (findings.isEmpty() && process.variables.isEmpty())
        return findings;

    QStringList own;
    QStringList missing = run.systemDrivers;
    for (const RecordedPlatform &platform : process.platforms) {
        missing.removeAll(platform.library);
        if (!run.systemDrivers.contains(platform.library))
            own.append(QString("%1 (%2)").arg(platform.name, platform.library));
    }
    for (const auto &[drivers, how] : {std::pair(missing, QString("missing")), std::pair(own, QString("own"))}) {
        if (drivers.isEmpty())
            continue;
        findings.append({"drivers-differ",
                         {{"case", how},
                          {"drivers", toCbor(drivers)},
                          {"cause", process.variables.isEmpty() ? process.loader : process.variables}},
                         how == "missing" ? Severity::Warning : Severity::Note});
    }
    return findings;
}

Outcome explainSilence(const ProgramRun &run)
{
    if (run.silentLoader.isEmpty())
        return {Status::Ok, {{"nothing-recorded", {}, Severity::Warning}}};
    const QCborMap about = {{"loader", run.silentLoader}};
    Outcome outcome =
        run.silentLoaderHasLayers
            ? Outcome{Status::Ok,
                      {{"nothing-recorded", {{"case", "loader"}, {"loader", run.silentLoader}}, Severity::Warning}}}
            : Outcome{Status::RunFailed, {{"loader-no-layers", about}}};
    const QString executable = QDir(run.folder).absoluteFilePath(run.command.first());
    if (const std::optional<Finding> loader = loaderDifference(run.silentLoader, executable, run))
        outcome.findings.append(*loader);
    return outcome;
}

} // namespace clwb
