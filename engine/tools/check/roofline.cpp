// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/roofline.h"

#include "engine/base/tr.h"
#include "engine/model/statistics/timing.h"

namespace clwb {

double RooflinePoint::roof(const DevicePeaks &peaks) const
{
    return std::min(peaks.operationsPerSecond, intensity * peaks.bytesPerSecond);
}

bool RooflinePoint::isUnderSlope(const DevicePeaks &peaks) const
{
    return roof(peaks) < peaks.operationsPerSecond;
}

std::optional<RooflinePoint> rooflinePoint(const RunRecord &record, const std::optional<Counts> &counts)
{
    const Counts counted = counts.value_or(Counts());
    const double bytes = record.bytes > 0 ? record.bytes : counted.bytes();
    const double operations = record.operations > 0 ? record.operations : counted.operations();
    const double seconds = timingOf(record).kernel.median() / 1e9;
    if (!std::isnormal(bytes) || !std::isnormal(operations) || seconds <= 0)
        return std::nullopt;

    QString origin = record.bytes > 0 && record.operations > 0 ? Tr::tr("Bytes and operations from the experiment")
                     : record.bytes > 0                        ? Tr::tr("Bytes from the experiment, operations counted")
                     : record.operations > 0                   ? Tr::tr("Operations from the experiment, bytes counted")
                                                               : Tr::tr("Bytes and operations counted");
    if (record.operations <= 0 && counted.floatOperations == 0)
        origin = Tr::tr("%1 (%2)").arg(origin, Tr::tr("integer operations"));
    return RooflinePoint{operations / bytes, operations / seconds, origin};
}

} // namespace clwb
