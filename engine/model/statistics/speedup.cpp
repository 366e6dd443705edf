// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/speedup.h"

#include "engine/base/tr.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace clwb {
namespace {

/// The 97.5 % quantile of Student's distribution: a table, and then its expansion round the normal one.
double studentFactor(qsizetype freedom)
{
    static const QList<double> first = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    const auto n = static_cast<double>(freedom);
    return first.value(freedom - 1, 1.96 + 2.372 / n + 2.823 / (n * n));
}

} // namespace

Speedup Speedup::of(const QList<double> &baselineNs, const QList<double> &ns)
{
    QList<double> logs;
    for (qsizetype round = 0; round < std::min(baselineNs.size(), ns.size()); ++round) {
        if (baselineNs[round] > 0 && ns[round] > 0)
            logs.append(std::log(baselineNs[round] / ns[round]));
    }
    if (logs.size() < 2)
        return {};
    const auto count = static_cast<double>(logs.size());
    const double mean = std::accumulate(logs.begin(), logs.end(), 0.0) / count;
    const double squares = std::accumulate(logs.begin(), logs.end(), 0.0, [mean](double sum, double value) {
        return sum + (value - mean) * (value - mean);
    });
    const double margin = studentFactor(logs.size() - 1) * std::sqrt(squares / (count - 1) / count);
    return {std::exp(mean), std::exp(mean - margin), std::exp(mean + margin)};
}

QString Speedup::text() const
{
    const auto number = [](double value) { return QLocale().toString(value, 'f', value < 10 ? 2 : 1); };
    if (!isMeasurable())
        return factor > 0 ? Tr::tr("no measurable difference (%1 to %2)").arg(number(low), number(high))
                          : Tr::tr("too short to compare");
    if (factor > 1)
        return Tr::tr("%1× faster (%2 to %3)").arg(number(factor), number(low), number(high));
    return Tr::tr("%1× slower (%2 to %3)").arg(number(1 / factor), number(1 / high), number(1 / low));
}

QString Comparison::textOf(const Speedup &speedup) const
{
    if (sameResults == true)
        return speedup.text();
    return (sameResults ? Tr::tr("different results, %1") : Tr::tr("results not compared, %1")).arg(speedup.text());
}

} // namespace clwb
