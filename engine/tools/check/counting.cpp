// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/counting.h"

#include "engine/model/workgroups.h"

namespace clwb {

struct CountFailed {
    CLWB_FINDING("count-failed", Error)
    CLWB_WORDING(Findings::tr("The kernel's work could not be counted."),
                 Findings::tr("Give bytes and operations in the experiment."))
};

CountedRun::CountedRun(Session &session, const Job &job, const Control &control)
{
    RunRecord record;
    const RunRequest request = planPlainly(session, job, record, control);
    explainFailure(CountFailed{}, [&] {
        m_run.emplace(session, job, request, record.build, Purpose::Count).run({}, control);
        m_counters.resize(m_run->counters());
        const QList<qint64> stripes = m_run->read<qint64>(m_run->firstTally(), wire::stripes * m_counters.size());
        for (qsizetype index = 0; index < stripes.size(); ++index)
            m_counters[index % m_counters.size()] += stripes[index];
    });
}

qint64 CountedRun::timesOf(const Node &node) const
{
    const QHash<const Node *, qsizetype> &counters = m_run->instrumented().counters;
    return counters.contains(&node) ? m_counters[wire::FirstCounter + counters[&node]]
           : node.parent            ? timesOf(*node.parent)
                                    : 0;
}

Counts CountedRun::totals() const
{
    Counts counts{.bytesRead = static_cast<double>(m_counters[wire::BytesRead]),
                  .bytesWritten = static_cast<double>(m_counters[wire::BytesWritten]),
                  .sources = m_run->build().sources};
    for (const auto &[node, type, each] : m_run->instrumented().operations)
        (isFloating(type->scalar) ? counts.floatOperations : counts.integerOperations) +=
            static_cast<double>(timesOf(*node)) * each * type->lanes;
    for (const PlannedLaunch &launch : m_run->plan().pipeline.launches)
        counts.groups += volumeOf(groupCounts(launch));
    return counts;
}

} // namespace clwb
