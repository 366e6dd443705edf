// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/traceexport.h"

#include "engine/base/files.h"
#include "engine/tools/exchange/traceheader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace clwb {
namespace {

QByteArray jsonString(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

/// Exact, which a double would not be.
QByteArray microseconds(qint64 ns)
{
    return QByteArray::number(ns / 1000) + '.' + QByteArray::number(1000 + ns % 1000).mid(1);
}

class TraceWriter
{
public:
    TraceWriter(const RunRecord &record, QFileDevice &file) : m_record(record), m_file(file)
    {
        for (const QString &label : record.commands.labels)
            m_names[label] = jsonString(label);
        // Viewers drop what happens before zero.
        for (qsizetype index = 0; index < record.commands.size(); ++index) {
            const Command command = record.commands.at(index);
            m_shift = std::max(m_shift, -std::min(command.queued, command.start) - offsetOf(command));
        }
    }

    bool write(const Control &control)
    {
        begin();
        constexpr qsizetype commandsInPiece = 2048;
        const qsizetype total = m_record.commands.size();
        for (qsizetype index = 0; index < total; ++index) {
            addCommand(m_record.commands.at(index), index);
            if ((index + 1) % commandsInPiece != 0)
                continue;
            if (control.stop.stop_requested())
                throw Failure(Outcome{Status::Cancelled});
            if (control.onProgress)
                control.onProgress({static_cast<double>(index), static_cast<double>(total)});
            if (!flush())
                return false;
        }
        addPendingCall();
        for (const LoadSample &sample : m_record.load)
            addLoad(sample);
        m_text += "\n]}\n";
        return flush();
    }

private:
    static constexpr int hostTrack = -1;
    static constexpr int mostLanes = 1000;

    struct Call {
        QByteArray name;
        qint64 start = 0;
        qint64 end = 0;
        QByteArray arguments;
    };

    qint64 offsetOf(const Command &command) const
    {
        return command.queue >= 0 && command.queue < m_record.queues.size()
                   ? m_record.queues[command.queue].clockOffsetNs
                   : 0;
    }

    bool flush()
    {
        const bool written = m_file.write(m_text) == m_text.size();
        m_text.resize(0);
        return written;
    }

    void begin()
    {
        const TraceHeader header{.title = m_record.title,
                                 .status = statusName(m_record.outcome.status),
                                 .verdict = verdictName(m_record.verdict),
                                 .startedMs = m_record.startedMs,
                                 .wallNs = m_record.wallNs,
                                 .buildNs = m_record.buildNs,
                                 .bytes = m_record.bytes,
                                 .operations = m_record.operations,
                                 .queues = m_record.queues,
                                 .launches = m_record.launches,
                                 .load = m_record.load};
        const QString verdict = m_record.outcome.ok() ? header.verdict : header.status;
        m_text = R"({"metadata":)" +
                 QJsonDocument(toCbor(header).toMap().toJsonObject()).toJson(QJsonDocument::Compact) +
                 ",\n\"traceEvents\":[\n" + R"({"ph":"M","name":"process_name","pid":1,"tid":1,"args":{"name":)" +
                 jsonString(m_record.title + " (" + verdict + u')') + "}}";
    }

    QString trackName(int track) const
    {
        if (track == hostTrack)
            return Tr::tr("Host: enqueue calls");
        const QueueInfo queue = m_record.queues.value(track);
        return Tr::tr("%1 on %2")
            .arg(queue.name.isEmpty() ? Tr::tr("Queue %1").arg(track + 1) : queue.name, queue.device.name);
    }

    /// Slices of one thread must nest, so a track gets a further lane for what overlaps.
    QByteArray threadFor(int track, qint64 start, qint64 end)
    {
        QList<qint64> &ends = m_laneEnds[track];
        const auto free = std::ranges::find_if(ends, [&](qint64 last) { return last <= start; });
        const qsizetype lane = std::min<qsizetype>(free - ends.begin(), mostLanes - 1);
        QByteArray thread = QByteArray::number((track + 2LL) * mostLanes + lane);
        if (lane == ends.size()) {
            ends.append(end);
            const QString name = trackName(track) + (lane > 0 ? QString(" (%1)").arg(lane + 1) : QString());
            m_text += ",\n"
                      R"({"ph":"M","name":"thread_name","pid":1,"tid":)" +
                      thread + R"(,"args":{"name":)" + jsonString(name) + "}}";
        }
        ends[lane] = end;
        return thread;
    }

    void addSlice(int track, const QByteArray &category, const Call &slice)
    {
        const qint64 end = std::max(slice.start, slice.end);
        const QByteArray thread = threadFor(track, slice.start, end);
        m_text += ",\n"
                  R"({"ph":"X","pid":1,"tid":)" +
                  thread + R"(,"cat":")" + category + R"(","name":)" + slice.name + R"(,"ts":)" +
                  microseconds(slice.start) + R"(,"dur":)" + microseconds(end - slice.start) + R"(,"args":{)" +
                  slice.arguments + "}}";
    }

    void addCommand(const Command &command, qsizetype index)
    {
        const qint64 offset = offsetOf(command) + m_shift;
        const QByteArray name = m_names.value(command.label, "\"\"");
        QByteArray arguments = R"("id":)" + QByteArray::number(index);
        const auto add = [&](const char *key, qint64 value) {
            arguments.append(",\"").append(key).append("\":").append(QByteArray::number(value));
        };
        add("enqueue_ns", command.enqueueNs);
        if (command.enqueueNs > 0) {
            // A call is placed by the device's `queued`, which lies somewhere inside it, so it may seem to reach into
            // the next.
            const qint64 start = command.queued + offset;
            if (m_call && m_call->start <= start)
                m_call->end = std::min(m_call->end, start);
            addPendingCall();
            m_call = {name, start, start + command.enqueueNs, arguments};
        }
        add("queue", command.queue);
        add("repeat", command.repeat);
        add("bytes", command.bytes);
        add("queued_ns", command.queued);
        add("submitted_ns", command.submitted);
        add("start_ns", command.start);
        add("end_ns", command.end);
        addSlice(command.queue, m_categories.value(static_cast<int>(command.kind)).toLatin1(),
                 {name, command.start + offset, command.end + offset, arguments});
    }

    void addPendingCall()
    {
        if (const std::optional<Call> call = std::exchange(m_call, {}))
            addSlice(hostTrack, "enqueue", *call);
    }

    void addLoad(const LoadSample &sample)
    {
        const std::pair<const char *, double> counters[] = {{"computing_percent", sample.computing},
                                                            {"copying_percent", sample.copying},
                                                            {"clock_mhz", sample.clockMhz},
                                                            {"memory_bytes", sample.memoryBytes},
                                                            {"watts", sample.watts}};
        for (const auto &[name, value] : counters) {
            if (value >= 0 && sample.ns + m_shift >= 0) {
                m_text += ",\n"
                          R"({"ph":"C","pid":1,"name":"GPU","ts":)" +
                          microseconds(sample.ns + m_shift) + R"(,"args":{")" + name +
                          "\":" + QByteArray::number(value, 'g', 12) + "}}";
            }
        }
    }

    const RunRecord &m_record;
    QFileDevice &m_file;
    const QStringList m_categories = TraceHeader::categories();
    QHash<QString, QByteArray> m_names;
    QHash<int, QList<qint64>> m_laneEnds;
    std::optional<Call> m_call;
    qint64 m_shift = 0;
    QByteArray m_text;
};

} // namespace

FileKind traceFiles()
{
    return filesMatching(R"("clwbTrace":)");
}

void exportTrace(const RunRecord &record, const QString &path, const Control &control)
{
    writeOutputWith(path, traceFiles(), [&](QFileDevice &file) { return TraceWriter(record, file).write(control); });
}

} // namespace clwb
