// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/faults.h"

#include "engine/model/workgroups.h"
#include "engine/tools/check/check.h"
#include "engine/tools/check/missedwrites.h"

#include <QFileInfo>

namespace clwb {

namespace {

struct DivergentBarrier {
    QString kernel, group;
    qint64 reached = 0, size = 0, count = 0;
    CLWB_FINDING("barrier-divergent", Error, kernel, group, reached, size, count)
    CLWB_CASE(asSome, "some",
              Findings::tr("In group {group} of {kernel}, only {reached} of {size} work-items reach this barrier or "
                           "copy. Times seen: {count}."),
              Findings::tr("Put the condition around the work, not around the barrier: all work-items of a group must "
                           "reach it, or none."))
    CLWB_CASE(asCopy, "copy",
              Findings::tr("In group {group} of {kernel}, the work-items ask for different copies or events here. "
                           "Times seen: {count}."),
              Findings::tr("The group makes one copy together, so all must give the same arguments."))
};

struct ValueUninitialised {
    QString item, kernel, element;
    qint64 count = 0;
    CLWB_FINDING("value-uninitialised", Error, item, kernel, element, count)
    CLWB_CASE(
        asStored, "stored",
        Findings::tr(
            "Work-item {item} of {kernel} stores a value that comes from an uninitialised one. Times seen: {count}."),
        Findings::tr("Give the variable, or the __local memory, a value on every path before it is used."))
    CLWB_CASE(asBranch, "branch",
              Findings::tr("Work-item {item} of {kernel} branches on an uninitialised value. Times seen: {count}."),
              Findings::tr("Give the variable, or the __local memory, a value on every path before it is used."))
    CLWB_CASE(asAddress, "address",
              Findings::tr("Work-item {item} of {kernel} uses an uninitialised index or pointer. Times seen: {count}."),
              Findings::tr("Give the variable, or the __local memory, a value on every path before it is used."))
    CLWB_CASE(
        asUnwritten, "unwritten",
        Findings::tr(
            "Work-item {item} of {kernel} reads {element}, which no earlier launch has written. Times seen: {count}."),
        Findings::tr("Let a kernel write it. If it is meant to start as 0, give the buffer the fill “zero”."))
    CLWB_CASE(asUndefined, "undefined",
              Findings::tr("Work-item {item} of {kernel} reads {element}, which nothing has written since the buffer "
                           "was created. Times seen: {count}."),
              Findings::tr("Fill the buffer first, or let a kernel write it."))
};

struct AccessUnaligned {
    QString item, kernel;
    qint64 count = 0;
    CLWB_FINDING("access-unaligned", Error, item, kernel, count)
    CLWB_WORDING(
        Findings::tr(
            "Work-item {item} of {kernel} uses a pointer that is not aligned to its type. Times seen: {count}."),
        Findings::tr("Use vload and vstore, which need only the alignment of a component."))
};

struct CopyNotWaitedFor {
    QString kernel;
    qint64 count = 0;
    CLWB_FINDING("check-fault", Error, kernel, count)
    CLWB_WORDING(
        Findings::tr("{kernel} ends without waiting for this copy, or for an earlier one. Times seen: {count}."),
        Findings::tr("Pass its event to wait_group_events."))
    CLWB_CASE(asNoEvent, "event",
              Findings::tr("{kernel} waits here for an event that no copy has returned. Times seen: {count}."),
              Findings::tr("Keep the event that async_work_group_copy returns."))
};

struct MayBeLocked {
    CLWB_FINDING("barrier-missing/locked", Warning)
    CLWB_WORDING(Findings::tr(
        "This is not a race if the kernel's atomics and fences order the two accesses. Check cannot verify that."))
};

class FaultWriter
{
public:
    explicit FaultWriter(const InstrumentedRun &run) : m_run(run) {}

