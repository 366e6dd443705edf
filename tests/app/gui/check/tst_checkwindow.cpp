// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::test;

class TestCheckWindow : public WindowFixture
{
    Q_OBJECT

    bool isMarked(const QString &text) const
    {
        return std::ranges::any_of(m_window->editor().currentEditor()->extraSelections(),
                                   [&](const auto &mark) { return mark.cursor.selectedText().contains(text); });
    }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void checkMarksTheLineOnceAndPassesTheMendedKernel()
    {
        m_folder->write("k.cl", readFile(fixture("mistakes/divergent_barrier.cl")));
        start({m_folder->write("k.clwb", "format = 1\n[[steps]]\nglobal = 64\nlocal = 64\narguments = { n = 40 }\n")});
        auto *problems = named<QTreeWidget>("Problems");
        AWAIT(problem(1).contains("may make some work-items"));
        QVERIFY(isMarked("return") || isMarked("if ("));
        press(Qt::Key_F7);
        AWAIT(m_runs.size() == 1);
        VERIFY_CONTAINS(status(), "check failed");
        QCOMPARE(problem(0), "k.cl:10");
        VERIFY_CONTAINS(problem(1), "only 40 of 64");
        QCOMPARE(problems->topLevelItemCount(), 2); // and what was covered
        QVERIFY(isMarked("barrier("));

        replaceText("return;", ";");
        AWAIT(problem(1).contains("Before the last edit"));
        AWAIT(!isMarked("barrier("));
        press(Qt::Key_F7);
        AWAIT(m_runs.size() == 2);
        VERIFY_CONTAINS(status(), "Check found no fault");
        VERIFY_CONTAINS(problem(1), "watched every work-item");
        QVERIFY(!named<Chart>("Timing chart")->placeholder().isEmpty());
    }

    void rooflinePlacesTheKernelAndSaysHow()
    {
        m_folder->write("k.cl", "__kernel void k(__global float *x) { x[get_global_id(0)] *= 3; }");
        const QByteArray steps = "[buffers]\nx = 4096\n[[steps]]\nglobal = 4096\n";
        start({m_folder->write("k.clwb", "format = 1\n" + steps)});
        Workbench &workbench = m_window->workbench();
        workbench.setPeaks({});
        m_window->workspace().show("roofline");
        auto *chart = named<Chart>("Roofline chart");
        auto *reading = named<QLabel>("Roofline summary");
        QVERIFY(!chart->placeholder().isEmpty());
        // The test answers in place of the measurement.
        disconnect(&workbench, &Workbench::peaksWanted, nullptr, nullptr);
        connect(&workbench, &Workbench::peaksWanted, this, [&] { workbench.setPeaks(DevicePeaks{1e12, 8e12}); });
        named<QPushButton>("Measure Peaks")->click();
        QVERIFY(chart->placeholder().isEmpty());
        QCOMPARE(chart->graph(0)->data()->at(1)->key, 8);

        runAndWait();
        AWAIT(chart->graphCount() == 2);
        QCOMPARE(chart->graph(1)->data()->at(0)->key, 0.125);
        VERIFY_CONTAINS(reading->text(), "counted");
        VERIFY_CONTAINS(reading->text(), "of the memory bandwidth limit");

        Experiment given = workbench.experiment();
        given.bytes = "100";
        given.operations = "1600";
        workbench.setExperiment(given);
        runAndWait();
        QCOMPARE(chart->graph(1)->data()->at(0)->key, 16);
        VERIFY_CONTAINS(reading->text(), "from the experiment");
        VERIFY_CONTAINS(reading->text(), "of the arithmetic peak");
    }
};

QTEST_MAIN(TestCheckWindow)
#include "tst_checkwindow.moc"
