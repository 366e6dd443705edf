// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/timing.h"
#include "engine/tools/programs/processes.h"
#include "engine/workloads/rc5/client.h"
#include "tests/support/device.h"
#include "tests/support/files.h"

using namespace clwb;
using namespace clwb::rc5;

class TestRc5 : public QObject
{
    Q_OBJECT

    test::Scratch m_data;
    Session m_session;
    Job m_job;

    static Search searchFor(Key key, const KeyRange &range, Block plain = {0x12345678, 0x9ABCDEF0})
    {
        const Block iv{0xCAFE, 0xF00D};
        return {plain ^ iv, Cipher(key).encrypt(plain), iv, range};
    }

    Results completed(const Search &search, const QString &core = {})
    {
        const RunRecord record = runSearch(m_session, m_job, search, core, {});
        [&] { VERIFY_STATUS(record.outcome, Status::Ok); }();
        return record.results.as<Results>();
    }

    /// Stops the search, or kills its worker, at the first checkpoint of `least` keys or more.
    RunRecord interrupted(const Search &search, bool kill, KeyCount least)
    {
        std::stop_source stop;
        m_session.devices();
        auto worker = static_cast<pid_t>(m_session.worker().processId());
        const auto interrupt = [&](const Progress &progress) {
            const Results results = progress.news.as<Results>();
            if (results.core.isEmpty() || results.searched < least)
                return;
            if (!kill)
                stop.request_stop();
            else if (worker > 0)
                endProcess(std::exchange(worker, 0), true);
        };
        RunRecord record = runSearch(m_session, m_job, search, "2-pipe", {stop.get_token(), interrupt});
        // It may have answered just before it died.
        if (kill)
            m_session.release();
        return record;
    }

