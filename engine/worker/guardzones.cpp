// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/guardzones.h"

#include "engine/model/fill.h"
#include "engine/model/workerfindings.h"

#include <QRandomGenerator>

#include <numeric>

namespace clwb {
namespace {

constexpr qint64 leastZoneBytes = 64 << 10;

/// They differ from zone to zone, so that a copy from one to another shows. Read as floats they are small and finite,
/// so that adding to them shows too.
QByteArray zoneMarks(qint64 bytes, qsizetype zone)
{
    QRandomGenerator random(static_cast<quint32>(zone));
    QByteArray marks(bytes, Qt::Uninitialized);
    for (char &mark : marks)
        mark = static_cast<char>(random.bounded(0x21, 0x40));
    return marks;
}

} // namespace

GuardZones::GuardZones(RunRequest &request, const cl::Device &device)
{
    RunPlan &plan = request.plan;
    plan.reference.reset();
    const qint64 alignment = std::max<qint64>(device.getInfo<CL_DEVICE_MEM_BASE_ADDR_ALIGN>() / 8, 1);
    const auto largest = static_cast<qint64>(device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>());
    for (int index = 0; index < plan.buffers.size(); ++index) {
        PlannedBuffer &buffer = plan.buffers[index];
        if (!buffer.written || buffer.shape.image)
            continue;
        const qint64 unit = std::lcm(alignment, buffer.shape.type.size);
        const qint64 bytes = (leastZoneBytes + unit - 1) / unit * unit;
        if (buffer.shape.bytes() + 2 * bytes > largest)
            throw Failure(Status::InvalidLaunch, NoRoomForZones{buffer.name});

        const qint64 elements = bytes / buffer.shape.type.size;
        const qint64 count = buffer.shape.count;
        const Zone before{buffer.name, 0, elements, count, zoneMarks(bytes, m_zones.size())};
        const Zone behind{buffer.name, elements + count, elements, count, zoneMarks(bytes, m_zones.size() + 1)};
        m_zones << before << behind;

        const QByteArray contents = buffer.fill == Fill::Data ? request.data[buffer.dataKey] : generateContents(buffer);
        // After a failed run the runner keeps its buffers, so the key must tell other contents apart.
        buffer.dataKey = QString::fromLatin1(toCbor(buffer).toCbor().toHex());
        buffer.fill = Fill::Data;
        buffer.shape.count += 2 * elements;
        request.data[buffer.dataKey] = before.marks + contents + behind.marks;
        plan.pipeline.names[buffer.name] = index;
        for (PlannedLaunch &launch : plan.pipeline.launches) {
            for (PlannedArgument &argument : launch.arguments) {
                const bool isBuffer = argument.kind == ArgumentKind::Global || argument.kind == ArgumentKind::Constant;
                argument.bytes += isBuffer && argument.buffer == index ? bytes : 0;
            }
        }
    }
}

QList<Finding> GuardZones::inspect(PlanRunner &runner) const
{
    QList<Finding> findings;
    for (const Zone &zone : m_zones) {
        const QByteArray now = runner.page({zone.buffer, zone.first, zone.elements});
        const qint64 size = zone.marks.size() / zone.elements;
        QList<qint64> changed;
        for (qint64 element = 0; element < zone.elements; ++element) {
            if (std::memcmp(now.constData() + element * size, zone.marks.constData() + element * size, size) != 0)
                changed.append(zone.first + element - zone.elements);
        }
        if (changed.isEmpty())
            continue;
        const GuardZoneHit hit{zone.buffer, changed.first(), zone.count, changed.size(), changed.last()};
        findings.append(changed.size() == 1 ? hit.asGuard() : hit.asGuards());
    }
    if (!m_zones.isEmpty())
        runner.release();
    return findings;
}

} // namespace clwb
