// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/journalreader.h"

#include "engine/base/files.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/session/session.h"
#include "engine/tools/programs/failures.h"
#include "engine/tools/programs/habits.h"
#include "engine/tools/programs/installation.h"
#include "engine/tools/programs/mistakes.h"

#include <QFileInfo>

namespace clwb {
namespace {

class JournalReader
{
public:
    explicit JournalReader(RecordingTotals &totals)
        : m_totals(totals), m_recording(totals.recording), m_firstCommand(totals.commands.size())
    {}

    void take(const JournalEntry &entry)
    {
        const auto open = m_open.find(entry.call);
        Call &call = open == m_open.end() ? (m_noCall = {}) : open->second;
        switch (entry.kind) {
        case EntryKind::Begin:
            return begin(entry);
        case EntryKind::End:
            if (open != m_open.end()) {
                end(entry, call);
                m_open.erase(open);
            }
            return;
        case EntryKind::Array:
            call.arrays[entry.index] = {entry.words.begin(), entry.words.end()};
            return followSizes(call);
        case EntryKind::Text:
            call.texts[entry.index] = entry.bytes.toByteArray();
            return;
        case EntryKind::Upload:
            std::tie(call.quickFingerprint, call.thoroughFingerprint) = std::pair(entry.word(0), entry.word(1));
            return;
        case EntryKind::Process:
            m_about = {entry.amount(0), entry.text(0), entry.text(1), entry.text(2), {}, entry.amount(1)};
            m_process.isPython = QFileInfo(m_about.executable).fileName().startsWith("python", Qt::CaseInsensitive);
            return;
        case EntryKind::Platform:
            return m_about.platforms.append({entry.text(0), entry.text(1), entry.text(2)});
        case EntryKind::Ran:
            if (Enqueued *command = commandOf(entry.call))
                command->ran = true;
            return;
        case EntryKind::Times:
            return takeTimes(entry);
        case EntryKind::Capture:
            return takeCapture(entry, call);
        case EntryKind::Unwritten:
            return m_failures.afterUnwrittenRead(call, entry.amount(0), entry.amount(1));
        case EntryKind::ReadBack:
            return takeRead(entry, call);
        case EntryKind::Replaced:
            m_recording.record.buildNs += std::min(entry.amount(1), mostNs);
            if (const RecordedKernel *kernel = m_process.kernelOf(call)) {
                ++m_totals.kernels[kernel->info.name].replacements[static_cast<int>(entry.word(0))];
                if (entry.word(0) == 0)
                    m_process.replaced.insert(kernel->info.name);
            }
            return;
        default:
            m_process.learn(entry, call);
        }
    }

    /// The end of a journal that is not `whole` tells nothing about that of its process.
    void finish(bool exited, bool whole)
    {
        QList<Call> open;
        for (const auto &[number, call] : m_open) {
            open.append(call);
            list(call);
        }
        const std::span<Command> commands = std::span(m_totals.commands).subspan(m_firstCommand);
        for (Command &command : commands) {
            for (qint64 *time : {&command.queued, &command.submitted, &command.start, &command.end})
                *time = std::clamp<qint64>(*time + m_clocks[command.repeat].offsetNs - m_recording.run.startedNs, 0,
                                           mostNs);
        }
        std::ranges::stable_sort(commands, {}, &Command::queued);
        m_failures.finish(m_recording);
        QList<Finding> &findings = m_recording.record.outcome.findings;
        if (whole)
            findings += m_failures.explainDeath(m_recording.run, open, exited) +
                        m_failures.explainHang(m_recording.run, open, m_about);
        findings += m_habits.finish(commands, m_recording.run.wallNs, exited && whole && open.isEmpty());
        findings += compareWithSystem(m_about, m_recording.run);
        if (!m_about.executable.isEmpty())
            m_recording.processes.append(m_about);
    }

private:
    static constexpr qint64 mostNs = qint64{1} << 50;

    /// A device's clock, counted from its first command.
    struct Clock {
        Word device = 0;
        Word origin = 0;
        qint64 offsetNs = std::numeric_limits<qint64>::min(); ///< added to its times, gives the host's
    };

