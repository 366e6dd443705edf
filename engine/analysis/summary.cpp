// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/analysis/summary.h"

#include "engine/analysis/units.h"
#include "engine/diagnosis/findingtext.h"
#include "engine/model/tr.h"

namespace clwb {

QString describeVerdict(const RunRecord &record)
{
    if (!record.outcome.ok())
        return describe(record.outcome.status);
    if (record.details.contains(QString("check")))
        return Tr::tr("Check found no fault");
    return record.verdict == Verdict::Correct ? Tr::tr("correct") : Tr::tr("not checked");
}

QString summarise(const RunRecord &record, const Timing &timing)
{
    QStringList parts = {describeVerdict(record)};
    if (timing.kernel.isEmpty())
        return parts[0];
    const qsizetype runs = timing.kernel.values.size();
    parts.append(runs == 1 ? Tr::tr("kernel %1 by events, one run").arg(formatSamples(timing.kernel))
                           : Tr::tr("kernel %1 by events, median of %2").arg(formatSamples(timing.kernel)).arg(runs));
    const double seconds = timing.kernel.median() / 1e9;
    if (record.bytes > 0 && seconds > 0)
        parts.append(formatPrefixed(record.bytes / seconds, Tr::tr("B/s")));
    if (record.operations > 0 && seconds > 0)
        parts.append(formatPrefixed(record.operations / seconds, Tr::tr("op/s")));
    return parts.join(" · ");
}

QString describe(CommandKind kind)
{
    return QStringList{Tr::tr("write"), Tr::tr("kernel"), Tr::tr("read"), Tr::tr("copy")}.value(static_cast<int>(kind));
}

} // namespace clwb
