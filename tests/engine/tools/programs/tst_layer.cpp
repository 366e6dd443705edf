// SPDX-License-Identifier: GPL-3.0-or-later
// What is recorded, and that the program cannot tell.
#include "engine/model/statistics/breakdown.h"
#include "engine/tools/exchange/traceimport.h"
#include "engine/tools/programs/journalfile.h"
#include "tests/engine/tools/programs/recordingsupport.h"

using namespace clwb;
using namespace clwb::test;

class TestLayer : public QObject
{
    Q_OBJECT

    static QString overheadPath() { return QCoreApplication::applicationDirPath() + "/recording_overhead"; }

    static QByteArray outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished(-1);
        return process.readAllStandardOutput();
    }

    /// A copy of the stored sample, which is the way "tidy".
    static QString sampleIn(const Scratch &folder)
    {
        folder.write("sample/program.json", readFile(fixture("formats/recording-v1/program.json")));
        folder.write("sample/1-sample.calls", readFile(fixture("formats/recording-v1/1-sample.calls")));
        return folder.path("sample");
    }

private slots:
    void recordsCallsBuildsAndTimes()
    {
        const Scratch folder;
        const Reply reply = profileSubject("tidy", {"--out", folder.path("out"), "--calls", folder.path("calls.csv"),
                                                    "--trace", folder.path("trace.json")});
        QCOMPARE(reply.exitCode, 0);
        QCOMPARE(reply["exit_code"], 0);
        QCOMPARE(reply.errors, "sum 16793600.0\n");
        QCOMPARE(launchesOf(reply, "grow"), 5);
        QCOMPARE(launchesOf(reply, "scale"), 1);
        QCOMPARE(itemNamed(reply, "calls", "clSetKernelArg")["count"], 4);
        QCOMPARE(reply["builds"][0]["options"], "-DUNUSED=1");
        VERIFY_CONTAINS(reply["builds"][0]["source"].toString(), "kernel void grow");
        VERIFY_CONTAINS(readTextFile(folder.path("calls.csv")),
                        "kernel=scale, arg_index=2, arg_size=4, arg_value=hex:00000040");
        QCOMPARE(importTrace(folder.path("trace.json")).commands.size(), 8);

        const Recording recording = readRecording(findRecording(folder.path("out")));
        const RunRecord &record = recording.record;
        QCOMPARE(record.commands.size(), 8);
        QCOMPARE(record.commands.at(0).kind, CommandKind::Write);
        QCOMPARE(record.commands.at(7).bytes, 4096 * 4);
        qint64 growNs = 0;
        qint64 earlierEnd = record.buildNs;
        for (qsizetype index = 0; index < 8; ++index) {
            const Command command = onRunClock(record, index);
            QVERIFY(command.queued <= command.submitted && command.submitted <= command.start);
            QVERIFY(earlierEnd <= command.start && command.start < command.end && command.end < record.wallNs);
            earlierEnd = command.end;
            growNs += command.label == "grow" ? command.duration() : 0;
        }
        QCOMPARE(itemNamed(reply, "kernels", "grow")["total_ns"], growNs);
        for (const Finding &finding : record.outcome.findings)
            QCOMPARE(finding.id, "timing-first-run");

        const Reply again = profileSubject("thrifty", {"--out", folder.path("out"), "--baseline", folder.path("out")});
        QCOMPARE(again["recording"], folder.path("out/recording-2"));
        QCOMPARE(again["comparison"]["kernels"][0]["earlier_launches"], 5);
        QCOMPARE(again["comparison"]["kernels"][0]["launches"], 20);
        QVERIFY(again["comparison"]["kernels"][0]["speedup"].toDouble() > 0);
        QVERIFY(again["comparison"]["kernels"][1]["speedup"].isNull());

        const Reply once = profileSubject("tidy", {"--baseline", folder.path("out/recording")});
        for (const auto &each : once["comparison"]["kernels"].toArray()) {
            const QJsonObject kernel = each.toObject();
            QVERIFY(kernel["speedup"].toDouble() > 0);
            QCOMPARE(kernel["low"].isNull(), kernel["launches"] == 1);
        }
    }

    void getsInByEveryWay()
    {
        const auto listings = [](const QStringList &command) {
            const Reply reply = profileCommand(command);
            return reply["exit_code"] == 0 ? itemNamed(reply, "calls", "clGetPlatformIDs")["count"].toInt() : -1;
        };
        const QString opener = QCoreApplication::applicationDirPath() + "/recording_opener";
        const QString library = QCoreApplication::applicationDirPath() + "/../lib/clworkbench/libclwb-layer.so";
        for (const QString &without : QStringList{"OPENCL_LAYERS", "LD_PRELOAD", "NEITHER"}) {
            QCOMPARE(listings({"env", "-u", without, subjectPath(), "tidy"}), 1);
            QCOMPARE(listings({"env", "-u", without, opener, "libOpenCL.so.1"}), 1);
        }
        QCOMPARE(listings({"env", "-u", "LD_PRELOAD", opener, library, "as-loader"}), 1);
    }

    void leavesOutputArgumentsAndQueuesAsTheyAre()
    {
        const QStringList arguments = {"curious", "[a,b]", "", "--json", "two words", "--", "$HOME", "run"};
        const QByteArray alone = outputOf(subjectPath(), arguments);
        VERIFY_CONTAINS(QString::fromUtf8(alone), "0 0 0 0 -7");
        QCOMPARE(runClwb(QStringList{"profile", "--device", "cpu", "--", subjectPath()} + arguments).output, alone);
        QCOMPARE(itemNamed(profileSubject("curious"), "kernels", "grow")["timed"], 5);
        QCOMPARE(runClwb({"profile", "--device", "cpu", "--", "cat"}, "input\n").output, "input\n");
    }

    void isSafeWithThreadsAndCallbacks()
    {
        const Reply reply = profileSubject("threads");
        QCOMPARE(reply.errors, "callbacks 1600\n");
        QCOMPARE(itemNamed(reply, "kernels", "grow")["timed"], 1600);
    }

    void followsForksAndScripts()
    {
        const Reply reply = profileCommand({"sh", "-c", R"("$0" forks && "$0" tidy)", subjectPath()});
        QCOMPARE(reply["status"], "ok");
        QCOMPARE(reply["processes"].toArray().size(), 3);
        QCOMPARE(itemNamed(reply, "kernels", "grow")["timed"], 15);
        QCOMPARE(itemNamed(reply, "calls", "clGetPlatformIDs")["count"], 10'002);
    }

    void survivesTheEnd_data()
    {
        QTest::addColumn<QString>("status");
        QTest::addColumn<int>("exitCode");
        QTest::newRow("exit-3") << "run-failed" << 3;
        QTest::newRow("killed") << "crashed" << 137;
    }

    void survivesTheEnd()
    {
        QFETCH(QString, status);
        QFETCH(int, exitCode);
        const Reply reply = profileSubject(QString::fromLatin1(QTest::currentDataTag()));
        QCOMPARE(reply.exitCode, 1);
        QCOMPARE(reply["status"], status);
        QCOMPARE(reply["exit_code"], exitCode);
        QCOMPARE(itemNamed(reply, "kernels", "grow")["timed"], 5);
        QCOMPARE(messagesOf(reply, "launch-out-of-bounds"), "");
    }

    void stopsAProgramAndItsChildren()
    {
        const Scratch folder;
        std::stop_source stop;
        const auto stopAtOutput = [&](const Progress &progress) {
            if (progress.news.as<ProgramOutput>().bytes.contains("sum"))
                stop.request_stop();
        };
        recordProgram({.command = {"sh", "-c", R"("$0" endless; true)", subjectPath()}}, folder.path("r"),
                      ProgramStreams::Progress, {stop.get_token(), stopAtOutput});
        const Recording recording = readRecording(folder.path("r"));
        VERIFY_STATUS(recording.record.outcome, Status::Cancelled);
        QCOMPARE(recording.record.commands.size(), 8);
        QTRY_VERIFY(!QFileInfo::exists(QString("/proc/%1/exe").arg(recording.processes.first().id)));
    }

    void doesNotGrowWithTheRun()
    {
        const auto peakKib = [](const QString &launches) {
            const Reply reply = profileCommand({overheadPath(), "launches", launches});
            return reply.errors.trimmed().split(' ').value(2).toInt();
        };
        peakKib("100"); // It fills the driver's cache.
        const int few = peakKib("1000");
        QVERIFY(few > 0);
        QCOMPARE_LT(peakKib("60000"), few + 4096); // The journal is about 20 MiB by then.
    }

    void letsTheProgramRunOnWhenTheJournalIsFull()
    {
        const Reply reply = profileCommand({"prlimit", "--fsize=8000000", overheadPath(), "launches", "60000"});
        QCOMPARE(reply["exit_code"], 0);
        VERIFY_CONTAINS(messagesOf(reply, "recording-cut-off"), "ends early");
        QVERIFY(launchesOf(reply, "spin") > 1000 && launchesOf(reply, "spin") < 60000);
    }

    void readsVersion1AndWhatIsLeftOfIt()
    {
        const Scratch folder;
        const QString sample = sampleIn(folder);
        const QByteArray whole = readFile(sample + "/1-sample.calls");
        const Reply reply = runClwb({"profile", "--open", sample, "--json"});
        QCOMPARE(launchesOf(reply, "grow"), 5);
        QCOMPARE(reply["commands"], 8);

        for (qsizetype at = layer::JournalHeader::firstEntry; at < whole.size(); at += 37) {
            folder.write("sample/1-sample.calls", whole.left(at));
            QVERIFY(std::ranges::count(readRecording(sample).record.outcome.findings, QString("recording-cut-off"),
                                       &Finding::id) == 1);
            folder.write("sample/1-sample.calls", QByteArray(whole).replace(at, 1, "\xF7"));
            QVERIFY(readRecording(sample).record.commands.size() <= 8);
        }
        folder.write("sample/1-sample.calls", QByteArray(whole).replace(8, 1, "\x02"));
        VERIFY_CONTAINS(inputErrorOf([&] { readRecording(sample); }), "format 2");
        folder.write("sample/1-sample.calls", "Something else altogether, and longer than the header of a journal.");
        VERIFY_CONTAINS(inputErrorOf([&] { readRecording(sample); }), "not a journal");
        folder.write("sample/program.json", R"({"clwbRecording": 2})");
        VERIFY_CONTAINS(inputErrorOf([&] { readRecording(sample); }), "format 2");
    }

    void namesTheProgramBehindEnv()
    {
        const auto nameOf = [](const QStringList &command) { return ProgramRun{.command = command}.programName(); };
        QCOMPARE(nameOf({"env", "A=/b", "/opt/app", "c=d"}), "app");
        QCOMPARE(nameOf({"env", "-u", "A", "app"}), "env");
        QCOMPARE(nameOf({"./a=b"}), "a=b");
    }

    void refusesBadInput()
    {
        const Scratch folder;
        const auto complaint = [](const Reply &reply) {
            return reply.exitCode == 2 ? messagesOf(reply, "bad-input") : QString();
        };
        VERIFY_CONTAINS(complaint(runClwb({"profile", "--json"})), "Give either a program");
        VERIFY_CONTAINS(complaint(profileCommand({"no-such-program-anywhere"})), "not on the PATH");
        VERIFY_CONTAINS(complaint(profileCommand({folder.write("script.py", "print(1)")})), "interpreter");
        VERIFY_CONTAINS(complaint(profileSubject("tidy", {"--capture", "grow:0"})), "KERNEL:NUMBER");
        VERIFY_CONTAINS(complaint(profileSubject("tidy", {"--baseline", folder.path({})})), "holds no recording");
        VERIFY_CONTAINS(complaint(profileSubject("tidy", {"--calls", folder.path("no/calls.csv")})),
                        "its folder does not exist");
        VERIFY_CONTAINS(complaint(profileSubject("tidy", {"--out", folder.path("script.py")})), "Cannot make");
        QVERIFY(profileCommand({"no-such-program-anywhere"})["kernels"].isArray());
    }
};

QTEST_GUILESS_MAIN(TestLayer)
#include "tst_layer.moc"