    struct EmptyAtCapture {
        qsizetype capture = 0;
        qsizetype argument = 0;
        std::shared_ptr<qint64> changes; ///< also tells the buffer from a later one with its handle
    };

    Word m_unawaitedQueue = 0; ///< of the last launch, until something waits

    Enqueued *commandOf(quint32 call)
    {
        const auto found = m_process.unfinished.find(call);
        return found == m_process.unfinished.end() ? nullptr : &found->second;
    }

    void begin(const JournalEntry &entry)
    {
        if (entry.index >= std::ssize(layer::callTypes))
            return;
        Call &call =
            m_open[entry.call] = {static_cast<CallId>(entry.index), entry.call, entry.word(1), entry.amount(0)};
        call.arguments.append(entry.words.data() + 2, entry.words.size() - 2);
        m_process.begin(call);
        if (call.id == CallId::clEnqueueTask)
            followSizes(call);
    }

    /// They come after the call's beginning, and matter even if it has no end.
    void followSizes(const Call &call)
    {
        if (Enqueued *command = call.isLaunch() ? commandOf(call.number) : nullptr)
            command->shape = shapeOf(call, command->command.label);
    }

    void end(const JournalEntry &entry, Call &call)
    {
        call.returned = true;
        call.ns = std::clamp<qint64>(entry.amount(0) - call.start, 0, mostNs);
        call.error = static_cast<int>(entry.word(1));
        call.made = entry.word(2);
        call.event = entry.word(3);
        m_totals.lastNs = std::max(m_totals.lastNs, call.start + call.ns);
        m_process.end(call);
        list(call);
        m_failures.afterCall(call, call.isBuild() ? countBuild(call) : QString());
        if (call.error != 0)
            return;
        m_habits.afterCall(call);
        followEmptyBuffers(call);
        followOrder(call);
        if (const Enqueued *command = commandOf(call.number); command && command->command.kind == CommandKind::Kernel)
            countLaunch(call, *command);
    }

    void followOrder(const Call &call)
    {
        const bool hasWaitList = call["num_events_in_wait_list"] != 0;
        if (call.isLaunch())
            m_unawaitedQueue = call["queue"];
        else if (call.type().role == Role::Read && !hasWaitList && m_unawaitedQueue != 0 &&
                 call["queue"] != m_unawaitedQueue)
            ++m_recording.earlyReads;
        else if (call.id == CallId::clWaitForEvents || call.id == CallId::clGetEventInfo || hasWaitList ||
                 (call.waits() && call["queue"] == m_unawaitedQueue))
            m_unawaitedQueue = 0;
    }

    void list(const Call &call)
    {
        CallTotals &totals = m_totals.calls.at(static_cast<int>(call.id));
        if (totals.count++ == 0)
            totals.name = call.name();
        totals.failed += call.error != 0 ? 1 : 0;
        totals.ns += call.ns;
        const bool kept = m_recording.firstCalls.size() < Recording::mostCallsKept;
        if (!kept && !m_totals.onCall)
            return;
        const QStringList row = {QString::number(m_about.id),
                                 QString::number(call.thread),
                                 QString::number(call.start - m_recording.run.startedNs),
                                 call.returned ? QString::number(call.ns) : QString(),
                                 totals.name,
                                 call.returned ? errorName(call.error) : QString(),
                                 m_process.argumentsText(call)};
        if (kept)
            m_recording.firstCalls.append(row);
        if (m_totals.onCall)
            m_totals.onCall(row);
    }

    /// Returns the file that holds the source of a build that failed.
    QString countBuild(const Call &call)
    {
        m_recording.record.buildNs += call.ns;
        const std::shared_ptr<RecordedProgram> program = m_process.programOf(call);
        if (!program)
            return {};
        const size_t key = qHashMulti(0, static_cast<int>(call.id), program->fingerprint, program->options, call.error);
        if (!m_totals.buildOf.contains(key)) {
            if (m_recording.builds.size() == Recording::mostBuilds)
                return {};
            m_totals.buildOf[key] = m_recording.builds.size();
            m_recording.builds.append({call.name(), program, call.error});
        }
        RecordedBuild &build = m_recording.builds[m_totals.buildOf[key]];
        ++build.count;
        build.ns += call.ns;
        if (call.error == 0 || program->binary)
            return {};
        QString path = QString("%1/build-%2.cl").arg(m_recording.folder, QString::number(m_totals.buildOf[key] + 1));
        if (!QFileInfo::exists(path)) // It is a convenience, and the folder may be read-only.
            attempt([&] { writeFile(path, program->source.toUtf8()); });
        return path;
    }

