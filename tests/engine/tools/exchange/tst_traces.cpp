// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/traceexport.h"
#include "engine/tools/exchange/traceimport.h"
#include "tests/support/device.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace clwb;
using namespace clwb::test;

class TestTraces : public QObject
{
    Q_OBJECT

    Scratch m_folder;

    static QByteArray recorded(const QString &name) { return readFile(fixture("intercept/" + name + ".json")); }
    RunRecord imported(const QByteArray &text) const { return importTrace(m_folder.write("t.json", text)); }

    static QStringList notes(const RunRecord &record)
    {
        QStringList words;
        for (const Finding &finding : record.outcome.findings)
            words.append(finding.arguments.value(QString("case")).toString(finding.id));
        return words;
    }

    /// Two queues on different clocks; the commands of the first overlap.
    static RunRecord sample()
    {
        RunRecord record{.verdict = Verdict::Correct, .title = "a \"b\" \\ {c}\n", .wallNs = 90'000, .buildNs = 700};
        record.queues = {{{.name = "one"}, 1000, "upload"}, {{.name = "two"}, 5000}};
        record.launches = {{"k\"}", {64, 2}, {8, 1}}};
        record.load = {{.ns = 2000, .computing = 50}};
        record.commands.append({CommandKind::Write, "a", Command::warmUp, 0, 4096, 0, 10, 20, 9001, 300});
        record.commands.append({CommandKind::Kernel, "k\"}", 0, 0, 0, 100, 110, 5000, 12'000, 50});
        record.commands.append({CommandKind::Read, "b", 1, 1, 16, 0, 1, 2, 3, 7});
        return record;
    }

private slots:
    void readsEveryModeOfTheLayer_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("queues");
        QTest::addColumn<QStringList>("lacks");
        QTest::newRow("stages") << "stages" << 2 << QStringList{"commands"};
        QTest::newRow("queues") << "queues" << 2 << QStringList{"commands", "stages"};
        QTest::newRow("kernels") << "kernels" << 1 << QStringList{"commands", "stages", "sizes", "queues"};
        QTest::newRow("both") << "kernel-stages" << 1 << QStringList{"calls", "sizes", "queues"};
    }

    void readsEveryModeOfTheLayer()
    {
        QFETCH(QString, name);
        QFETCH(int, queues);
        QFETCH(QStringList, lacks);
        const RunRecord record = imported(recorded(name));
        QCOMPARE(notes(record), lacks);
        QCOMPARE(record.queues.size(), queues);
        QCOMPARE(record.title, "python3.11");
        QCOMPARE(record.kind, RunKind::Trace);
        QString kinds;
        qint64 last = 0;
        for (const Command &command : record.commands.unpack()) {
            kinds += QString("WKRC").at(static_cast<int>(command.kind));
            QVERIFY(std::exchange(last, command.queued) <= command.queued);
            QVERIFY(command.queued <= command.submitted && command.submitted <= command.start);
            QVERIFY(command.end + record.queues[command.queue].clockOffsetNs <= record.wallNs);
            QCOMPARE(command.enqueueNs > 0, !lacks.contains("calls"));
            QCOMPARE(command.repeat, 0);
        }
        QCOMPARE(kinds, "WKKKCCKWR"); // The layer has no times for the map.
        QCOMPARE(record.commands.at(1).label, "twice");
        QCOMPARE(record.buildNs > 0, !lacks.contains("calls"));
    }

    void readsTheLayersFiguresExactly()
    {
        const RunRecord record = imported(recorded("queues"));
        const Command write = record.commands.at(0);
        QCOMPARE(write.start, 333'162'659 - 333'115'208);
        QCOMPARE(write.duration(), 1071);
        QCOMPARE(write.enqueueNs, 74'040);
        QCOMPARE(write.bytes, 256);
        QCOMPARE(record.commands.at(5).bytes, 128);
        QCOMPARE(record.commands.at(5).queue, 1);
        QCOMPARE(record.buildNs, 86'883'696 + 7030);
        QCOMPARE(record.queues[1].device.name, "pthread-skylake-avx512-AMD EPYC");
        QCOMPARE(toCbor(record.launches), toCbor(QList<LaunchShape>{{"twice", {64}, {}}, {"blend", {32}, {8}}}));
    }

    void tellsQueueTenFromQueueOne()
    {
        const RunRecord record = imported(recorded("made-up"));
        QCOMPARE(record.queues.size(), 2);
        QCOMPARE(record.commands.size(), 4);
        QCOMPARE(record.commands.at(3).kind, CommandKind::Read);
        QCOMPARE(record.commands.at(3).bytes, 64);
        const Command first = record.commands.at(0);
        QCOMPARE((QList<qint64>{first.queued, first.submitted, first.start, first.end}),
                 (QList<qint64>{0, 1000, 3000, 7000}));
        QCOMPARE(record.commands.at(2).queue, 1);
        QVERIFY(notes(record).contains("times"));
    }

    void readsATraceCutAnywhere()
    {
        const QByteArray text = recorded("stages");
        const qsizetype first = text.indexOf('\n', text.indexOf("(Execution)"));
        for (qsizetype length = first; length < text.size() - 2; length += 397) {
            const RunRecord record = imported(text.left(length));
            QVERIFY(notes(record).contains("trace-cut-off"));
            qsizetype whole = 0;
            for (const QByteArray &line : text.left(length).split('\n'))
                whole += line.contains("(Execution)") && line.contains("}}") && !line.contains("Marker") ? 1 : 0;
            QCOMPARE(record.commands.size(), whole);
        }
    }

    void readsWhatIsNotQuiteJson()
    {
        const QByteArray text = recorded("queues");
        const QByteArray rows = imported(text).commands.rows;
        const RunRecord named = imported(QByteArray(text).replace("python3.11", "C:\\my \"app"));
        QCOMPARE(named.title, "C:\\my \"app");
        QCOMPARE(named.commands.rows, rows);
        const QString german = QString::fromUtf8(text).replace(QRegularExpression("((?:ts|dur)\":\\d+)\\."), "\\1,");
        QCOMPARE(imported(german.toUtf8()).commands.rows, rows);
        QCOMPARE(imported(QJsonDocument::fromJson(text).toJson()).commands.rows, rows);

        const RunRecord damaged = imported(QByteArray(text).replace(":333706.049", ":?"));
        QCOMPARE(damaged.commands.size(), 8);
        QVERIFY(notes(damaged).contains("trace-damaged"));
        // As when the driver starts a linker, which opens the same file.
        const RunRecord shared = imported("[\n]\n" + QByteArray(99, '\0') + text.mid(text.indexOf("clBuildProgram")));
        QCOMPARE(shared.commands.size(), 9);
        QVERIFY(notes(shared).contains("overwritten"));
    }

    void refusesWhatIsNoTrace()
    {
        const auto errorOf = [&](const QByteArray &text) { return inputErrorOf([&] { imported(text); }); };
        VERIFY_CONTAINS(errorOf("kernel void k() {}"), "begins with [ or {");
        VERIFY_CONTAINS(errorOf(""), "no OpenCL commands");
        VERIFY_CONTAINS(errorOf(R"([{"ph":"X","tid":1,"name":"paint","ts":1,"dur":1}])"), "no OpenCL commands");
        VERIFY_CONTAINS(errorOf(R"([{"ph":"X","tid":1,"name":"clEnqueueTask","ts":1,"dur":1,"args":{"id":1}}])"),
                        "-cds");
        VERIFY_CONTAINS(errorOf(R"({"metadata":{"clwbTrace":2}})"), "format 2");
        VERIFY_CONTAINS(inputErrorOf([&] { importTrace(m_folder.path("none")); }), "cannot be read");
    }

    void writesSlicesThatNeverOverlap()
    {
        exportTrace(sample(), m_folder.path("own.json"));
        const QJsonObject trace = QJsonDocument::fromJson(readFile(m_folder.path("own.json"))).object();
        QCOMPARE(trace["metadata"]["verdict"], "correct");
        QMap<int, QString> threads;
        QMap<int, double> ends;
        QList<double> starts;
        for (const QJsonValue event : trace["traceEvents"].toArray()) {
            const int thread = event["tid"].toInt();
            if (event["name"] == "thread_name")
                threads[thread] = event["args"]["name"].toString();
            if (event["ph"] != "X")
                continue;
            QVERIFY(event["ts"].toDouble() >= ends.value(thread) - 1e-6);
            ends[thread] = event["ts"].toDouble() + event["dur"].toDouble();
            if (event["cat"] != "enqueue")
                starts.append(event["ts"].toDouble());
        }
        QCOMPARE(threads.values(),
                 (QStringList{"Host: enqueue calls", "upload on one", "upload on one (2)", "Queue 2 on two"}));
        QCOMPARE(starts, (QList<double>{1.02, 6, 5.002}));
    }

    void readsItsOwnBack()
    {
        RunRecord expected = sample();
        expected.kind = RunKind::Trace;
        exportTrace(expected, m_folder.path("own.json"));
        QCOMPARE(toCbor(importTrace(m_folder.path("own.json"))), toCbor(expected));

        expected.verdict = Verdict::Wrong;
        expected.outcome.status = Status::WrongResult;
        exportTrace(expected, m_folder.path("own.json"));
        VERIFY_STATUS(importTrace(m_folder.path("own.json")).outcome, Status::WrongResult);

        const RunRecord stored = importTrace(fixture("formats/trace-v1.json"));
        QCOMPARE(stored.verdict, Verdict::Correct);
        QCOMPARE(stored.commands.size(), 10);
    }

    void streamsAndStops()
    {
        RunRecord record = sample();
        record.commands.rows = record.commands.rows.repeated(3000);
        const QByteArray before = readFile(fixture("formats/trace-v1.json"));
        const QString path = m_folder.write("long.json", before);
        std::stop_source stop;
        const Control stopping{stop.get_token(), [&](const Progress &) { stop.request_stop(); }};
        VERIFY_STATUS(attempt([&] { exportTrace(record, path, stopping); }), Status::Cancelled);
        QCOMPARE(readFile(path), before);
        exportTrace(record, path);
        VERIFY_STATUS(attempt([&] { importTrace(path, stopping); }), Status::Cancelled);
        QCOMPARE(importTrace(path).commands.size(), 9000);
    }
};

QTEST_GUILESS_MAIN(TestTraces)
#include "tst_traces.moc"