    /// The job with one change to the cipher, as the editor would hold it.
    Job edited(const QString &before, const QString &after) const
    {
        Job job = m_job;
        const QString path = job.experiment.absolute("core.h");
        QString text = readTextFile(path);
        [&] { VERIFY_CONTAINS(text, before); }();
        job.unsaved[path] = text.replace(before, after);
        return job;
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_data.path("data").toUtf8());
        m_job = {Experiment::forWorkload(workloadName), test::testDevice(m_session)};
    }

    void referenceGivesPublishedVectors()
    {
        const QList<std::array<const char *, 3>> vectors = {
            {"00000000000000000000000000000000", "0000000000000000", "21a5dbee154b8f6d"},
            {"915f4619be41b2516355a50110a9ce91", "21a5dbee154b8f6d", "f7c013ac5b2b8952"},
            {"783348e75aeb0f2fd7b169bb8dc16787", "f7c013ac5b2b8952", "2f42b3b70369fc92"},
            {"000102030405060708090a0b0c0d0e0f", "0001020304050607", "c8d3b3c486700cfa"}};
        for (const auto &[key, plain, encrypted] : vectors) {
            const Cipher cipher(QByteArray::fromHex(key));
            const Block block = parseBlock(QString::fromLatin1(plain));
            QCOMPARE(formatBlock(cipher.encrypt(block)), QString::fromLatin1(encrypted));
            QCOMPARE(cipher.decrypt(cipher.encrypt(block)), block);
        }
        QCOMPARE(printableText(practiceContest().decrypted(parseKey("c90c0353c0d4e1fe85"))), "The unkn");
    }

    void keysAndCountsAreExact()
    {
        QCOMPARE(formatKey(parseKey("C9:0C0353C0:D4E1FE85")), "c90c0353c0d4e1fe85");
        QCOMPARE(formatKey(parseKey("00ffffffffffffffff") + 1), "010000000000000000");
        QCOMPARE(formatKey(parseKey("010000000000000000") - 1), "00ffffffffffffffff");
        for (const QString &count : QStringList{"0", "1000000007", "18446744073709551616", "4722366482869645213696"})
            QCOMPARE(formatCount(parseCount(count)), count);
        QCOMPARE(parseCount("2**72"), allKeys);
        QCOMPARE(parseCount("64*2^32"), parseCount("2**38"));
        QCOMPARE(parseCount("64 stats units"), parseCount("2**38"));
        QCOMPARE(formatGroupedKey(parseKey("c90c0353c0d4e1fe85")), "C9:0C0353C0:D4E1FE85");
        QCOMPARE(parseCount("3 * 2**32"), parseCount("0x300000000"));
        for (const QString &count : QStringList{"", "-1", "1.5", "2**73", "4722366482869645213697"})
            QVERIFY2(!test::inputErrorOf([&] { parseCount(count); }).isEmpty(), qPrintable(count));
        for (const QString &key : QStringList{"c90c0353c0d4e1fe8", "g90c0353c0d4e1fe85", "c90c:0353c0:d4e1fe85"})
            VERIFY_CONTAINS(test::inputErrorOf([&] { parseKey(key); }), key);
        VERIFY_CONTAINS(test::inputErrorOf([] { KeyRange{allKeys - 2, 3}.validate(); }), "at most 2");
    }

    void runningTheExperimentChecksAndTimes()
    {
        Job job = m_job;
        job.experiment.repeats = 2;
        const RunRecord record = m_session.run(job);
        VERIFY_STATUS(record.outcome, Status::Ok);
        QCOMPARE(record.verdict, Verdict::Correct);
        QVERIFY(record.results.as<Results>().cores.size() >= 4);
        QCOMPARE(timingOf(record).kernel.values.size(), 2);
        QVERIFY(record.operations > 0);
        QCOMPARE(m_session.run(job).operations, record.operations);
    }

    void everyCoreIsExact_data()
    {
        QTest::addColumn<QString>("core");
        for (const char *core : {"scalar", "2-pipe", "4-pipe", "vector", "vector-8x4", "vector-16x8"})
            QTest::newRow(core) << QString::fromLatin1(core);
    }

    void everyCoreIsExact()
    {
        QFETCH(QString, core);
        const KeyRange range{parseKey("3cfffffffffffffe85"), 1000};
        const Key last = range.start + 999;
        for (const Key key : {range.start, parseKey("3d0000000000000000"), last}) {
            const Results results = completed(searchFor(key, range), core);
            QCOMPARE(results.core, core);
            QCOMPARE(results.key, key);
            QCOMPARE(results.searched, key - range.start + 1);
        }
        for (const Key key : {range.start - 1, last + 1}) {
            const Results results = completed(searchFor(key, range), core);
            QVERIFY(!results.key);
            QCOMPARE(results.searched, range.count);
        }
        QCOMPARE(completed(searchFor(allKeys - 1, {allKeys - 5, 5}), core).key, allKeys - 1);
        QVERIFY(!completed(searchFor(0, {allKeys - 5, 5}), core).key);
        QCOMPARE(completed(searchFor(7, {0, allKeys}), core).key, Key(7));
    }

    void theCoresForNvidiaPassInPlainC()
    {
        Job job = m_job;
        job.experiment.options = "-D BALANCED_CORES";
        for (const QString &core : QStringList{"2-pipe-mad6", "4-pipe-mad7"}) {
            const RunRecord record = runSearch(m_session, job, searchFor(259, {0, 1000}), core, {});
            VERIFY_STATUS(record.outcome, Status::Ok);
            QCOMPARE(record.results.as<Results>().key, Key(259));
        }
    }

    void chanceHitDoesNotHideTheKey()
    {
        const Block plain{0x00890CA6, 0};
        const Key first = parseKey("0123456789abcdef40");
        const Key second = first + 3;
        QCOMPARE(Cipher(first).encrypt(plain).a, Cipher(second).encrypt(plain).a);
        for (const Key key : {first, second}) {
            const Results results = completed(searchFor(key, {first, 16}, plain));
            QCOMPARE(results.key, key);
            QCOMPARE(results.chanceHits, 1);
        }
        QVERIFY(!completed(searchFor(second, {first, 3}, plain)).key);
    }

    void resumingSkipsNoKey_data()
    {
        QTest::addColumn<bool>("kill");
        QTest::newRow("stopped") << false;
        QTest::newRow("killed") << true;
    }

    void resumingSkipsNoKey()
    {
        QFETCH(bool, kill);
        const KeyRange range{parseKey("00fffffffffffff123"), parseCount("2**70")};
        const RunRecord endless = interrupted(searchFor(0, range), kill, 1);
        VERIFY_STATUS(endless.outcome, kill ? Status::Crashed : Status::Cancelled);
        const KeyCount reached = endless.results.as<Results>().searched;
        QVERIFY(reached > 0);

        // Wherever the interruption falls, the key is either found by then or still ahead.
        for (const auto &[offset, least] : {std::pair<KeyCount, KeyCount>{5, 0}, {reached + reached + reached, 1}}) {
            Search search = searchFor(range.start + offset, range);
            Results results = interrupted(search, kill, least).results.as<Results>();
            if (!results.key) {
                QVERIFY(results.searched <= offset);
                search.range = range.after(results.searched);
                results = completed(search, "2-pipe");
            }
            QCOMPARE(results.key, range.start + offset);
        }
    }

    void brokenCoresAreCalledWrongAndNotUsed()
    {
        // The 4-pipe core loses its last pipe, and the scalar one reports a wrong key.
        Job job = edited("report(hits, lastByte + lane);",
                         "if (LANES > 1 || lane < 3) report(hits, (lastByte + lane) ^ (LANES * PIPES == 1));");
        job.experiment.repeats = 1;
        const RunRecord check = m_session.run(job);
        VERIFY_STATUS(check.outcome, Status::WrongResult);
        QCOMPARE(check.verdict, Verdict::Wrong);
        QCOMPARE(check.outcome.findings.size(), 2);
        const QString report = test::outcomeReport(check.outcome);
        VERIFY_CONTAINS(report, QRegularExpression("scalar core reported the key [0-9a-f]{18}"));
        VERIFY_CONTAINS(report, QRegularExpression("4-pipe core failed .* key [0-9a-f]{18}"));

        const Search search = searchFor(3, {0, 100});
        const RunRecord automatic = runSearch(m_session, job, search, {}, {});
        VERIFY_STATUS(automatic.outcome, Status::Ok);
        QCOMPARE(automatic.outcome.findings.size(), 2);
        QCOMPARE(automatic.results.as<Results>().key, Key(3));
        QVERIFY(!QStringList({"scalar", "4-pipe"}).contains(automatic.results.as<Results>().core));
        VERIFY_STATUS(runSearch(m_session, job, search, "4-pipe", {}).outcome, Status::WrongResult);
    }

    void theBenchmarksChoiceIsRemembered()
    {
        const Results benchmark = runBenchmark(m_session, m_job, 0.2, {}, {}).results.as<Results>();
        QVERIFY(benchmark.cores.size() >= 4);
        for (const CoreReport &core : benchmark.cores)
            QVERIFY(core.passed && core.keysPerSecond() > 0 && core.keysPerSecond() <= benchmark.keysPerSecond);
        const Results search = completed(searchFor(3, {0, 100}));
        QCOMPARE(search.core, benchmark.core);
        QCOMPARE(toCbor(search.cores), toCbor(benchmark.cores));
    }
};

QTEST_GUILESS_MAIN(TestRc5)
#include "tst_rc5.moc"
