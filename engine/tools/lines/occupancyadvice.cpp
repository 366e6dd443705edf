// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/lines/occupancyadvice.h"

#include "engine/tools/isa/devicecode.h"
#include "engine/tools/isa/offlinebuild.h"

namespace clwb::lines {

namespace {

struct LowOccupancy {
    QString kernel;
    double occupancy = 0;
    qint64 registers = 0, bytes = 0, group = 0;
    CLWB_FINDING("line-occupancy", Note, kernel, occupancy, registers, bytes, group)
    CLWB_CASE(asRegisters, "registers",
              Findings::tr("The occupancy of {kernel} is only {occupancy} %, as a work-item needs {registers} "
                           "registers. Few warps can work while others wait for memory."),
              Findings::tr("Keep fewer values at once: make private arrays smaller, or unroll less."))
    CLWB_CASE(asLocal, "local",
              Findings::tr("The occupancy of {kernel} is only {occupancy} %, as a group of {group} needs {bytes:bytes} "
                           "of local memory. Few warps can work while others wait for memory."),
              Findings::tr("Use less local memory, or share it among a larger group."))
    CLWB_CASE(asGroup, "group",
              Findings::tr("The occupancy of {kernel} is only {occupancy} %, as its groups have {group} work-items. "
                           "Few warps can work while others wait for memory."),
              Findings::tr("Try groups of 128 or 256."))
};

/// Its largest __local array, or else the kernel itself.
const Node &largestLocalOf(const Node &kernel, const MemoryUse &use)
{
    const Node *largest = nullptr;
    for (const MemoryObject &object : use.objects()) {
        const Node *own = object.declaration;
        if (object.space() == AddressSpace::Local && own->isInside(kernel) &&
            (!largest || own->type->size() > largest->type->size()))
            largest = own;
    }
    return largest ? *largest : kernel;
}

} // namespace

QList<LineAdvice> adviseOnOccupancy(Session &session, const Job &job, const QList<Work> &work,
                                    const InstrumentedRun &run, const Control &control)
{
    using enum isa::Occupancy::Limit;
    QMap<QString, double> waiting;
    for (const Work &each : work)
        waiting[each.kernel] += each.kind == Work::Kind::Global || each.kind == Work::Kind::Image ? each.share : 0;
    waiting.removeIf([](const auto &entry) { return entry.value() < 0.2; });
    const isa::Target *target = isa::targetOf(job.device);
    if (!target || waiting.isEmpty())
        return {};

    QList<isa::KernelCode> kernels;
    if (attempt([&] { kernels = isa::resourcesOnDevice(session, job, control); }).status == Status::Cancelled)
        throw Failure(Outcome{Status::Cancelled});
    const QMap<QString, isa::GroupNeeds> allNeeds = isa::groupNeedsOf(session, job, control);
    QList<LineAdvice> advice;
    for (const isa::KernelCode &code : std::as_const(kernels)) {
        const isa::GroupNeeds needs = allNeeds.value(code.name);
        const isa::Occupancy occupancy = isa::occupancyOf(*target, code, needs.size, needs.localBytes);
        if (!waiting.contains(code.name) || occupancy.share > 1.0 / 3 || occupancy.groups == 0)
            continue;
        const Node &kernel = *kernelIn(run.build(), code.name);
        const LowOccupancy low{code.name, std::round(100 * occupancy.share), code.registers,
                               code.localBytes + needs.localBytes, needs.size};
        advice.append({occupancy.limit == LocalMemory
                           ? run.view().at(largestLocalOf(kernel, run.use()), low.asLocal())
                           : run.view().at(kernel, occupancy.limit == Registers ? low.asRegisters() : low.asGroup()),
                       waiting[code.name] * (1 - occupancy.share)});
    }
    return advice;
}

} // namespace clwb::lines
