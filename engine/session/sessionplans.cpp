// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Session that turns an experiment into a request.
#include "engine/base/findingtext.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/defaults.h"
#include "engine/experiment/modes.h"
#include "engine/experiment/pythonreference.h"
#include "engine/session/session.h"
#include "engine/source/buildfaults.h"
#include "engine/source/sourceview.h"

#include <QElapsedTimer>

namespace clwb {
namespace {

struct KernelChosen {
    QString kernel;
    QStringList kernels;
    CLWB_FINDING("kernel-chosen", Note, kernel, kernels)
    CLWB_WORDING(Findings::tr("The file has several kernels; {kernel} was run."),
                 Findings::tr("Choose among {kernels}."))
};

struct PlainGuesses {
    CLWB_FINDING("inputs-guessed/plain", Note)
    CLWB_WORDING(Findings::tr("The guesses are based only on the names and types of the kernel's arguments."))
};

QList<ResultBuffer> resultsOf(const RunPlan &plan)
{
    QList<BufferShape> shapes;
    std::ranges::transform(plan.buffers, std::back_inserter(shapes), &PlannedBuffer::shape);
    QList<ResultBuffer> results;
    for (const PlannedBuffer &named : plan.buffers) {
        if (!plan.pipeline.names.contains(named.name) || named.isNull)
            continue;
        results.append(
            {named.name, withMediaOf(named.shape, shapes), plan.buffers[plan.pipeline.names[named.name]].written});
    }
    return results;
}

QMap<QString, Payload (*)()> &workloadChecks()
{
    static QMap<QString, Payload (*)()> checks;
    return checks;
}

Payload checkSettings(const QString &workload)
{
    const auto &checks = workloadChecks();
    if (!checks.contains(workload))
        throw InputError(Tr::tr("There is no workload “%1”. There are: %2.").arg(workload, checks.keys().join(", ")));
    return checks[workload]();
}

} // namespace

WorkloadCheck::WorkloadCheck(const char *workload, Payload (*settings)())
{
    workloadChecks().insert(QLatin1StringView(workload), settings);
}

RunRequest Session::plan(const Job &job, RunRecord &record, const Control &control)
{
    QElapsedTimer clock;
    clock.start();
    const BuiltProgram program = buildFile(job, job.experiment.sourcePath(), control);
    record.buildNs = clock.nsecsElapsed();
    record.build = program.build;
    if (!record.build.outcome.ok())
        throw Failure(record.build.outcome);
    record.outcome.findings = record.build.outcome.findings;
    return prepare(job, program, record, control);
}

RunRequest Session::prepare(const Job &job, const BuiltProgram &program, RunRecord &record, const Control &control)
{
    Experiment experiment = withDefaults(job.experiment, program.build);
    RunRequest request{.device = reach(job.device),
                       .program = program.source,
                       .repeats = experiment.repeats > 0 ? std::optional(experiment.repeats) : std::nullopt,
                       .guardZones = job.guardZones,
                       .coldCache = job.coldCache};
    record.settings = formatExperiment(experiment);
    if (!experiment.workload.isEmpty()) {
        request.workload = experiment.workload;
        request.settings = job.settings.isEmpty() ? checkSettings(experiment.workload) : job.settings;
        return request;
    }
    if (job.experiment.steps.value(0).kernel.isEmpty() && program.build.kernels.size() > 1) {
        record.outcome.findings.append(KernelChosen{experiment.steps[0].kernel, program.build.kernelNames()});
    }

    BuiltProgram reference;
    if (experiment.reference.hasKernels()) {
        const QString &source = experiment.reference.source;
        reference = source.isEmpty() ? program : buildFile(job, experiment.absolute(source), control);
        if (!reference.build.outcome.ok()) {
            Finding cause = reference.build.outcome.findings.value(0);
            QString text = cause.as<BuildError>().text;
            text = text.isEmpty() ? describe(cause).message : text;
            throw Failure(Status::BuildFailed, located(BuildError{text}.asReference(), cause.file, cause.line));
        }
        experiment = withReferenceDefaults(experiment, reference.build);
    }

    // To judge a reference, this process needs the inputs.
    m_files.setLeavesFilesUnread(job.leavesFilesUnread && sharesFiles() && !experiment.reference.hasKernels() &&
                                 experiment.reference.python.isEmpty());
    Planned planned = planRun(experiment, program, reference, job.device, m_files);
    if (job.callsPython && !experiment.reference.python.isEmpty())
        addPythonReference(planned, experiment, program.build, control.stop);
    request.plan = planned.plan;
    request.data = planned.data;
    request.slices = planned.slices;
    planModes(experiment, program.build, job.device, request);
    if (job.coldCache && request.queues.mode != QueuePlan::Mode::Single)
        throw InputError(Tr::tr("A launch in parts cannot be timed with a cold cache."));
    if (job.coldCache)
        record.outcome.findings.append(CacheWasCold{});
    record.bytes = planned.bytes;
    record.operations = planned.operations;
    record.outcome.findings += planned.warnings;
    record.buffers = resultsOf(planned.plan);
    record.filesRead = planned.filesRead;
    record.guessed = guessesOf(job.experiment, experiment, planned.plan);
    if (!record.guessed.isEmpty() && !program.build.view->tree())
        record.outcome.findings << PlainGuesses{} << program.build.view->whyNoTree();
    for (const PlannedLaunch &launch : planned.plan.pipeline.launches) {
        const LaunchShape shape{launch.kernel, launch.global, launch.local};
        if (record.launches.size() < RunRecord::maxLaunchShapes && !record.launches.contains(shape))
            record.launches.append(shape);
    }
    return request;
}

} // namespace clwb
