// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/isa/kernelcode.h"

#include "engine/base/tr.h"

#include <bit>

namespace clwb::isa {

namespace {

qint64 stepsFor(qint64 value, qint64 step)
{
    return (value + step - 1) / step;
}

} // namespace

QString Occupancy::limitKey() const
{
    return QStringList{"none", "registers", "local-memory", "groups", "group-size"}.at(static_cast<int>(limit));
}

QString Occupancy::limitText() const
{
    return QStringList{QString(), Tr::tr("registers"), Tr::tr("local memory"), Tr::tr("the number of groups"),
                       Tr::tr("the group size")}
        .at(static_cast<int>(limit));
}

Occupancy occupancyOf(const Target &target, const KernelCode &kernel, qint64 groupSize, qint64 moreLocalBytes)
{
    using enum Occupancy::Limit;
    const Unit &unit = target.unit;
    const qint64 warps = stepsFor(std::max<qint64>(groupSize, 1), kernel.width);
    const qint64 allWarps = qint64{unit.schedulers} * unit.warps;
    Occupancy occupancy{.groups = allWarps / warps, .limit = GroupSize};
    const auto limitTo = [&](qint64 groups, Occupancy::Limit limit) {
        if (groups < occupancy.groups)
            std::tie(occupancy.groups, occupancy.limit) = std::pair(groups, limit);
    };
    const auto limitByRegisters = [&](qint64 all, qint64 used, qint64 step) {
        if (all > 0 && used > 0)
            limitTo(all / (stepsFor(used, step) * step) * unit.schedulers / warps, Registers);
    };
    limitByRegisters(unit.registers, kernel.registers, unit.registerStep);
    limitByRegisters(unit.scalarRegisters, kernel.scalarRegisters, 16);
    const qint64 local = kernel.localBytes + moreLocalBytes + unit.localReserved;
    if (local > 0) {
        const qint64 taken =
            unit.localStep > 0
                ? stepsFor(local, unit.localStep) * unit.localStep
                : static_cast<qint64>(std::bit_ceil(static_cast<quint64>(std::max<qint64>(local, 1024))));
        limitTo(qint64{unit.localKiB} * 1024 / taken, LocalMemory);
    }
    // AMD and Intel count the groups that take a barrier: all of more than one warp, and all that use one.
    if (target.maker == Maker::Nvidia || (target.maker == Maker::Amd ? warps > 1 : kernel.hasBarriers))
        limitTo(unit.groups, Groups);
    occupancy.share = static_cast<double>(occupancy.groups * warps) / static_cast<double>(allWarps);
    occupancy.limit = occupancy.share == 1 ? None : occupancy.limit;
    return occupancy;
}

} // namespace clwb::isa
