// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/profiler/profile.h"

#include "engine/base/tr.h"
#include "engine/model/statistics/summary.h"
#include "engine/tools/profiler/baseline.h"

namespace clwb {

Profile::Profile(RunRecord run)
    : record(std::move(run)), timing(timingOf(record)), occupancy(record), whole(occupancy.whole()),
      repeat(occupancy.typicalRepeat())
{}

QString Profile::summary() const
{
    const std::optional<Comparison> &comparison = record.comparison;
    const QString text = summarise(record, timing);
    return comparison ? Tr::tr("%1 · against the baseline: %2").arg(text, comparison->textOf(comparison->kernel))
                      : text;
}

} // namespace clwb
