// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/base/paths.h"
#include "engine/tools/profiler/history.h"
#include "tests/app/gui/windowfixture.h"

#include <sys/resource.h>

using namespace clwb;
using namespace clwb::test;

class TestHistoryWindow : public WindowFixture
{
    Q_OBJECT

    QString m_kernel;
    QString m_store;

    void showCompare() const { m_window->workspace().show("compare"); }

    int listedRuns() const { return named<QTableWidget>("Past runs")->rowCount(); }

    static QList<QMessageBox *> warnings()
    {
        QList<QMessageBox *> boxes;
        for (QWidget *widget : QApplication::topLevelWidgets()) {
            if (auto *box = qobject_cast<QMessageBox *>(widget); box && box->isVisible())
                boxes.append(box);
        }
        return boxes;
    }

    static double millisecondsOf(const std::function<void()> &action)
    {
        QElapsedTimer clock;
        clock.start();
        action();
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }

private slots:
    void init()
    {
        setUp();
        m_store = userDataFolder() + "/history.sqlite";
        m_kernel = m_folder->write("k.cl", "__kernel void k(__global int *out) { out[get_global_id(0)] = 1; }");
        start({m_kernel});
        runAndWait();
        showCompare();
        AWAIT(listedRuns() == 1);
    }
    void cleanup() { tearDown(); }

    void aRunThatCannotBeKeptIsReportedAndTheOthersStay()
    {
        named<QPushButton>("Pin")->click();
        AWAIT(named<QPushButton>("Pin")->text() == "Unpin");
        Database(m_store, History::formatVersion, {})
            .execute("CREATE TRIGGER full BEFORE INSERT ON runs BEGIN SELECT RAISE(FAIL, 'disk is full'); END");
        runAndWait();
        AWAIT(warnings().size() == 1);
        VERIFY_CONTAINS(warnings()[0]->text(), QRegularExpression("not being saved.*history.sqlite.*disk is full"));
        warnings()[0]->accept();
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));

        runAndWait();
        VERIFY_CONTAINS(status(), "Against the baseline");
        QCOMPARE(listedRuns(), 1);
        named<QPushButton>("Pin")->click(); // It waits behind that run.
        AWAIT(named<QPushButton>("Pin")->text() != "Unpin");
        QVERIFY(warnings().isEmpty());
    }

    /// It also prints the figures of docs/figures.md.
    void aLongHistoryListsItsLatestRuns()
    {
        m_window.reset();
        const int runs = std::max(qEnvironmentVariableIntValue("CLWB_TEST_RUNS"), 1000);
        Database(m_store, History::formatVersion, {})
            .execute("WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ?) "
                     "INSERT INTO runs SELECT n, experiment, started + n, host, device, driver, verdict, kernel_ns, "
                     "record FROM copies, runs WHERE id = 1",
                     {runs});
        const RunRecord record = History(m_store).load(1);
        QList<double> storing(21);
        std::ranges::generate(storing, [&] { return millisecondsOf([&] { History(m_store).add(record, {1}); }); });
        QList<HistoryEntry> entries;
        QList<double> listing(21);
        std::ranges::generate(listing, [&] {
            return millisecondsOf([&] { entries = History(m_store).latest(record.experiment, 200); });
        });
        QCOMPARE(entries.last().id, runs + storing.size());

        const double opening = millisecondsOf([&] { start({m_kernel}); });
        const double comparing = millisecondsOf([&] {
            showCompare();
            AWAIT(listedRuns() == 200);
        });
        std::ranges::sort(storing);
        std::ranges::sort(listing);
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        qInfo("%d runs, %lld KiB: storing %.1f ms, listing %.1f ms, opening %.0f ms, Compare %.0f ms, at most %ld MiB",
              runs, QFileInfo(m_store).size() >> 10, storing[10], listing[10], opening, comparing,
              usage.ru_maxrss >> 10);
    }
};

QTEST_MAIN(TestHistoryWindow)
#include "tst_historywindow.moc"