    std::optional<Finding> describe(const wire::Report &report) const
    {
        using enum wire::Fault;
        const QString &kernel = launchOf(report).kernel;
        const QString item = itemOf(report);
        const ValueUninitialised unset{item, kernel, {}, report.count};
        const DivergentBarrier divergent{kernel, groupOf(report), report.offset, report.detail, report.count};
        switch (report.fault) {
        case Outside:
        case PixelOutside:
            return badAccess(report);
        case BadIndex: {
            const Site &site = m_run.instrumented().sites[report.site];
            return BadAccess{
                item, kernel, site.array, QString::number(report.offset), QString::number(site.length), report.count}
                .asIndex();
        }
        case Unaligned:
            return AccessUnaligned{item, kernel, report.count};
        case IsStored:
            return unset.asStored();
        case Decides:
            return unset.asBranch();
        case Indexes:
            return unset.asAddress();
        case ReadsUnwritten: {
            const ValueUninitialised read{item, kernel, elementOf(report), report.count};
            return m_run.hasUnwrittenInputs() ? read.asUndefined() : read.asUnwritten();
        }
        case Divergent:
            return divergent.asSome();
        case CopiesDiffer:
            return divergent.asCopy();
        case NotWaitedFor:
            return CopyNotWaitedFor{kernel, report.count};
        case NoEvent:
            return CopyNotWaitedFor{kernel, report.count}.asNoEvent();
        case OutOfEpochs:
            return CheckIncomplete{.limit = report.offset - 1, .kernel = kernel}.asBarriers();
        default:
            return std::nullopt;
        }
    }

    /// It stands on the line of the read, if there is one, or else on the later of the two.
    Finding describe(const RacePair &pair) const
    {
        const auto reads = [](const wire::Report &report) {
            return (report.detail & (wire::Read | wire::AtomicLoad)) != 0;
        };
        wire::Report own = pair.later;
        wire::Report other = pair.earlier.value_or(own);
        if (std::pair(reads(other), other.site) > std::pair(reads(own), own.site))
            std::swap(own, other);
        const SourceLine line = m_run.view().lineOf(nodeOf(other));
        const Race race{launchOf(own).kernel,
                        itemOf(own),
                        elementOf(pair.later),
                        itemOf(other),
                        QFileInfo(line.file).fileName() + u':' + QString::number(line.line),
                        pair.later.count};
        // No barrier can part the read and the write of a += or the like.
        const bool onlyReads = reads(own) && &nodeOf(own) != &nodeOf(other);
        Finding finding = !pair.earlier ? race.asAlone() : onlyReads ? race.asRead() : race.asWrite();
        finding.add(pair.earlier ? Witness{own.launch, own.item, other.item, line.line}
                                 : Witness{own.launch, own.item});
        if (m_run.instrumented().kernels[race.kernel].mayHaveLocks) {
            finding.severity = Severity::Warning;
            finding.addSentence(MayBeLocked{});
        }
        return m_run.view().at(nodeOf(own), finding);
    }

    const Node &nodeOf(const wire::Report &report) const { return *m_run.instrumented().sites[report.site].node; }
    const PlannedLaunch &launchOf(const wire::Report &report) const
    {
        return m_run.plan().pipeline.launches[report.launch];
    }

private:
    Triple idIn(const wire::Report &report) const
    {
        return idOf(static_cast<qint64>(report.item), padded(launchOf(report).global, 1));
    }

    QString itemOf(const wire::Report &report) const
    {
        Triple id = idIn(report);
        std::ranges::transform(id, padded(launchOf(report).offset, 0), id.begin(), std::plus());
        return idText(id, launchOf(report).global.size());
    }

    QString groupOf(const wire::Report &report) const
    {
        Triple id = idIn(report);
        std::ranges::transform(id, padded(launchOf(report).local, 1), id.begin(), std::divides());
        return idText(id, launchOf(report).global.size());
    }

    /// An array of arrays counts in its innermost elements.
    static qint64 elementBytes(const MemoryObject &object)
    {
        const Type &type = *object.declaration->type;
        return std::max<qint64>((object.isArgument && type.element ? *type.element : type).innermost().size(), 1);
    }

    /// Null unless the object is an image.
    const BufferShape *imageOf(const wire::Report &report) const
    {
        const MemoryObject *object = m_run.object(report.object);
        const PlannedArgument *argument = object ? m_run.argument(*object, launchOf(report)) : nullptr;
        return argument && object->declaration->type->is(Type::Kind::Image)
                   ? &m_run.plan().buffers[argument->buffer].shape
                   : nullptr;
    }

