// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/inputerror.h"
#include "engine/model/fill.h"
#include "engine/tools/check/instrumentedrun.h"

namespace clwb {

namespace {

QMap<QString, std::pair<QString, WorkloadLaunches::Describe>> &offeredLaunches()
{
    static QMap<QString, std::pair<QString, WorkloadLaunches::Describe>> offered;
    return offered;
}

} // namespace

WorkloadLaunches::WorkloadLaunches(const char *workload, const char *options, Describe describe)
{
    offeredLaunches().insert(QLatin1StringView(workload), {QLatin1StringView(options), describe});
}

RunRequest planPlainly(Session &session, const Job &job, RunRecord &record, const Control &control)
{
    Job plain = job;
    Experiment &experiment = plain.experiment;
    experiment.memory.clear();
    experiment.queues.clear();
    experiment.reference = {};
    QMap<QString, QByteArray> contents;
    if (const QString workload = std::exchange(experiment.workload, {}); !workload.isEmpty()) {
        if (!offeredLaunches().contains(workload))
            throw InputError(Tr::tr("The kernels of the workload “%1” cannot be inspected.").arg(workload));
        const auto &[options, describe] = offeredLaunches()[workload];
        experiment.options += u' ' + options;
        const BuildResult build = session.build(plain, control);
        experiment.steps.clear(); // The command line adds an empty one, which would be guessed.
        if (build.outcome.ok())
            contents = describe(experiment, build);
    }
    RunRequest request = session.plan(plain, record, control);
    request.repeats = 0;
    for (PlannedBuffer &buffer : request.plan.buffers) {
        if (contents.contains(buffer.name))
            giveContents(request, buffer, contents[buffer.name].leftJustified(buffer.shape.bytes(), '\0', true));
    }
    return request;
}

} // namespace clwb
