// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/traceimport.h"

#include "engine/base/formatversion.h"
#include "engine/base/inputerror.h"
#include "engine/tools/exchange/eventreader.h"
#include "engine/tools/exchange/traceheader.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

using namespace Qt::StringLiterals;

namespace clwb {
namespace {

struct TraceCutOff {
    CLWB_FINDING("trace-cut-off", Warning)
    CLWB_WORDING(Findings::tr("The trace is cut off, so the last commands of the program are missing."),
                 Findings::tr("If the program crashes under the Intercept Layer, set CLI_FlushFiles=1."))
};

struct TraceDamaged {
    qint64 count = 0, line = 0;
    CLWB_FINDING("trace-damaged", Warning, count, line)
    CLWB_WORDING(Findings::tr("Events that cannot be read were left out: {count}, the first on line {line}."))
    CLWB_CASE(
        asOverwritten, "overwritten",
        Findings::tr(
            "Another process wrote over the beginning of the trace, so its first commands and builds may be missing."),
        Findings::tr("Set CLI_AppendPid=1, which gives each process a folder of its own."))
    CLWB_CASE(asTimes, "times", Findings::tr("Commands with missing or impossible times were left out: {count}."))
};

struct TraceTooLong {
    qint64 limit = 0;
    CLWB_FINDING("trace-too-long", Warning, limit)
    CLWB_WORDING(Findings::tr("Only the first {limit} commands of the trace were read."),
                 Findings::tr("Record a shorter run to see all of it."))
};

struct TraceOfFailure {
    QString status;
    CLWB_FINDING("trace-of-failure", Warning, status)
    CLWB_WORDING(Findings::tr("The run in this trace ended as {status}."))
};

struct TraceLacks {
    qint64 count = 0;
    CLWB_FINDING("trace-lacks", Note, count)
    CLWB_CASE(asCalls, "calls", Findings::tr("The trace has no host calls, so builds and enqueue times are unknown."),
              Findings::tr("Add -ccl to cliloader's options."))
    CLWB_CASE(
        asCommands, "commands",
        Findings::tr("Enqueue calls with no device times in the trace: {count}. Their work is counted as host time."))
    CLWB_CASE(asStages, "stages",
              Findings::tr("The trace does not say when commands were queued and submitted. Each counts as queued at "
                           "its enqueue call, or else at its start."),
              Findings::tr("Add -cds to cliloader's options."))
    CLWB_CASE(asSizes, "sizes", Findings::tr("The trace has no sizes of transfers or launches."),
              Findings::tr("Add -dv to cliloader's options."))
    CLWB_CASE(asQueues, "queues", Findings::tr("The trace is arranged by kernel, so all its queues are shown as one."),
              Findings::tr("Leave -ckt out of cliloader's options."))
};

constexpr qsizetype maxNames = 4096;
constexpr qsizetype maxQueues = 4096;
/// Eleven days. The layer subtracts without a sign, so a driver's timestamps in the wrong order come out as centuries.
constexpr qint64 maxNs = 1'000'000'000'000'000;
constexpr int unknownQueue = -1;

struct HostSpan {
    qint64 start = 0;
    qint64 end = 0;
};

std::optional<HostSpan> spanOf(const QJsonObject &event)
{
    const double start = event["ts"_L1].toDouble(-1) * 1000;
    const double length = event["dur"_L1].toDouble(-1) * 1000;
    if (std::min(start, length) < 0 || std::max(start, length) > maxNs)
        return std::nullopt;
    return HostSpan{std::llround(start), std::llround(start) + std::llround(length)};
}

/// Nothing for a command that does no work.
std::optional<CommandKind> kindOfName(const QString &name)
{
    const auto has = [&](std::initializer_list<const char *> parts) {
        return std::ranges::any_of(parts, [&](const char *part) { return name.contains(QLatin1StringView(part)); });
    };
    if (!name.startsWith("clEnqueue") || has({"Kernel", "Task", "CommandBuffer"}))
        return CommandKind::Kernel;
    if (has({"Marker", "Barrier", "Wait", "Semaphore", "Free"}))
        return std::nullopt;
    if (has({"Write", "Unmap", "HtoD", "MtoD", "MtoS", "HtoS"}))
        return CommandKind::Write;
    return has({"Read", "Map", "DtoH", "DtoM", "StoM", "StoH"}) ? CommandKind::Read : CommandKind::Copy;
}

/// From "k GWS[ 640 x 480 ] LWS[ NULL ]".
QList<qint64> sizesInName(const QString &name, const QString &key)
{
    QList<qint64> sizes;
    for (const QString &size : name.section(u' ' + key + "[ ", 1, 1).section(u']', 0, 0).split(u'x')) {
        if (size.toLongLong() > 0 && sizes.size() < 3)
            sizes.append(size.toLongLong());
    }
    return sizes;
}

/// The time that at least one of the spans covers: programs may build on several threads.
qint64 coveredNs(QList<HostSpan> spans)
{
    std::ranges::sort(spans, {}, &HostSpan::start);
    qint64 total = 0;
    qint64 reached = 0;
    for (const HostSpan &span : spans) {
        total += std::max<qint64>(span.end - std::max(span.start, reached), 0);
        reached = std::max(reached, span.end);
    }
    return total;
}

class TraceImporter
{
public:
    bool take(const TraceEvent &event)
    {
        const QJsonObject &fields = event.fields;
        const QString phase = fields["ph"_L1].toString();
        const QJsonObject arguments = fields["args"_L1].toObject();
        if (fields.contains("clwbTrace"_L1))
            takeHeader(fields);
        else if (phase == "M")
            takeName(event, arguments["name"_L1].toString());
        else if (phase == "X" && arguments.contains("queued_ns"_L1))
            takeOwnCommand(fields, arguments);
        else if (phase == "X")
            takeLayerEvent(event, arguments["id"_L1].toInteger(-1));
        return !m_full;
    }

