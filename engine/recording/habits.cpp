// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/recording/habits.h"

#include "engine/analysis/units.h"
#include "engine/model/sourcetext.h"
#include "engine/recording/signature.h"

namespace clwb {
namespace {

void warn(QList<Finding> &findings, const char *id, const QCborMap &about)
{
    findings.append({QLatin1StringView(id), about, Severity::Warning});
}

/// A device has work from a command's queuing to its end. Devices take turns if they hardly ever have work together.
void checkTurns(QList<Finding> &findings, std::span<const Command> commands)
{
    constexpr qint64 leastTurns = 5;
    QHash<int, qint64> busyUntil;
    qint64 turns = 0;
    qint64 busyNs = 0;
    qint64 togetherNs = 0;
    int last = -1;
    for (const Command &command : commands) {
        if (command.kind != CommandKind::Kernel)
            continue;
        turns += last >= 0 && command.repeat != last ? 1 : 0;
        last = command.repeat;
        const qint64 from = std::max(command.queued, busyUntil.value(last));
        qint64 othersUntil = 0;
        for (auto other = busyUntil.cbegin(); other != busyUntil.cend(); ++other)
            othersUntil = other.key() == last ? othersUntil : std::max(othersUntil, other.value());
        busyNs += std::max<qint64>(command.end - from, 0);
        togetherNs += std::max<qint64>(std::min(command.end, othersUntil) - from, 0);
        busyUntil[last] = std::max(from, command.end);
    }
    if (turns >= leastTurns && togetherNs < busyNs / 100)
        warn(findings, "queue-devices-serial",
             {{"devices", busyUntil.size()}, {"turns", turns}, {"busy", busyNs}, {"together", togetherNs}});
}

} // namespace

void Habits::afterCall(const Call &call)
{
    if (call.type().role != Role::Other || call.waits())
        followTrip(call);
    if (call.id == CallId::clEnqueueWriteBuffer)
        followUpload(call);
    followAllocation(call);

    if (const auto program = call.isBuild() ? m_process.programOf(call) : nullptr) {
        const QList<Word> devices =
            call.has("device_list") && call["device_list"] != 0 ? call.array("device_list") : program->devices;
        Tally &builds =
            m_builds[qHashMulti(0, static_cast<int>(call.id), program->fingerprint, program->options, devices)];
        if (++builds.count == 2)
            builds.name = declaredKernels(withoutComments(program->source)).value(0);
        builds.ns += builds.count > 1 ? call.ns : 0;
    }

    // Any way of learning that a command has ended will do.
    if (call.waits() || call.id == CallId::clGetEventInfo || call.id == CallId::clSetEventCallback)
        m_unawaitedReads = 0;
    else if (call.type().role == Role::Read && call.has("ptr"))
        ++m_unawaitedReads;
}

void Habits::followTrip(const Call &call)
{
    Trip &trip = m_trips[call.thread];
    if (const auto launch = m_process.unfinished.find(call.number);
        call.isLaunch() && launch != m_process.unfinished.end()) {
        if (trip.waited)
            close(trip);
        ++trip.launches;
        trip.kernel = launch->second.command.label;
        trip.unusual = trip.unusual || launch->second.launch == 1 || call.captured;
    }
    trip.callNs += trip.launches > 0 ? call.ns : 0;
    trip.waited = trip.launches > 0 && (trip.waited || call.waits());
}

void Habits::close(Trip &trip)
{
    constexpr qint64 mostLaunches = 8;
    constexpr qint64 tinyNs = 500'000;
    const Trip ended = std::exchange(trip, {});
    if (!ended.waited || ended.unusual || ended.launches > mostLaunches || ended.kernelNs > tinyNs)
        return;
    ++m_tinyTrips.count;
    m_tinyTrips.kernelNs += ended.kernelNs;
    m_tinyTrips.callNs += ended.callNs;
    ++m_tripsOfKernel[ended.kernel];
}

void Habits::followUpload(const Call &call)
{
    const auto memory = m_process.memories.constFind(call["buffer"]);
    if (memory == m_process.memories.cend() || call.quickFingerprint == 0)
        return;
    Uploads &uploads = m_uploads[m_process.live.value(call["buffer"]).number];
    // The upload itself is one change.
    const bool repeated =
        uploads.last == std::tuple(call["offset"], call["size"], call.quickFingerprint, *memory->changes - 1);
    uploads.last = {call["offset"], call["size"], call.quickFingerprint, *memory->changes};
    if (call.thoroughFingerprint != 0) {
        const auto [quick, thorough] =
            std::exchange(uploads.fingerprints, {call.quickFingerprint, call.thoroughFingerprint});
        if (quick == call.quickFingerprint)
            (thorough == call.thoroughFingerprint ? uploads.confirmed : uploads.refuted) = true;
    }
    if (repeated && ++uploads.repeats == 1)
        uploads.name = m_process.nameOf(call["buffer"]);
    uploads.bytes += repeated ? std::min(static_cast<qint64>(call["size"] & 0xFF'FFFF'FFFF), memory->bytes) : 0;
}

void Habits::followAllocation(const Call &call)
{
    m_launchedSinceAllocation = m_launchedSinceAllocation || call.isLaunch();
    if (call.made == 0 || !call.has("host_ptr"))
        return;
    ++m_allocations.count;
    m_allocations.ns += call.ns;
    m_allocationRounds += std::exchange(m_launchedSinceAllocation, false) ? 1 : 0;
    auto &[rounds, last] = m_roundsOfSize[m_process.memories.value(call.made).bytes];
    rounds += std::exchange(last, m_allocationRounds) != m_allocationRounds ? 1 : 0;
}

void Habits::afterCommand(const Enqueued &command, qint64 idleNs)
{
    if (command.command.kind != CommandKind::Kernel)
        return;
    m_kernelNs += command.command.duration();
    m_trips[command.thread].kernelNs += command.command.duration();
    if (command.launch == 1 && !command.captured) {
        ++m_firstLaunches.count;
        m_firstLaunches.ns += std::max(idleNs, command.command.enqueueNs);
    }
}

void Habits::checkTrips(QList<Finding> &findings)
{
    constexpr qint64 leastTrips = 50;
    for (Trip &trip : m_trips)
        close(trip);
    const Trip &trips = m_tinyTrips;
    const qint64 lostNs = trips.callNs - trips.kernelNs;
    if (trips.count < leastTrips || lostNs < trips.callNs / 4 || lostNs < m_kernelNs / 10)
        return;
    warn(findings, "timing-transfer-bound",
         {{"case", "round-trips"},
          {"trips", trips.count},
          {"kernel", m_tripsOfKernel.key(*std::ranges::max_element(m_tripsOfKernel))},
          {"each", trips.callNs / trips.count},
          {"work", trips.kernelNs / trips.count},
          {"lost", lostNs}});
}

void Habits::checkUploads(QList<Finding> &findings) const
{
    constexpr qint64 leastRepeats = 3;
    constexpr qint64 leastBytes = 64 << 10;
    constexpr qsizetype mostTold = 3;
    QList<Uploads> repeated = m_uploads.values();
    repeated.removeIf([](const Uploads &each) {
        return !each.confirmed || each.refuted || each.repeats < leastRepeats || each.bytes < leastBytes;
    });
    std::ranges::sort(repeated, std::greater(), &Uploads::bytes);
    for (const Uploads &each : repeated.mid(0, mostTold))
        warn(findings, "upload-repeated", {{"buffer", each.name}, {"count", each.repeats}, {"bytes", each.bytes}});
}

void Habits::checkBuilds(QList<Finding> &findings) const
{
    constexpr qint64 leastBuilds = 3;
    constexpr qsizetype mostTold = 3;
    QList<Tally> repeated = m_builds.values();
    repeated.removeIf([](const Tally &each) { return each.count < leastBuilds; });
    std::ranges::sort(repeated, std::greater(), &Tally::ns);
    for (const Tally &each : repeated.mid(0, mostTold)) {
        QCborMap about = {{"kernel", each.name}, {"count", each.count}, {"ns", each.ns}};
        if (each.name.isEmpty())
            about.insert(QString("case"), QString("nameless"));
        warn(findings, "build-repeated", about);
    }
}

void Habits::checkAllocations(QList<Finding> &findings) const
{
    constexpr qint64 leastRounds = 20;
    if (m_allocationRounds < leastRounds)
        return;
    // Buffers that all differ and all stay are no loop, but a program that sets up as it goes.
    const auto commonest = std::ranges::max_element(m_roundsOfSize);
    if (commonest->first >= leastRounds || 2 * m_process.memories.size() <= m_allocations.count)
        warn(findings, "buffers-in-loop",
             {{"count", m_allocations.count},
              {"rounds", m_allocationRounds},
              {"size", commonest.key()},
              {"ns", m_allocations.ns}});
}

void Habits::checkLeaks(QList<Finding> &findings, bool exited) const
{
    constexpr qint64 many = 100;
    QMap<ObjectKind, qint64> counts;
    qint64 bytes = 0;
    for (const LiveObject &object : m_process.live)
        ++counts[object.kind];
    for (const RecordedMemory &memory : m_process.memories)
        bytes += std::min(memory.bytes, qint64{1} << 40);
    const bool pileUp = !counts.isEmpty() && *std::ranges::max_element(counts) >= many;
    // A process that was cut short had no chance to release the few that it was using.
    if (counts.isEmpty() || (!exited && !pileUp))
        return;
    QCborArray objects;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count) {
        const QString size = count.key() == ObjectKind::Memory ? " (" + formatBytes(bytes) + u')' : QString();
        objects.append(QString("%1 × %2%3").arg(QString::number(count.value()), typeName(count.key()), size));
    }
    QCborMap about = {{"objects", objects}};
    if (!pileUp)
        about.insert(QString("case"), QString("few"));
    findings.append({"objects-not-released", about, pileUp ? Severity::Warning : Severity::Note});
}

QList<Finding> Habits::finish(std::span<const Command> commands, qint64 wallNs, bool exited)
{
    constexpr qint64 noticeableNs = 50'000'000;
    QList<Finding> findings;
    if (exited && m_unawaitedReads > 0)
        warn(findings, "read-not-finished", {{"case", "call"}, {"count", m_unawaitedReads}});
    checkTrips(findings);
    checkUploads(findings);
    checkBuilds(findings);
    checkAllocations(findings);
    checkTurns(findings, commands);
    checkLeaks(findings, exited);
    if (m_firstLaunches.ns >= std::max(noticeableNs, wallNs / 10))
        findings.append({"timing-first-run",
                         {{"case", "program"}, {"count", m_firstLaunches.count}, {"ns", m_firstLaunches.ns}},
                         Severity::Note});
    return findings;
}

} // namespace clwb