    void countLaunch(const Call &call, const Enqueued &command)
    {
        KernelTotals &totals = m_totals.kernels[command.command.label];
        totals.lastLaunch = std::max(totals.lastLaunch, command.launch);
        const RecordedKernel *launched = m_process.kernelOf(call);
        for (qsizetype index = 0; launched && index < launched->arguments.size(); ++index) {
            const auto memory = m_process.memories.constFind(launched->arguments[index].memory);
            if (memory != m_process.memories.cend() && (memory->readOnly || memory->writeOnly))
                (memory->readOnly ? totals.readOnly : totals.writeOnly).insert(index);
        }
        if (totals.launches++ > 0)
            return;
        totals.name = command.command.label;
        totals.shape = command.shape;
        if (const RecordedKernel *kernel = m_process.kernelOf(call)) {
            totals.program = kernel->program;
            totals.hasSource = !kernel->program->binary && !kernel->program->source.isEmpty();
            m_recording.record.launches.append(command.shape);
            m_recording.record.build.kernels.append(kernel->info);
        }
    }

    void takeTimes(const JournalEntry &entry)
    {
        const auto node = m_process.unfinished.extract(entry.call);
        if (node.empty())
            return;
        Enqueued &done = node.mapped();
        m_failures.afterCommand(done, static_cast<int>(entry.word(0)));
        if (entry.word(0) != 0 || entry.word(3) == 0 || entry.word(4) < entry.word(3))
            return;

        RecordedQueue &queue = m_process.queues[done.queue];
        auto clock = std::ranges::find(m_clocks, queue.device, &Clock::device);
        if (clock == m_clocks.end())
            clock = m_clocks.insert(clock, {queue.device, entry.word(3)});
        const auto time = [&](int at) {
            return std::clamp(static_cast<qint64>(entry.word(at) - clock->origin), -mostNs, mostNs);
        };
        Command &command = done.command;
        command.start = time(3);
        command.end = std::max(time(4), command.start);
        command.queued = entry.word(1) == 0 ? command.start : std::min(time(1), command.start);
        command.submitted = std::clamp(time(2), command.queued, command.start);
        // No command is queued before its call begins, and the quickest one comes within a microsecond of that.
        clock->offsetNs = std::max(clock->offsetNs, done.calledAt - command.queued);
        m_habits.afterCommand(done, command.start - std::clamp(queue.busyUntil, command.queued, command.start));
        queue.busyUntil = command.end;

        if (command.kind == CommandKind::Kernel) {
            KernelTotals &totals = m_totals.kernels[command.label];
            ++totals.timed;
            totals.totalNs += command.duration();
            if (totals.first.values.size() < KernelTotals::mostSamples)
                totals.first.values.append(command.duration());
            if (command.duration() > totals.slowestNs)
                std::tie(totals.slowestNs, totals.slowestLaunch) = std::pair(command.duration(), done.launch);
        }
        if (std::ssize(m_totals.commands) == RunRecord::maxCommands) {
            m_totals.tooManyCommands = true;
            return;
        }
        command.repeat = static_cast<int>(clock - m_clocks.begin()); // For now: which clock its times are by.
        command.queue = laneOf(queue);
        m_totals.commands.push_back(command);
    }

    /// A program that makes a queue for every job would have a timeline of thousands.
    int laneOf(const RecordedQueue &queue)
    {
        constexpr qsizetype mostLanes = 32;
        QList<QueueInfo> &lanes = m_recording.record.queues;
        std::pair key(queue.device, queue.number);
        if (!m_lanes.contains(key) && lanes.size() >= mostLanes)
            key.second = 0;
        if (!m_lanes.contains(key)) {
            const Device device = m_process.devices.value(queue.device);
            if (lanes.isEmpty())
                m_recording.device = device;
            m_lanes[key] = static_cast<int>(lanes.size());
            lanes.append({{m_recording.run.host, device.name, device.property("CL_DRIVER_VERSION").toString()},
                          0,
                          key.second == 0    ? Tr::tr("Other queues")
                          : queue.outOfOrder ? Tr::tr("Queue %1, out of order").arg(lanes.size() + 1)
                                             : Tr::tr("Queue %1").arg(lanes.size() + 1)});
        }
        return m_lanes[key];
    }

