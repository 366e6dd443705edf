// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/installation.h"

#include "engine/tools/doctor/machine/gather.h"
#include "engine/tools/doctor/machine/linuxfiles.h"

#include <QDir>

namespace clwb {
namespace {

struct OtherLoader {
    QString loader, system;
    CLWB_FINDING("loader-shadowed", Note, loader, system)
    CLWB_CASE(asProgram, "program", Findings::tr("This program gets the loader {loader}, not the system's {system}."),
              Findings::tr("No action is needed, unless it lists different devices from clwb devices."))
    CLWB_CASE(
        asBeside, "beside",
        Findings::tr(
            "This program gets the loader {loader}, a copy beside its executable, and not the system's {system}."),
        Findings::tr("If it misses a device or a function, remove the copy."))
};

struct CondaLoader {
    QString loader, system;
    CLWB_FINDING("loader-conda/program", Note, loader, system)
    CLWB_WORDING(Findings::tr("This program gets its conda environment's loader {loader}, not the system's {system}."),
                 Findings::tr("That loader has its own folder of drivers. Install ocl-icd-system in the environment to "
                              "add the system's."))
};

struct DriversDiffer {
    QStringList drivers;
    QString cause;
    CLWB_FINDING("drivers-differ", Warning, drivers, cause)
    CLWB_CASE(
        asMissing, "missing",
        Findings::tr("This program does not get the system's drivers {drivers}. Its drivers are chosen by {cause}."),
        Findings::tr("If it needs their devices, run it with OCL_ICD_VENDORS=/etc/OpenCL/vendors."))
    CLWB_CASE(
        asOwn, "own",
        Findings::tr(
            "This program gets drivers that the system does not register: {drivers}. They are chosen by {cause}."),
        Findings::tr("Its results and times may differ from those of the same kernel in the editor."))
};

struct LoaderNoLayers {
    QString loader;
    CLWB_FINDING("loader-no-layers", Error, loader)
    CLWB_WORDING(Findings::tr("Nothing was recorded, because the program's loader {loader} does not support layers."),
                 Findings::tr("Update that loader, or remove the program's own copy so that it uses the system's."))
    CLWB_CASE(asElevated, "elevated",
              Findings::tr("Nothing was recorded, because the loader {loader} ignores layers in a program that runs as "
                           "an administrator."),
              Findings::tr("Start CL Workbench as an ordinary user."))
};

struct NothingRecorded {
    QString loader;
    CLWB_FINDING("nothing-recorded", Error, loader)
    CLWB_WORDING(Findings::tr("No OpenCL call was recorded, and the program was not seen to open a loader."),
                 Findings::tr("If it does use OpenCL, it may call a driver directly, clear its environment, or be a "
                              "32-bit, setuid or sandboxed program."))
    CLWB_CASE(asLoader, "loader",
              Findings::tr("No OpenCL call was recorded, though the program has the loader {loader}. It made "
                           "none, or made them in a process that it started with a cleared environment."),
              Findings::tr("Check that these arguments make the program use OpenCL."))
};

std::optional<Finding> loaderDifference(const QString &loader, const QString &executable, const ProgramRun &run)
{
    if (loader.isEmpty() || loader == run.systemLoader || run.systemLoader.isEmpty())
        return std::nullopt;
    const QDir folder = QFileInfo(loader).dir();
    const bool conda = folder.exists("../conda-meta");
    const bool beside = !conda && !executable.isEmpty() && folder == QFileInfo(executable).dir();
    const OtherLoader other{loader, run.systemLoader};
    return conda ? CondaLoader{loader, run.systemLoader} : beside ? other.asBeside() : other.asProgram();
}

} // namespace

void describeSystem(ProgramRun &run)
{
    Evidence evidence = describeMachine(QProcessEnvironment());
    findRegistrations(evidence);
    run.elevated = evidence.onWindows && evidence.onWindows->isElevated;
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
    const QString cause = process.variables.isEmpty() ? process.loader : process.variables;
    if (!missing.isEmpty())
        findings.append(DriversDiffer{missing, cause}.asMissing());
    if (!own.isEmpty())
        findings.append(withSeverity(Severity::Note, DriversDiffer{own, cause}.asOwn()));
    return findings;
}

Outcome explainSilence(const ProgramRun &run)
{
    if (run.silentLoader.isEmpty())
        return {Status::RunFailed, {NothingRecorded{}}};

    // Only Windows depends on layers.
    const LoaderNoLayers refusal{run.silentLoader};
    const bool needsLayers = run.silentLoader.endsWith(".dll", Qt::CaseInsensitive);
    Outcome outcome{Status::RunFailed,
                    {needsLayers && !run.silentLoaderHasLayers ? Finding(refusal)
                     : needsLayers && run.elevated             ? refusal.asElevated()
                                                               : NothingRecorded{run.silentLoader}.asLoader()}};
    const QString executable = QDir(run.folder).absoluteFilePath(run.command.first());
    if (const std::optional<Finding> loader = loaderDifference(run.silentLoader, executable, run))
        outcome.findings.append(*loader);
    return outcome;
}

} // namespace clwb
