// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/instrumentedrun.h"

#include "engine/model/workgroups.h"
#include "engine/tools/check/requestbuilder.h"

#include <numeric>

namespace clwb {

namespace {

/// Where the driver is left to choose. Groups of one work-item would hide every fault of a barrier.
QList<qint64> likelyGroup(const QList<qint64> &global)
{
    QList<qint64> local;
    for (const qint64 size : global) {
        qint64 side = global.size() == 1 ? 64 : global.size() == 2 ? 8 : 4;
        while (size % side != 0)
            --side;
        local.append(side);
    }
    return local;
}

MemoryUse useBy(const RunPlan &plan, const BuildResult &build)
{
    if (!build.view->tree())
        throw Failure(Status::RunFailed, withSeverity(Severity::Error, build.view->whyNoTree()));
    QList<const Node *> kernels;
    for (const PlannedLaunch &launch : plan.pipeline.launches) {
        const Node *kernel = kernelIn(build, launch.kernel);
        if (!kernel || kernel->parameters().size() != launch.arguments.size())
            throw Failure(Status::RunFailed, withSeverity(Severity::Error, SourceUnread{launch.kernel}.asRefused()));
        if (!kernels.contains(kernel))
            kernels.append(kernel);
    }
    return {*build.view->tree(), kernels};
}

} // namespace

InstrumentedRun::InstrumentedRun(Session &session, const Job &job, RunRequest plain, const BuildResult &build,
                                 Purpose purpose, const QList<int> &outputs)
    : m_session(session), m_device(job.device), m_seconds(job.experiment.timeout), m_plain(std::move(plain)),
      m_build(build), m_purpose(purpose), m_use(useBy(m_plain.plan, build)),
      m_hasUnwrittenInputs(!job.experiment.unwritten.isEmpty()), m_unwrittenMark(job.unwrittenMark)
{
    for (PlannedLaunch &launch : m_plain.plan.pipeline.launches) {
        if (launch.local.isEmpty())
            launch.local = likelyGroup(launch.global);
    }
    if (purpose == Purpose::Check) {
        chooseOutputs(outputs, job.experiment.unwritten);
        chooseGranules();
    }
    try {
        m_instrumented = instrument(*view().tree(), m_use, purpose, m_granules);
    } catch (Failure &failure) {
        Finding &reason = failure.outcome.findings[0];
        reason.file = view().pathOf(reason.file);
        throw;
    }
}

void InstrumentedRun::forEachBuffer(const PlannedLaunch &launch, const std::function<void(int, int)> &action) const
{
    const Node &kernel = *kernelIn(m_build, launch.kernel);
    for (qsizetype index = 0; index < launch.arguments.size(); ++index) {
        const ArgumentKind kind = launch.arguments[index].kind;
        if (kind == ArgumentKind::Global || KernelArgument{.kind = kind}.isImage())
            action(m_use.argumentOf(kernel[index]), launch.arguments[index].buffer);
    }
}

/// A kernel that reads a buffer, or adds to it, before any other has written it counts on its zeros. The `unwritten`
/// ones have none.
void InstrumentedRun::chooseOutputs(const QList<int> &candidates, const QStringList &unwritten)
{
    constexpr qsizetype mostOutputs = (wire::reports - wire::totals) / 2;
    QSet<int> seen;
    for (const PlannedLaunch &launch : plan().pipeline.launches) {
        QHash<int, bool> isOnlyStored;
        forEachBuffer(launch, [&](int index, int buffer) {
            const MemoryObject &object = m_use.objects()[index];
            if (!seen.contains(buffer) && (object.isRead || object.changes()))
                isOnlyStored[buffer] = isOnlyStored.value(buffer, true) && !object.isRead && !object.hasAtomics;
        });
        for (const int buffer : candidates) {
            const bool isChosen = unwritten.contains(plan().buffers[buffer].name) ? isOnlyStored.contains(buffer)
                                                                                  : isOnlyStored.value(buffer);
            if (isChosen && m_outputs.size() < mostOutputs)
                m_outputs.append(buffer);
        }
        seen += QSet(isOnlyStored.keyBegin(), isOnlyStored.keyEnd());
    }
}

/// An argument needs a shadow if some launch changes its buffer, by whichever argument. All that share a buffer must
/// agree on its granule.
void InstrumentedRun::chooseGranules()
{
    QSet<std::pair<int, int>> bindings;
    for (const PlannedLaunch &launch : plan().pipeline.launches) {
        QSet<int> watched(m_outputs.begin(), m_outputs.end());
        forEachBuffer(launch, [&](int object, int buffer) {
            bindings.insert({object, buffer});
            if (m_use.objects()[object].changes())
                watched.insert(buffer);
        });
        forEachBuffer(launch, [&](int object, int buffer) {
            if (watched.contains(buffer))
                m_granules[object] = m_use.objects()[object].smallestWrite;
        });
    }
    for (bool shrank = true; std::exchange(shrank, false);) {
        for (const auto &[object, buffer] : std::as_const(bindings)) {
            if (!m_granules.contains(object))
                continue;
            const BufferShape &shape = plan().buffers[buffer].shape;
            const qint64 granule =
                std::gcd(m_granules[object], m_bufferGranules.value(buffer, shape.image ? 1 : shape.type.size));
            shrank = shrank || granule != m_granules[object] || granule != m_bufferGranules.value(buffer);
            m_granules[object] = m_bufferGranules[buffer] = granule;
        }
    }
}

void InstrumentedRun::run(const Pass &pass, const Control &control)
{
    m_session.execute(Builder(*this, pass).request(), pass.timeAllowance * m_seconds, control);
}

QByteArray InstrumentedRun::readWords(qint64 first, qint64 count) const
{
    constexpr qint64 perPage = protocol::maxPageBytes / wire::wordBytes;
    const ResultBuffer state{Builder::stateName, {DataType::vector(Scalar::UInt)}};
    QByteArray bytes;
    for (qint64 done = 0; done < count; done += perPage)
        bytes += m_session.readPage(state, {.first = first + done, .count = std::min(perPage, count - done)});
    return bytes;
}

QList<wire::Report> InstrumentedRun::reports() const
{
    constexpr auto faults = static_cast<qint64>(wire::Fault::End);
    const qint64 written = std::min<qint64>(read<quint32>(wire::reportCount, 1)[0], wire::mostReports);
    if (written == 0)
        return {};
    const QList<quint32> tallies = read<quint32>(wire::firstSlot, firstTally() - wire::firstSlot);
    QMap<qint64, wire::Report> lowest;
    for (wire::Report report : read<wire::Report>(wire::reports, written)) {
        const qint64 slot = (report.site * faults + static_cast<qint64>(report.fault)) * wire::slotWords;
        const bool isPartner = report.fault == wire::Fault::Partner;
        const qsizetype sites = m_instrumented.sites.size();
        // A device may answer anything.
        if (slot >= tallies.size() || report.launch >= plan().pipeline.launches.size() ||
            (isPartner ? report.object : report.site) >= sites)
            continue;
        report.count = tallies[slot];
        if (!lowest.contains(slot) || report.item < lowest[slot].item)
            lowest[slot] = report;
    }
    return lowest.values();
}

qint64 InstrumentedRun::firstTally() const
{
    const qint64 words =
        (m_instrumented.sites.size() + wire::mostWatches) * static_cast<qint64>(wire::Fault::End) * wire::slotWords;
    return wire::firstSlot + words;
}

const MemoryObject *InstrumentedRun::object(quint32 id) const
{
    const qsizetype index = qsizetype{id & wire::declarationMask} - Instrumented::firstObject;
    return index >= 0 && index < m_use.objects().size() ? &m_use.objects()[index] : nullptr;
}

const PlannedArgument *InstrumentedRun::argument(const MemoryObject &object, const PlannedLaunch &launch) const
{
    const qsizetype index =
        object.isArgument ? kernelIn(m_build, launch.kernel)->children.indexOf(object.declaration) : -1;
    return index < 0 ? nullptr : &launch.arguments[index];
}

qint64 InstrumentedRun::bytesOf(const MemoryObject &object, const PlannedLaunch &launch) const
{
    const PlannedArgument *given = argument(object, launch);
    if (!given)
        return object.declaration->type->size();
    if (given->kind == ArgumentKind::Local)
        return given->bytes;
    const PlannedBuffer &buffer = plan().buffers[given->buffer];
    return buffer.isNull ? 0 : buffer.shape.bytes() - given->bytes;
}

void explainFailure(Finding what, const std::function<void()> &action)
{
    Outcome outcome;
    try {
        return action();
    } catch (const Failure &failure) {
        if (failure.outcome.status == Status::Cancelled)
            throw;
        outcome = failure.outcome;
    }
    const Finding cause = outcome.findings.value(0);
    what.addSentence(cause);
    throw Failure(outcome.status == Status::TimedOut ? Status::TimedOut : Status::RunFailed,
                  located(what, cause.file, cause.line));
}

} // namespace clwb
