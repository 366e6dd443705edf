// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/units.h"

#include "engine/base/tr.h"

#include <QLocale>

#include <cmath>

namespace clwb {
namespace {

QString formatValue(const QCborValue &value, Unit unit)
{
    if (value.isBool())
        return value.toBool() ? Tr::tr("yes") : Tr::tr("no");
    if (!value.isInteger())
        return value.toString();
    const qint64 number = integerOf(value);
    switch (unit) {
    case Unit::Bytes:
        return number < 1024 ? formatBytes(number) : QString("%1 (%2)").arg(formatBytes(number)).arg(number);
    case Unit::Bits:
        return Tr::tr("%1 bits").arg(number);
    case Unit::Megahertz:
        return Tr::tr("%1 MHz").arg(number);
    case Unit::Nanoseconds:
        return Tr::tr("%1 ns").arg(number);
    case Unit::Pixels:
        return Tr::tr("%1 pixels").arg(number);
    case Unit::Hexadecimal:
        return "0x" + QString::number(number, 16);
    default:
        return QString::number(number);
    }
}

} // namespace

QString formatSamples(const Samples &samples)
{
    const double median = samples.median();
    if (samples.values.size() < 2)
        return formatTime(median);
    const double unit = timeUnitFor(median).ns;
    return formatTime(median) + " ± " + QLocale().toString(samples.spread() / unit, 'f', decimalsFor(median / unit));
}

QString formatWait(double seconds)
{
    constexpr qint64 minute = 60;
    constexpr qint64 hour = 60 * minute;
    constexpr qint64 day = 24 * hour;
    constexpr double year = 365.25 * day;
    if (seconds >= 2 * year)
        return Tr::tr("%L1 years").arg(seconds / year, 0, 'f', 0);
    const auto whole = static_cast<qint64>(std::ceil(seconds));
    if (whole >= day)
        return Tr::tr("%1 d %2 h").arg(whole / day).arg(whole % day / hour);
    if (whole >= hour)
        return Tr::tr("%1 h %2 min").arg(whole / hour).arg(whole % hour / minute);
    if (whole >= minute)
        return Tr::tr("%1 min %2 s").arg(whole / minute).arg(whole % minute);
    return Tr::tr("%1 s").arg(whole);
}

QString formatBytes(qint64 bytes)
{
    if (bytes < 1024) // Qt would use one form of the word for every number.
        return Tr::tr("%1 bytes").arg(bytes);
    const bool whole = (bytes & (bytes - 1)) == 0;
    return QLocale().formattedDataSize(bytes, whole ? 0 : 1);
}

QString formatProperty(const Property &property)
{
    if (!property.value.isArray())
        return formatValue(property.value, property.unit);
    QStringList items;
    for (const auto &item : property.value.toArray())
        items.append(formatValue(item, property.unit));
    return items.isEmpty() ? Tr::tr("none") : items.join(", ");
}

} // namespace clwb
