// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Session that builds programs.
#include "engine/experiment/sources.h"
#include "engine/model/workerfindings.h"
#include "engine/session/session.h"
#include "engine/source/buildfaults.h"
#include "engine/source/buildlog.h"
#include "engine/source/compiled.h"
#include "engine/source/sourceview.h"
#include "engine/source/warnings.h"

namespace clwb {
namespace {

using protocol::Kind;

struct BinaryNotLoaded {
    CLWB_FINDING("binary-not-loaded", Note)
    CLWB_WORDING(Findings::tr("A driver's binary may be native code, so it is loaded only when you run it."))
};

} // namespace

CompiledProgram Session::compile(const Job &job, const Control &control)
{
    // An ordinary build explains any errors, and loads the compiler, which is no part of the time of a build.
    const BuiltProgram program = buildFile(job, job.experiment.sourcePath(), control);
    if (!program.build.outcome.ok())
        throw Failure(program.build.outcome);
    return fromCbor<CompiledProgram>(
        ask(Kind::Inspect, toCbor(RunRequest{reach(job.device), program.source}), control));
}

BuiltProgram Session::buildFile(const Job &job, const QString &path, const Control &control, bool readsWorkloads)
{
    const Sources sources = gatherSources(job.experiment, path, job.unsaved);
    ProgramSource program = sources.program;
    BuildResult build = prepareForDevice(program, job.device, job.otherDevices, control.stop);
    const QString ownLog = std::exchange(build.log, {});
    const auto buildOnDevice = [&](const ProgramSource &source) {
        RunRequest request{reach(job.device), source};
        request.workload = readsWorkloads ? QString() : job.experiment.workload;
        return fromCbor<BuildResult>(ask(Kind::Build, toCbor(request), control));
    };
    if (job.isUnasked && !program.binary.isEmpty() && !isSpirV(program.binary))
        return {program,
                {.outcome = {Status::Ok, {BinaryNotLoaded{}}},
                 .kernels = knownKernelsOf(program, job.device, control.stop)}};
    if (build.outcome.ok())
        build = buildOnDevice(program);
    build.sources = sources.texts;
    build.log = ownLog + withoutDriverNoise(build.log);
    build.diagnostics = parseBuildLog(build.log, sources.mainPath, sources.headerPaths);
    if (!build.outcome.ok()) {
        const qint64 code = build.outcome.findings.value(0).as<OpenClError>().code;
        build.outcome.findings =
            explainFailedBuild(build, static_cast<int>(code), {program.options, job.device, job.otherDevices});
    } else if (job.experiment.workload.isEmpty() || readsWorkloads) {
        Entries paths = sources.headerPaths;
        paths[QString()] = sources.mainPath;
        const bool isCompiled = !program.binary.isEmpty();
        const DeviceMacros macros = isCompiled ? DeviceMacros() : askDeviceMacros(program, buildOnDevice);
        build.view = SourceView::of({program, job.device, macros, paths}, control.stop);
        completeKernels(build);
        build.outcome.findings =
            findDecimalCommas(program.options, sources.texts.values().join(u'\n')) + warningsOf(build);
        if (isCompiled)
            describeArguments(build, knownKernelsOf(program, job.device, control.stop));
    }
    return {program, build};
}

BuildResult Session::build(const Job &job, const Control &control)
{
    BuildResult result;
    const Outcome outcome = attempt([&] { result = buildFile(job, job.experiment.sourcePath(), control, true).build; });
    if (!outcome.ok())
        result.outcome = outcome;
    return result;
}

} // namespace clwb
