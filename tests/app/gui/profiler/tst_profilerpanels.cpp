// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/saving.h"
#include "app/gui/profiler/runexports.h"
#include "app/gui/profiler/sweeppage.h"
#include "app/gui/profiler/timelinechart.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::test;

class TestProfilerPanels : public WindowFixture
{
    Q_OBJECT

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void aLongCaptionIsWrappedToTheChart()
    {
        const QString caption = QString("Event time (ms) ").repeated(5).trimmed();
        Chart chart("narrow");
        chart.xAxis->setLabel(caption);
        chart.resize(240, 200);
        chart.show();
        AWAIT(chart.xAxis->label().contains(u'\n'));
        QVERIFY(chart.fontMetrics().size(0, chart.xAxis->label()).width() <= chart.width());
        chart.resize(2000, 200);
        AWAIT(chart.xAxis->label() == caption);
    }

    void aBaselineSurvivesAndCanBeRestored()
    {
        const QString path =
            m_folder->write("k.cl", "__kernel void k(__global int *out) { out[get_global_id(0)] = 1; }");
        start({path});
        runAndWait();
        m_window->workspace().show("compare");
        AWAIT(named<QTableWidget>("Past runs")->rowCount() == 1);
        named<QPushButton>("Pin")->click();
        AWAIT(named<QPushButton>("Pin")->text() == "Unpin");
        VERIFY_CONTAINS(status(), "Pinned as the baseline");

        start({path});
        replaceText("= 1", "= 2");
        m_window->workspace().show("compare");
        AWAIT(named<QPushButton>("Pin")->text() == "Unpin");
        runAndWait();
        VERIFY_CONTAINS(status(), "Against the baseline");
        AWAIT(named<QLabel>("Speed-up")->text().contains("95 % intervals"));
        VERIFY_CONTAINS(named<QPlainTextEdit>("What changed")->toPlainText(),
                        "+__kernel void k(__global int *out) { out[get_global_id(0)] = 2; }");

        named<QTableWidget>("Past runs")->selectRow(1);
        named<QPushButton>("Restore Its Source")->click();
        AWAIT(m_window->editor().texts().first().contains("= 1"));
        m_window->editor().currentEditor()->undo();
        VERIFY_CONTAINS(m_window->editor().texts().first(), "= 2");
    }

    void adviceLeadsToItsSweepInOneClick()
    {
        m_folder->write("k.cl", "__kernel void k(__global int *out) { out[get_global_id(0)] = 1; }");
        start({m_folder->write("k.clwb", "format = 1\n[[steps]]\nglobal = 16\nlocal = 1")});
        runAndWait();
        followLink("Try other group sizes");
        AWAIT(!m_window->workbench().isBusy());
        QCOMPARE(named<QTableWidget>("Points of the sweep")->rowCount(), 5);
        QCOMPARE(named<Chart>("Sweep chart")->graph(0)->dataCount(), 5);
    }

    void sweepsAgainstTheHost()
    {
        start();
        m_window->workspace().show("sweep");
        named<QComboBox>("Host baseline")->setCurrentIndex(1);
        fill("Vary: values", "1000..4000*2");
        AWAIT(!m_window->workbench().isBusy());
        auto *chart = named<Chart>("Sweep chart");
        QCOMPARE(chart->graphCount(), 3);
        QCOMPARE(chart->xAxis->scaleType(), QCPAxis::stLogarithmic);
        VERIFY_CONTAINS(named<QLabel>("Result of the sweep")->text(), "our C++ reference");
        saveChart(*chart, m_folder->path("c.pdf"));
        saveChart(*chart, m_folder->path("c.png"));
        QVERIFY(readFile(m_folder->path("c.pdf")).startsWith("%PDF") &&
                QImage(m_folder->path("c.png")).width() >= 1440);
        fill("Vary: values", "5..1");
        VERIFY_CONTAINS(named<QLabel>("Result of the sweep")->text(), "does not increase");
    }

    void timelineHasALaneForEachQueueAndAddsUpARange()
    {
        start();
        emit named<QComboBox>("Queues")->textActivated("two-queues");
        runAndWait();
        VERIFY_CONTAINS(status(), "correct");
        m_window->workspace().show("timeline");
        auto *timeline = named<TimelineChart>("Timeline");
        timeline->replot();
        QCOMPARE(qSharedPointerCast<QCPAxisTickerText>(timeline->yAxis->ticker())->ticks().values(),
                 (QStringList{"host", "queue 1", "queue 2"}));
        const QRect area = timeline->axisRect()->rect();
        QTest::mousePress(timeline, Qt::LeftButton, Qt::ShiftModifier, area.topLeft());
        QTest::mouseRelease(timeline, Qt::LeftButton, Qt::ShiftModifier, area.center());
        QVERIFY2(timeline->totals().contains("commands started") && timeline->totals().contains("kernel"),
                 qPrintable(timeline->totals()));
        VERIFY_CONTAINS(named<Chart>("Breakdown of the whole run")->accessibleDescription(), "upload");

        m_window->findChild<RunExports *>()->saveReport(m_folder->path("r.html"));
        AWAIT(QFile::exists(m_folder->path("r.html")));
        QVERIFY(readFile(m_folder->path("r.html")).count("data:image/png;base64,iVBOR") >= 3);
    }
};

QTEST_MAIN(TestProfilerPanels)
#include "tst_profilerpanels.moc"
