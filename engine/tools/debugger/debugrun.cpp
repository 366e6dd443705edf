// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/debugrun.h"

#include "engine/base/tr.h"
#include "engine/experiment/defaults.h"
#include "engine/model/comparison.h"
#include "engine/model/workgroups.h"

namespace clwb::debug {

namespace {

template <class T>
QList<quint32> wordsOf(const T &value)
{
    const auto words = std::bit_cast<std::array<quint32, sizeof value / wire::wordBytes>>(value);
    return {words.begin(), words.end()};
}

qint64 numberAmong(const Triple &id, const Triple &sizes)
{
    return (id[2] * sizes[1] + id[1]) * sizes[0] + id[0];
}

} // namespace

QList<qint64> globalIdOf(const PlannedLaunch &launch, qint64 number)
{
    const Triple id = idOf(number, padded(launch.global, 1));
    QList<qint64> shifted;
    for (qsizetype axis = 0; axis < launch.global.size(); ++axis)
        shifted.append(id.at(axis) + launch.offset.value(axis));
    return shifted;
}

QString idTextOf(const PlannedLaunch &launch, qint64 number)
{
    return idText(padded(globalIdOf(launch, number), 0), launch.global.size());
}

qint64 numberOf(const PlannedLaunch &launch, const QString &globalId)
{
    const Triple sizes = padded(launch.global, 1);
    const QStringList given = splitList(globalId);
    Triple id{};
    for (qsizetype axis = 0; axis < given.size(); ++axis) {
        const qint64 place = evaluateInteger(given[axis], {}) - launch.offset.value(axis);
        if (axis >= 3 || place < 0 || place >= sizes.at(axis))
            throw InputError(
                Tr::tr("%1 has no work-item (%2). Its work-items go from %3 to %4.")
                    .arg(launch.kernel, globalId, idTextOf(launch, 0), idTextOf(launch, volumeOf(sizes) - 1)));
        id.at(axis) = place;
    }
    return numberAmong(id, sizes);
}

std::pair<qint64, qint64> placeOf(const PlannedLaunch &launch, qint64 number)
{
    const Triple id = idOf(number, padded(launch.global, 1));
    const Triple local = padded(launch.local, 1);
    return {numberAmong({id[0] / local[0], id[1] / local[1], id[2] / local[2]}, groupCounts(launch)),
            numberAmong({id[0] % local[0], id[1] % local[1], id[2] % local[2]}, local)};
}

qint64 numberAt(const PlannedLaunch &launch, qint64 group, qint64 numberInGroup)
{
    const Triple local = padded(launch.local, 1);
    const Triple groupId = idOf(group, groupCounts(launch));
    Triple id = idOf(numberInGroup, local);
    for (size_t axis = 0; axis < id.size(); ++axis)
        id.at(axis) += groupId.at(axis) * local.at(axis);
    return numberAmong(id, padded(launch.global, 1));
}

const Type &elementOf(const MemoryObject &object)
{
    const Type &declared = *object.declaration->type;
    return (object.isArgument && declared.element ? *declared.element : declared).innermost();
}

DebugRun::DebugRun(Session &session, const Job &job, const Control &control) : m_session(session), m_control(control)
{
    RunRecord record;
    const RunRequest request = planPlainly(session, job, record, control);
    m_experiment = withDefaults(job.experiment, record.build);
    explainFailure(DebugFailed{}, [&] { m_run.emplace(session, job, request, record.build, Purpose::Debug); });
}

const PlannedLaunch &DebugRun::launch(qsizetype number) const
{
    if (number < 0 || number >= launches().size())
        throw InputError(
            Tr::tr("There is no launch %1. The launches go from 1 to %2.").arg(number + 1).arg(launches().size()));
    return launches()[number];
}

void DebugRun::runOnce(std::optional<qsizetype> only, wire::Orders orders, const Watches &watches,
                       const QList<quint32> &skips)
{
    constexpr quint32 limitedRounds = 1 << 14;
    orders.mostRounds = m_limitsLoops ? limitedRounds : wire::Orders::all;
    const bool goesToEnd = !m_plainResults.isEmpty() && !m_limitsLoops;
    InstrumentedRun::Pass pass{.moreWords = 2 * wire::focusEvents * qint64{sizeof(wire::Event)} / wire::wordBytes,
                               .timeAllowance = 3};
    for (qsizetype number = 0; number < launches().size(); ++number) {
        pass.givenOfLaunch[number] = {pass.given.size(), 1};
        if (only && number != *only) {
            // What comes later may never end.
            pass.given += wordsOf(wire::Orders{.mostRounds = number < *only || goesToEnd ? wire::Orders::all : 0});
            continue;
        }
        const QList<wire::Watch> own = watches ? watches(launches()[number]) : QList<wire::Watch>();
        orders.watches = static_cast<quint32>(own.size());
        pass.given += wordsOf(orders);
        for (const wire::Watch &watch : own)
            pass.given += wordsOf(watch);
        pass.given += skips;
    }
    m_run->run(pass, m_control);
}

void DebugRun::run(std::optional<qsizetype> only, wire::Orders orders, const Watches &watches,
                   const QList<quint32> &skips)
{
    explainFailure(DebugFailed{}, [&] {
        try {
            runOnce(only, orders, watches, skips);
        } catch (const Failure &failure) {
            if (failure.outcome.status != Status::TimedOut || std::exchange(m_limitsLoops, true))
                throw;
            runOnce(only, orders, watches, skips);
        }
    });
}

void DebugRun::compareWith(const QList<ResultBuffer> &buffers)
{
    // The results of a very large run are gone by now.
    for (const ResultBuffer &buffer : buffers) {
        if (buffer.written && buffer.run != 0)
            attempt([&] { m_plainResults.insert(buffer.name, m_session.readBuffer(buffer, {m_control.stop})); });
    }
}

void DebugRun::compareWithPlainRun(const Job &job)
{
    const Outcome outcome = attempt([&] {
        runOnce({}, {}, {}, {});
        if (!m_run->reports().isEmpty())
            return;
        RunRecord record;
        RunRequest request = planPlainly(m_session, job, record, m_control);
        request.repeats = 0;
        m_session.execute(request, job.experiment.timeout, m_control);
        for (ResultBuffer &buffer : record.buffers)
            buffer.run = m_session.worker().heldRun();
        compareWith(record.buffers);
    });
    if (outcome.status == Status::Cancelled)
        throw Failure(outcome);
    if (outcome.status == Status::TimedOut && launches().size() == 1)
        limitLoops();
}

std::optional<Finding> DebugRun::findDifference() const
{
    for (auto plain = m_plainResults.begin(); plain != m_plainResults.end() && !m_limitsLoops; ++plain) {
        if (!m_run->plan().pipeline.names.contains(plain.key()))
            continue;
        const QByteArray replayed = m_session.readBuffer({plain.key(), plain->shape}, {m_control.stop}).bytes;
        if (const auto mismatch = compareContents(plain.key(), plain->shape.type, replayed, plain->bytes,
                                                  m_experiment.reference.tolerance))
            return mismatch->as<ReplayDiffers>();
    }
    return std::nullopt;
}

bool DebugRun::isListCut() const
{
    return m_limitsLoops || m_run->read<quint32>(m_run->firstEvent() - 1, 1)[0] > 2 * wire::focusEvents;
}

QList<wire::Event> DebugRun::listed() const
{
    const qint64 length = std::min<qint64>(m_run->read<quint32>(m_run->firstEvent() - 1, 1)[0], 2 * wire::focusEvents);
    QList<wire::Event> events = m_run->read<wire::Event>(m_run->firstEvent(), length);
    // A device may answer anything.
    events.removeIf([this](const wire::Event &event) {
        return event.site >= m_run->instrumented().sites.size() || itemOf(event).launch >= launches().size();
    });
    return events;
}

WorkItem DebugRun::itemOf(const wire::Event &listed)
{
    return {listed.path[2], static_cast<qint64>(quint64{listed.path[1]} << 32 | listed.path[0])};
}

} // namespace clwb::debug