    QString elementOf(const wire::Report &report) const
    {
        const MemoryObject *object = m_run.object(report.object);
        if (!object)
            return "?";
        QString name = object->declaration->name;
        if (const BufferShape *image = imageOf(report))
            return name + u' ' + idText(idOf(report.offset, padded(image->extent, 1)), image->extent.size());
        if (object->isArgument)
            return name + QString("[%1]").arg(report.offset / elementBytes(*object));
        qint64 rest = report.offset;
        for (const Type *type = object->declaration->type; type->is(Type::Kind::Array); type = type->element) {
            const qint64 size = std::max<qint64>(type->element->size(), 1);
            name += QString("[%1]").arg(rest / size);
            rest %= size;
        }
        return name;
    }

    Finding badAccess(const wire::Report &report) const
    {
        BadAccess access{.item = itemOf(report), .kernel = launchOf(report).kernel, .count = report.count};
        const MemoryObject *object = m_run.object(report.object);
        if (!object)
            return access.asWild();
        access.array = object->declaration->name;
        if (const BufferShape *image = imageOf(report)) {
            const Triple pixel = {static_cast<qint32>(report.offset), report.offset >> 32,
                                  static_cast<qint32>(report.detail) >> 8};
            access.index = idText(pixel, image->extent.size());
            access.size = idText(padded(image->extent, 1), image->extent.size()).replace(", ", "×").mid(1).chopped(1);
            return access.asPixel();
        }
        // A wide access may begin inside.
        const qint64 each = elementBytes(*object);
        const qint64 elements = m_run.bytesOf(*object, launchOf(report)) / each;
        access.index = QString::number(report.offset < 0 ? (report.offset + 1) / each - 1
                                                         : std::max(report.offset / each, elements));
        access.size = QString::number(elements);
        return report.detail & (wire::Write | wire::Atomic) ? access.asWrite() : access.asRead();
    }

    const InstrumentedRun &m_run;
};

} // namespace

QList<Finding> describeFaults(const InstrumentedRun &run, const QList<wire::Report> &reports,
                              const QList<RacePair> &races)
{
    const FaultWriter writer(run);
    QMultiMap<std::pair<quint32, quint32>, Finding> all; // by launch and site
    QSet<QString> unordered;
    for (const RacePair &race : races) {
        all.insert({race.later.launch, race.later.site}, writer.describe(race));
        if (const MemoryObject *object = run.object(race.later.object);
            object && object->space() == AddressSpace::Local)
            unordered.insert(writer.launchOf(race.later).kernel);
    }
    for (const wire::Report &report : reports) {
        const std::optional<Finding> finding = writer.describe(report);
        // A read that races with the first write of local memory may find nothing there, which is no second fault.
        if (finding && !(finding->is<ValueUninitialised>() && unordered.contains(writer.launchOf(report).kernel)))
            all.insert({report.launch, report.site},
                       run.view().at(writer.nodeOf(report), *finding).add(Witness{report.launch, report.item}));
    }

    QList<Finding> findings;
    for (const Finding &finding : std::as_const(all)) {
        const auto same = std::ranges::find_if(findings, [&](const Finding &known) {
            return known.id == finding.id && known.file == finding.file && known.line == finding.line &&
                   known.as<BadAccess>().array == finding.as<BadAccess>().array;
        });
        if (same == findings.end())
            findings.append(finding);
        else
            same->add(Culprit{.count = same->as<Culprit>().count + finding.as<Culprit>().count});
    }
    const auto unwritten = std::ranges::find(reports, wire::Fault::ReadsUnwritten, &wire::Report::fault);
    if (const MemoryObject *object = unwritten == reports.end() ? nullptr : run.object(unwritten->object)) {
        if (const PlannedArgument *argument = run.argument(*object, writer.launchOf(*unwritten)))
            findings += findMissedWrites(run, argument->buffer, unwritten->launch);
    }
    return findings;
}

} // namespace clwb
