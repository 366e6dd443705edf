// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/habits.h"

#include "engine/model/statistics/units.h"

namespace clwb {
namespace {

struct ReadNotFinished {
    qint64 count = 0;
    CLWB_FINDING("read-not-finished/call", Warning, count)
    CLWB_WORDING(Findings::tr("The program never waited for its last non-blocking reads, so it may have used old data. "
                              "Such reads: {count}."),
                 Findings::tr("Make the read blocking, or wait for its event before you use the memory."))
};

struct RoundTrips {
    QString kernel;
    qint64 trips = 0, each = 0, work = 0, lost = 0;
    CLWB_FINDING("timing-transfer-bound/round-trips", Warning, kernel, trips, each, work, lost)
    CLWB_WORDING(Findings::tr("Round trips waste time: the host launches a tiny kernel, mostly {kernel}, and waits for "
                              "it. Round trips: {trips}. Each spends {each:time} in OpenCL calls, of which the kernels "
                              "run for {work:time}, so {lost:time} is lost to copies and waits."),
                 Findings::tr("Keep the data on the device and move the whole loop there, or enqueue many launches "
                              "before you wait. A faster GPU would not help."))
};

struct UploadRepeated {
    QString buffer;
    qint64 count = 0, bytes = 0;
    CLWB_FINDING("upload-repeated", Warning, buffer, count, bytes)
    CLWB_WORDING(Findings::tr("{buffer} is uploaded again with data that seems unchanged, though nothing has written "
                              "to it. Needless uploads: {count}, of {bytes:bytes} in total."),
                 Findings::tr("Upload it once. A buffer keeps its contents between launches."))
};

struct BuildRepeated {
    QString kernel;
    qint64 count = 0, ns = 0;
    CLWB_FINDING("build-repeated", Warning, kernel, count, ns)
    CLWB_WORDING(Findings::tr("The program of {kernel} is built again and again with the same options. Builds: "
                              "{count}. All but the first took {ns:time}."),
                 Findings::tr("Build it once, and keep the program and its kernels."))
    CLWB_CASE(asNameless, "nameless",
              Findings::tr("One program is built again and again with the same options. Builds: {count}. All but the "
                           "first took {ns:time}."),
              Findings::tr("Build it once, and keep the program and its kernels."))
};

struct BuffersInLoop {
    qint64 size = 0, count = 0, rounds = 0, ns = 0;
    CLWB_FINDING("buffers-in-loop", Warning, size, count, rounds, ns)
    CLWB_WORDING(
        Findings::tr(
            "Buffers are created in a loop, between launches; the most common size is {size:bytes}. Buffers: {count}; "
            "loop iterations: {rounds}. Creating them took {ns:time}, and drivers add more cost at their first use."),
        Findings::tr("Create them once, before the loop, and use them again."))
};

struct QueueDevicesSerial {
    qint64 turns = 0, busy = 0, together = 0;
    CLWB_FINDING("queue-devices-serial", Warning, turns, busy, together)
    CLWB_WORDING(
        Findings::tr("The devices take turns instead of working in parallel. Device switches: {turns}. They had "
                     "kernels to run for {busy:time}, but overlapped for only {together:time}."),
        Findings::tr("Enqueue and flush the work of all devices before you wait for any, or give each a thread."))
};

struct ObjectsNotReleased {
    QStringList objects;
    CLWB_FINDING("objects-not-released", Warning, objects)
    CLWB_WORDING(
        Findings::tr("Objects pile up and are never released: {objects}."),
        Findings::tr(
            "Release each object when you are done with it, and also each event that an enqueue call hands out."))
    CLWB_CASE(
        asFew, "few", Findings::tr("Not released when the program ended: {objects}."),
        Findings::tr("That does no harm at the end of a program. Release them if this code might ever run in a loop."))
};

struct TimingFirstRun {
    qint64 ns = 0;
    CLWB_FINDING("timing-first-run/program", Note, ns)
    CLWB_WORDING(Findings::tr("The first launch of each kernel waited before it ran, for {ns:time} in total. The "
                              "driver probably generated code then."),
                 Findings::tr("Launch each kernel once before you time it by the host's clock."))
};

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
        findings.append(QueueDevicesSerial{turns, busyNs, togetherNs});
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
            builds.name = program->kernelNames().value(0);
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
    findings.append(RoundTrips{m_tripsOfKernel.key(*std::ranges::max_element(m_tripsOfKernel)), trips.count,
                               trips.callNs / trips.count, trips.kernelNs / trips.count, lostNs});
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
        findings.append(UploadRepeated{each.name, each.repeats, each.bytes});
}

void Habits::checkBuilds(QList<Finding> &findings) const
{
    constexpr qint64 leastBuilds = 3;
    constexpr qsizetype mostTold = 3;
    QList<Tally> repeated = m_builds.values();
    repeated.removeIf([](const Tally &each) { return each.count < leastBuilds; });
    std::ranges::sort(repeated, std::greater(), &Tally::ns);
    for (const Tally &each : repeated.mid(0, mostTold)) {
        const BuildRepeated builds{each.name, each.count, each.ns};
        findings.append(each.name.isEmpty() ? builds.asNameless() : builds);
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
        findings.append(BuffersInLoop{commonest.key(), m_allocations.count, m_allocationRounds, m_allocations.ns});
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
    QStringList objects;
    for (auto count = counts.cbegin(); count != counts.cend(); ++count) {
        const QString size = count.key() == ObjectKind::Memory ? " (" + formatBytes(bytes) + u')' : QString();
        objects.append(QString("%1 × %2%3").arg(QString::number(count.value()), typeName(count.key()), size));
    }
    const ObjectsNotReleased left{objects};
    findings.append(pileUp ? left : withSeverity(Severity::Note, left.asFew()));
}

QList<Finding> Habits::finish(std::span<const Command> commands, qint64 wallNs, bool exited)
{
    constexpr qint64 noticeableNs = 50'000'000;
    QList<Finding> findings;
    if (exited && m_unawaitedReads > 0)
        findings.append(ReadNotFinished{m_unawaitedReads});
    checkTrips(findings);
    checkUploads(findings);
    checkBuilds(findings);
    checkAllocations(findings);
    checkTurns(findings, commands);
    checkLeaks(findings, exited);
    if (m_firstLaunches.ns >= std::max(noticeableNs, wallNs / 10))
        findings.append(TimingFirstRun{m_firstLaunches.ns});
    return findings;
}

} // namespace clwb