    RunRecord finish(const QFileInfo &file, const TraceDamage &damage)
    {
        if (m_commands.isEmpty() && !m_calls.isEmpty()) {
            throw InputError(Tr::tr("It has host calls, but no device times. Record it with cliloader -ccl -cds -dv."));
        }
        if (m_commands.isEmpty())
            throw InputError(Tr::tr("It holds no OpenCL commands of the Intercept Layer or of CL Workbench."));
        if (m_own && !m_header)
            throw InputError(Tr::tr("Its metadata is missing or damaged."));
        m_record.kind = RunKind::Trace;
        m_record.startedMs = file.lastModified().toMSecsSinceEpoch();
        if (damage.cutOff)
            note(TraceCutOff{});
        if (damage.overwritten)
            note(TraceDamaged{}.asOverwritten());
        if (damage.unreadable > 0)
            note(TraceDamaged{damage.unreadable, damage.firstLine});
        if (m_badTimes > 0)
            note(TraceDamaged{m_badTimes}.asTimes());
        if (m_full)
            note(TraceTooLong{m_commands.size()});
        if (m_own)
            finishOwn();
        else
            finishLayer();
        if (m_record.title.isEmpty() || damage.overwritten)
            m_record.title = file.fileName();
        for (const Command &command : std::as_const(m_commands))
            m_record.commands.append(command);
        return m_record;
    }

private:
    void note(const Finding &finding) { m_record.outcome.findings.append(finding); }

    void add(Command command, qint64 id)
    {
        m_full = m_commands.size() == RunRecord::maxCommands;
        if (m_full)
            return;
        // All commands of one name share its text.
        command.label = *m_labels.insert(command.label);
        if (m_labels.size() > maxNames)
            throw InputError(Tr::tr("It has more than the limit of %1 different names.").arg(maxNames));
        m_commands.append(command);
        m_ids.append(id);
    }

    void takeHeader(const QJsonObject &fields)
    {
        m_header = fromCbor<TraceHeader>(QCborValue::fromJsonValue(fields));
        refuseNewerFormat(m_header->clwbTrace, TraceHeader::formatVersion);
        if (m_header->clwbTrace < 1)
            m_header.reset();
    }

    void takeName(const TraceEvent &event, const QString &name)
    {
        const QString what = event.fields["name"_L1].toString();
        if (what == "process_name")
            m_record.title = name;
        else if (what == "thread_name" && event.thread.endsWith(".1"))
            m_queueNames[event.thread.chopped(2).toInt()] = name;
        else if (what == "thread_name" && event.thread.startsWith('-'))
            m_queueNames[event.thread.mid(1).toInt()] = name;
    }

    void takeOwnCommand(const QJsonObject &fields, const QJsonObject &arguments)
    {
        bool valid = true;
        const auto number = [&](QLatin1StringView key, qint64 least, qint64 most) {
            const qint64 value = arguments[key].toInteger(least - 1);
            valid = valid && value >= least && value <= most;
            return value;
        };
        static const QStringList categories = TraceHeader::categories();
        const qsizetype kind = categories.indexOf(fields["cat"_L1].toString());
        const Command command{static_cast<CommandKind>(std::max<qsizetype>(kind, 0)),
                              fields["name"_L1].toString(),
                              static_cast<int>(number("repeat"_L1, Command::warmUp, INT_MAX)),
                              static_cast<int>(number("queue"_L1, 0, maxQueues - 1)),
                              number("bytes"_L1, 0, qint64{1} << 42),
                              number("queued_ns"_L1, -maxNs, maxNs),
                              number("submitted_ns"_L1, -maxNs, maxNs),
                              number("start_ns"_L1, -maxNs, maxNs),
                              number("end_ns"_L1, -maxNs, maxNs),
                              number("enqueue_ns"_L1, 0, maxNs)};
        m_own = true;
        if (valid && kind >= 0 && command.end >= command.start)
            add(command, -1);
        else
            ++m_badTimes;
    }

