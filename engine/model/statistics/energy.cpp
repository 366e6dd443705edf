// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/energy.h"

#include "engine/base/tr.h"
#include "engine/model/statistics/units.h"

namespace clwb {

QString Energy::text() const
{
    return Tr::tr("The whole card used %L1 J in %2, at a mean of %L3 W.")
        .arg(joules, 0, 'f', 1)
        .arg(formatTime(1e9 * seconds))
        .arg(watts(), 0, 'f', 0);
}

std::optional<Energy> energyOf(const QList<LoadSample> &samples)
{
    Energy energy;
    for (qsizetype index = 1; index < samples.size(); ++index) {
        const double seconds =
            samples[index].watts < 0 ? 0 : static_cast<double>(samples[index].ns - samples[index - 1].ns) / 1e9;
        energy.joules += seconds * samples[index].watts;
        energy.seconds += seconds;
    }
    return energy.seconds > 0 ? std::optional(energy) : std::nullopt;
}

} // namespace clwb
