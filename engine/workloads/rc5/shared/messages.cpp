// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/shared/messages.h"

namespace clwb::rc5 {

Search practiceContest()
{
    return {.plain = parseBlock("54686520756e6b6e"),
            .cipher = parseBlock("5a282d562a85b72f"),
            .iv = parseBlock("07ce591f86149a41"),
            .range = {parseKey("C9:0C0353C0:D0000000"), 100'000'000}};
}

double CoreReport::keysPerSecond() const
{
    if (rates.isEmpty())
        return 0;
    QList<qint64> sorted = rates;
    std::ranges::sort(sorted);
    return (static_cast<double>(sorted[(sorted.size() - 1) / 2]) + static_cast<double>(sorted[sorted.size() / 2])) / 2;
}

} // namespace clwb::rc5
