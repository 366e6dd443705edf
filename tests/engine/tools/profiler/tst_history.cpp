// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/comparison.h"
#include "engine/tools/profiler/baseline.h"
#include "engine/tools/profiler/history.h"
#include "engine/workloads/rc5/shared/messages.h"
#include "tests/support/files.h"

#include <QSqlDatabase>
#include <QSqlQuery>

using namespace clwb;
using namespace clwb::test;

class TestHistory : public QObject
{
    Q_OBJECT

    Scratch m_folder;

    /// Sets every stored member, as the record in the sample does.
    static RunRecord sampleRecord()
    {
        const DataType type = DataType::vector(Scalar::Float, 2);
        Finding mismatch = Mismatched{};
        mismatch.arguments = {{"index", 3}};
        RunRecord record{{Status::WrongResult, {located(withSeverity(Severity::Warning, mismatch), "/lab/k.cl", 4)}},
                         Verdict::Wrong,
                         "/lab/k.clwb",
                         "Sample",
                         "format = 1\n",
                         1'700'000'000'000,
                         {{},
                          "log",
                          {{Severity::Note, "/lab/k.cl", 1, 2, "note"}},
                          {{"k", {{"a", ArgumentKind::Global, "float2*", type, true, true}}, 256, {8, 1, 1}, 64}},
                          5000,
                          {{"/lab/k.cl", "__kernel void k() {} // 日本語"}}},
                         {{{"lab-3", "A GPU", "1.2.3"}, 17}},
                         {},
                         {{"a", {type, 6, {3, 2}, true, true, 8000}, true}},
                         "printed",
                         48,
                         12,
                         RunKind::WorkloadJob};
        record.results.type = "/results";
        record.results.value = QCborMap{{"key", "value"}};
        record.commands.append({CommandKind::Read, "a", 1, 0, 48, 1, 2, 3, 4, 5});
        return record;
    }

private slots:
    void keepsRunsByExperiment()
    {
        const QString path = m_folder.path("new.sqlite");
        History(path).add(sampleRecord(), {30, 10});
        History(path).add({.experiment = "/lab/other.clwb"}, {1});
        const qint64 id = History(path).add(sampleRecord(), {20});
        const QList<HistoryEntry> entries = History(path).latest("/lab/k.clwb", 10);
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries[0].kernelNs, (QList<qint64>{30, 10}));
        QCOMPARE(entries[1].id, id);
        QCOMPARE(toCbor(History(path).load(id)), toCbor(sampleRecord()));
    }

    void opensFormatVersion1()
    {
        const History history(m_folder.write("v1.sqlite", readFile(fixture("formats/history-v1.sqlite"))));
        const HistoryEntry entry = history.latest("/lab/k.clwb", 10).value(0);
        QCOMPARE(entry.device, "A GPU");
        QCOMPARE(entry.verdict, Verdict::Wrong);
        QCOMPARE(entry.kernelNs, (QList<qint64>{30, 10}));
        QCOMPARE(toCbor(history.load(entry.id)), toCbor(sampleRecord()));
    }

    void keepsBaselinesSinceVersion2()
    {
        const QString older = m_folder.write("older.sqlite", readFile(fixture("formats/history-v1.sqlite")));
        QCOMPARE(History(older).pinned("/lab/k.clwb"), 0);
        History(older).pin("/lab/k.clwb", 1);
        for (const QString &path : {older, m_folder.write("v2.sqlite", readFile(fixture("formats/history-v2.sqlite"))),
                                    m_folder.write("v3.sqlite", readFile(fixture("formats/history-v3.sqlite")))}) {
            const History history(path);
            QCOMPARE(toCbor(history.load(history.pinned("/lab/k.clwb"))), toCbor(sampleRecord()));
        }
    }

    void givesTypesToTheDetailsOfVersion2()
    {
        const QString path = m_folder.write("details.sqlite", readFile(fixture("formats/history-v2.sqlite")));
        const auto loadWith = [&](const QCborMap &stored) {
            Database(path, 2, {}).execute("UPDATE runs SET record = ?", {qCompress(stored.toCborValue().toCbor())});
            const RunRecord record = History(path).load(1);
            Database(path, 3, {}).execute("PRAGMA user_version = 2");
            return record;
        };
        const QCborMap details = {{"comparison", QCborMap{{"kernel", QCborMap{{"factor", 1.5}}}, {"rounds", 6}}},
                                  {"baseline", 1234},
                                  {"loadSources", QCborArray{"NVML"}}};
        const RunRecord compared = loadWith({{"details", details}});
        QCOMPARE(compared.kind, RunKind::Experiment);
        QCOMPARE(compared.comparison->kernel.factor, 1.5);
        QCOMPARE(compared.comparison->baselineStartedMs, 1234);
        QCOMPARE(compared.comparison->sameResults, true);
        QCOMPARE(compared.loadSources, QStringList{"NVML"});
        QVERIFY(compared.results.isEmpty());
        const Outcome differs{Status::Ok, {BaselineDiffers{"out"}}};
        QCOMPARE(loadWith({{"details", details}, {"outcome", toCbor(differs)}}).comparison->sameResults, false);

        const RunRecord checked =
            loadWith({{"settings", "format = 1\nworkload = 'rc5'"}, {"details", QCborMap{{"core", "2-pipe"}}}});
        QCOMPARE(checked.results.as<rc5::Results>().core, "2-pipe");
    }

    void leavesWhatItCannotRead()
    {
        const QString newer = m_folder.path("newer.sqlite");
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(newer);
        QVERIFY(database.open() && QSqlQuery().exec("PRAGMA user_version = 9"));
        database.close();
        VERIFY_CONTAINS(inputErrorOf([&] { History{newer}; }), "format 9, and this release reads up to format 3");

        const QString damaged = m_folder.write("damaged.sqlite", QByteArray(2000, 'x'));
        VERIFY_CONTAINS(inputErrorOf([&] { History{damaged}; }), "damaged.sqlite");
        QCOMPARE(readFile(damaged), QByteArray(2000, 'x'));
    }
};

QTEST_GUILESS_MAIN(TestHistory)
#include "tst_history.moc"