    /// The thread is a whole number for the host, QUEUE.1 for a queue (-QUEUE in older releases), COUNT.QUEUE in
    /// stages, and a name by kernel.
    void takeLayerEvent(const TraceEvent &event, qint64 id)
    {
        QString name = event.fields["name"_L1].toString();
        const std::optional<HostSpan> span = spanOf(event.fields);
        const qsizetype point = event.thread.indexOf('.');
        const bool byKernel = event.thread.startsWith('"');
        const double thread = event.fields["tid"_L1].toDouble(-1);
        const bool inStages =
            name.endsWith(" (Queued)") || name.endsWith(" (Submitted)") || name.endsWith(" (Execution)");
        if (!inStages && thread >= 0 && thread == std::floor(thread)) {
            if (span && name.startsWith("cl"))
                takeCall(name, *span, id);
            return;
        }
        if (id < 0)
            return;
        const bool staged = name.endsWith(" (Execution)");
        if (inStages && !staged) {
            if (std::exchange(m_stagesOf, id) != id)
                m_queued = m_submitted = -1;
            (name.endsWith(" (Queued)") ? m_queued : m_submitted) = span ? span->start : -1;
            return;
        }
        name.chop(staged ? qstrlen(" (Execution)") : 0);
        const std::optional<CommandKind> kind = kindOfName(name);
        m_badTimes += kind && !span ? 1 : 0;
        if (!kind || !span)
            return;
        const QByteArray queue = point < 0 ? event.thread.mid(1)
                                 : staged  ? event.thread.mid(point + 1)
                                           : event.thread.left(point);
        Command command{.kind = *kind,
                        .label = name.section(u' ', 0, 0).section(u'(', 0, 0),
                        .queue = byKernel ? unknownQueue : queue.toInt(),
                        .queued = staged && m_stagesOf == id ? m_queued : -1,
                        .submitted = staged && m_stagesOf == id ? m_submitted : -1,
                        .start = span->start,
                        .end = span->end};
        takeSizes(command, name);
        m_staged = m_staged || staged;
        add(command, id);
    }

    void takeSizes(Command &command, const QString &name)
    {
        static const QRegularExpression bytes(R"( (\d{1,13}) bytes \))");
        if (command.kind != CommandKind::Kernel) {
            command.bytes = bytes.match(name).capturedView(1).toLongLong();
        } else if (!m_labels.contains(command.label) && name.contains(" GWS[ ")) {
            m_record.launches.append({command.label, sizesInName(name, "GWS"), sizesInName(name, "LWS")});
        }
        m_sized = m_sized || command.bytes > 0 || !m_record.launches.isEmpty();
    }

    void takeCall(const QString &name, const HostSpan &span, qint64 id)
    {
        m_host = {std::min(m_host.start, span.start), std::max(m_host.end, span.end)};
        if (name.startsWith("clEnqueue") && id >= 0 && kindOfName(name)) {
            m_calls[id] = span;
            // The device's times follow their calls, but not by this much.
            m_full = m_calls.size() > 4 * RunRecord::maxCommands;
        } else if (name.startsWith("clBuildProgram") || name.startsWith("clCompileProgram") ||
                   name.startsWith("clLinkProgram") || name.startsWith("clCreateProgramWith")) {
            m_builds.append(span);
        }
    }

    void finishOwn()
    {
        const TraceHeader &header = *m_header;
        const auto inRange = [](qint64 ns) { return ns >= -maxNs && ns <= maxNs; };
        const auto known = [&](int queue) { return queue >= 0 && queue < header.queues.size(); };
        if (!std::ranges::all_of(m_commands, known, &Command::queue) ||
            !std::ranges::all_of(header.queues, inRange, &QueueInfo::clockOffsetNs))
            throw InputError(Tr::tr("Its metadata is missing or damaged."));
        m_record.title = header.title;
        m_record.startedMs = header.startedMs;
        m_record.wallNs = std::clamp<qint64>(header.wallNs, 0, maxNs);
        m_record.buildNs = std::clamp<qint64>(header.buildNs, 0, m_record.wallNs);
        m_record.bytes = header.bytes;
        m_record.operations = header.operations;
        m_record.queues = header.queues;
        m_record.launches = header.launches;
        m_record.load = header.load;
        for (const Verdict verdict : {Verdict::Correct, Verdict::Wrong})
            m_record.verdict = header.verdict == verdictName(verdict) ? verdict : m_record.verdict;
        if (m_record.verdict == Verdict::Wrong)
            m_record.outcome.status = Status::WrongResult;
        if (header.status != statusName(Status::Ok))
            note(TraceOfFailure{header.status});
        // A repeat's commands stay together, whatever the queues' clocks say.
        std::ranges::stable_sort(m_commands, {}, [&](const Command &command) {
            return std::pair(command.repeat, command.queued + header.queues[command.queue].clockOffsetNs);
        });
    }

