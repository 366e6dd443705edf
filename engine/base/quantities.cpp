// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/quantities.h"

#include "engine/base/tr.h"

#include <QLocale>

#include <cmath>

namespace clwb {

int decimalsFor(double value)
{
    return std::abs(value) >= 99.95 || value == 0 ? 0 : std::abs(value) >= 9.995 ? 1 : 2;
}

QString threeDigits(double value)
{
    return QLocale().toString(value, 'f', decimalsFor(value));
}

TimeUnit timeUnitFor(double ns)
{
    const double size = std::abs(ns);
    if (size >= 999.5e6)
        return {1e9, Tr::tr("s")};
    if (size >= 999.5e3)
        return {1e6, Tr::tr("ms")};
    return size >= 999.5 ? TimeUnit{1e3, Tr::tr("µs")} : TimeUnit{1, Tr::tr("ns")};
}

QString formatTime(double ns)
{
    const TimeUnit unit = timeUnitFor(ns);
    return threeDigits(ns / unit.ns) + u' ' + unit.symbol;
}

QString formatPrefixed(double value, const QString &unit)
{
    const QStringList prefixes = {
        {}, Tr::tr("k", "kilo"), Tr::tr("M", "mega"), Tr::tr("G", "giga"), Tr::tr("T", "tera"), Tr::tr("P", "peta")};
    qsizetype power = 0;
    for (; value >= 999.5 && power + 1 < prefixes.size(); ++power)
        value /= 1000;
    return threeDigits(value) + u' ' + prefixes[power] + unit;
}

} // namespace clwb