    void takeCapture(const JournalEntry &entry, Call &call)
    {
        const RecordedKernel *kernel = m_process.kernelOf(call);
        if (!kernel)
            return;
        call.captured = true;
        if (Enqueued *command = commandOf(call.number))
            command->captured = true;
        const bool isHeld = entry.text().startsWith(layer::heldFolderPrefix);
        QList<RecordedCapture> &list = isHeld ? m_recording.held : m_recording.captures;
        RecordedCapture &capture = list.emplace_back(RecordedCapture{{kernel->info.name, entry.amount(0)},
                                                                     static_cast<layer::CaptureState>(entry.index),
                                                                     pathIn(entry),
                                                                     m_process.deviceOf(call).name,
                                                                     kernel->program,
                                                                     shapeOf(call, kernel->info.name)});
        for (qsizetype index = 0; index < kernel->arguments.size(); ++index) {
            const RecordedMemory memory = m_process.memories.value(kernel->arguments[index].memory);
            if (memory.readOnly || memory.writeOnly)
                (memory.readOnly ? capture.readOnly : capture.writeOnly).append(index);
            if (!isHeld && memory.beganEmpty && *memory.changes == 0)
                m_emptyAtCapture[kernel->arguments[index].memory] = {list.size() - 1, index, memory.changes};
        }
    }

    /// Whether the host reads all of such a buffer, with only the captured launch having written to it.
    void followEmptyBuffers(const Call &call)
    {
        const auto found = m_emptyAtCapture.constFind(call["buffer"]);
        if (found == m_emptyAtCapture.cend() || call.type().role != Role::Read)
            return;
        const RecordedMemory memory = m_process.memories.value(call["buffer"]);
        if (memory.changes == found->changes && *memory.changes == 1 && call["size"] == static_cast<Word>(memory.bytes))
            m_recording.captures[found->capture].unwritten.append(found->argument);
    }

    void takeRead(const JournalEntry &entry, const Call &call)
    {
        const RecordedMemory memory = m_process.memories.value(call["buffer"] | call["image"]);
        m_recording.reads.append({entry.bytes.isEmpty() ? QString() : pathIn(entry),
                                  static_cast<qint64>(call["offset"]), memory.kernel, memory.index, memory.argument,
                                  *memory.reachedBy});
    }

    QString pathIn(const JournalEntry &entry) const
    {
        return m_recording.folder + u'/' + entry.text().remove(u'/').remove(u'.');
    }

    RecordingTotals &m_totals;
    Recording &m_recording;
    size_t m_firstCommand;
    Process m_process;
    Failures m_failures{m_process};
    Habits m_habits{m_process};
    RecordedProcess m_about;
    std::map<quint32, Call> m_open;
    Call m_noCall;
    QHash<Word, EmptyAtCapture> m_emptyAtCapture;
    std::vector<Clock> m_clocks;
    QHash<std::pair<Word, qint64>, int> m_lanes;
};

} // namespace

void readJournal(JournalFile &file, RecordingTotals &totals, const std::function<void()> &onTheWay)
{
    constexpr qint64 entriesBetweenNews = 1 << 16;
    JournalReader reader(totals);
    for (qint64 count = 1; const std::optional<JournalEntry> entry = file.next(); ++count) {
        reader.take(*entry);
        if (count % entriesBetweenNews == 0)
            onTheWay();
    }
    const bool full = file.header().full != 0 || file.header().magic == 0;
    if (full || file.isDamaged())
        totals.recording.record.outcome.findings.append(full ? RecordingCutOff{layer::JournalHeader::maxBytes}.asFull()
                                                             : RecordingCutOff{}.asDamaged());
    reader.finish(file.header().exited != 0, !full && !file.isDamaged());
}

} // namespace clwb