    void finishLayer()
    {
        HostSpan whole = m_host;
        qint64 lastEnd = 0;
        qsizetype untimed = m_calls.size();
        for (qsizetype index = 0; index < m_commands.size(); ++index) {
            Command &command = m_commands[index];
            const HostSpan call = m_calls.value(m_ids[index], {command.start, command.start});
            untimed -= m_calls.contains(m_ids[index]) ? 1 : 0;
            command.enqueueNs = call.end - call.start;
            command.queued = std::min(command.queued < 0 ? call.start : command.queued, command.start);
            command.submitted = std::clamp(command.submitted, command.queued, command.start);
            whole.start = std::min(whole.start, command.queued);
            lastEnd = std::max(lastEnd, command.end);
        }
        whole.end = m_full ? lastEnd : std::max(whole.end, lastEnd);
        m_record.wallNs = whole.end - whole.start;
        m_record.buildNs = std::min(coveredNs(m_builds), m_record.wallNs);

        std::ranges::stable_sort(m_commands, {}, &Command::queued);
        // The layer has put all queues on the host's clock, so they share one origin.
        const qint64 origin = m_commands[0].queued;
        QHash<int, int> queues;
        for (Command &command : m_commands) {
            for (qint64 *time : {&command.queued, &command.submitted, &command.start, &command.end})
                *time -= origin;
            if (!queues.contains(command.queue)) {
                queues[command.queue] = static_cast<int>(m_record.queues.size());
                addQueue(command.queue, origin - whole.start);
            }
            command.queue = queues[command.queue];
        }
        if (m_calls.isEmpty())
            note(TraceLacks{}.asCalls());
        if (untimed > 0 && !m_full)
            note(TraceLacks{untimed}.asCommands());
        if (!m_staged)
            note(TraceLacks{}.asStages());
        if (!m_sized)
            note(TraceLacks{}.asSizes());
        if (queues.contains(unknownQueue) && m_queueNames.size() != 1)
            note(TraceLacks{}.asQueues());
    }

    void addQueue(int number, qint64 offset)
    {
        if (m_record.queues.size() == maxQueues)
            throw InputError(Tr::tr("It has more than the limit of %1 queues.").arg(maxQueues));
        if (number == unknownQueue && m_queueNames.size() == 1)
            number = m_queueNames.firstKey();
        // "IOQ 0x55d0c8a0.0 NVIDIA H100 (CL_DEVICE_TYPE_GPU)"
        static const QRegularExpression described(R"(^(?:IOQ|OOQ) \S+ (.*) \(CL_DEVICE_TYPE)");
        const QString track = m_queueNames.value(number);
        const QString device = described.match(track).captured(1);
        const QString name = number == unknownQueue    ? Tr::tr("All queues")
                             : track.startsWith("OOQ") ? Tr::tr("Queue %1, out of order").arg(number)
                                                       : Tr::tr("Queue %1").arg(number);
        m_record.queues.append({{.name = device.isEmpty() ? Tr::tr("unknown device") : device}, offset, name});
    }

    RunRecord m_record;
    QList<Command> m_commands;
    QSet<QString> m_labels;
    qint64 m_badTimes = 0;
    bool m_full = false;
    bool m_own = false;
    std::optional<TraceHeader> m_header;

    // Of the Intercept Layer's traces only.
    QList<qint64> m_ids; ///< for each command, that of its call
    QHash<qint64, HostSpan> m_calls;
    QList<HostSpan> m_builds;
    HostSpan m_host{maxNs, 0};
    QMap<int, QString> m_queueNames;
    qint64 m_stagesOf = -1; ///< the three stages of a command follow each other
    qint64 m_queued = -1;
    qint64 m_submitted = -1;
    bool m_staged = false;
    bool m_sized = false;
};

} // namespace

RunRecord importTrace(const QString &path, const Control &control)
{
    return withPlace(path, [&] {
        TraceImporter importer;
        const TraceDamage damage = readTraceEvents(path, std::bind_front(&TraceImporter::take, &importer), control);
        return importer.finish(QFileInfo(path), damage);
    });
}

} // namespace clwb
