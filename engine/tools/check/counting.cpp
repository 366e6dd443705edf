// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/counting.h"

#include "engine/model/workgroups.h"
#include "engine/tools/check/instrumentedrun.h"

namespace clwb {

struct CountFailed {
    CLWB_FINDING("count-failed", Error)
    CLWB_WORDING(Findings::tr("The kernel's work could not be counted."),
                 Findings::tr("Give bytes and operations in the experiment."))
};

Counts countWork(Session &session, const Job &job, const Control &control)
{
    RunRecord record;
    const RunRequest request = planPlainly(session, job, record, control);
    Counts counts{.sources = record.build.sources};
    explainFailure(CountFailed{}, [&] {
        InstrumentedRun run(session, job, request, record.build, Purpose::Count);
        run.run({}, control);
        const std::array totals = {&counts.bytesRead, &counts.bytesWritten, &counts.floatOperations,
                                   &counts.integerOperations};
        const QList<quint64> stripes = run.read<quint64>(wire::totals, wire::stripes * wire::Counters);
        for (qsizetype index = 0; index < stripes.size(); ++index)
            *totals.at(index % wire::Counters) += static_cast<double>(stripes[index]);
        for (const PlannedLaunch &launch : run.plan().pipeline.launches)
            counts.groups += volumeOf(groupCounts(launch));
    });
    return counts;
}

} // namespace clwb
