// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "app/gui/editor/codeeditor.h"
#include "app/gui/results/bufferimage.h"
#include "tests/app/gui/windowfixture.h"
#include "tests/support/bench.h"

using namespace clwb;
using namespace clwb::test;

class TestDebugWindow : public WindowFixture
{
    Q_OBJECT

    int line() const { return m_window->editor().currentEditor()->textCursor().blockNumber() + 1; }
    bool isStopped() const { return m_window->debugger().trace() && !m_window->workbench().isBusy(); }
    QString workItem() const { return named<QLineEdit>("Work-item")->text(); }

    QTreeWidgetItem *row(const QString &start) const
    {
        return named<QTreeWidget>("Values at this step")
            ->findItems(start, Qt::MatchStartsWith | Qt::MatchCaseSensitive | Qt::MatchRecursive)
            .value(0);
    }

    QString valueOf(const QString &name) const
    {
        const QTreeWidgetItem *found =
            named<QTreeWidget>("Values at this step")->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
        return found ? found->text(1) : QString();
    }

    void choose(const QString &start) const
    {
        QVERIFY(row(start));
        emit named<QTreeWidget>("Values at this step")->itemActivated(row(start), 0);
        QCoreApplication::processEvents();
    }

    void startSquares()
    {
        m_folder->write("k.cl", "int square(int v)\n{\n    return v * v;\n}\n__kernel void k(__global int *out)\n{\n"
                                "    int i = get_global_id(0), sum = 0;\n    for (int r = 0; r < i % 4; ++r)\n"
                                "        sum += square(r + i);\n    out[i + 1] = sum;\n}\n");
        start({m_folder->write("k.clwb", "format = 1\nbuffers.out = 1024\n[[steps]]\nglobal = 1024\nlocal = 16")});
    }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void stopsAtAConditionAndStepsBothWays()
    {
        startSquares();
        m_window->editor().editors().first()->setBreakpoint(9, "i > 700 && r == 2");
        press(Qt::Key_F8);
        AWAIT(isStopped() && line() == 9);
        QCOMPARE(workItem(), "703");
        QCOMPARE(valueOf("sum"), QString::number(703 * 703 + 704 * 704));

        press(Qt::Key_F12);
        QCOMPARE(valueOf("v"), "705");
        QVERIFY(row("Call stack"));
        press(Qt::Key_F12, Qt::ShiftModifier);
        QCOMPARE(line(), 8);
        press(Qt::Key_F10, Qt::ControlModifier);
        QCOMPARE(line(), 9);

        const auto *group = named<QTableWidget>("Values across the group");
        fill("Watch", "i");
        QCOMPARE(group->item(0, 3)->text(), "691");
        QCOMPARE(group->item(0, 2)->text(), "");
        fill("Watch", "i / 2 + r");
        AWAIT(group->item(0, 3)->text() == "347");
        fill("Work-item", "7");
        AWAIT(isStopped() && valueOf("i") == "7");

        replaceText("v * v", "v");
        QVERIFY(!m_window->debugger().isActive() && named<QWidget>("Global size")->isVisible());
    }

    void aBreakpointOnABraceStopsAtTheNextStatement()
    {
        startSquares();
        m_window->editor().editors().first()->toggleBreakpoint(2);
        press(Qt::Key_F8);
        AWAIT(isStopped() && line() == 3);
        QCOMPARE(workItem(), "1");
    }

    void aRaceOpensInTheRoundThatHasIt()
    {
        m_folder->write("k.cl",
                        "__kernel void k(__global int *out)\n{\n    __local int t[8];\n    int l = get_local_id(0), "
                        "sum = 0;\n    t[l] = l;\n"
                        "    barrier(CLK_LOCAL_MEM_FENCE);\n    for (int r = 0; r < 3; ++r) {\n        sum += t[(l + "
                        "7) % 8];\n        sum += t[l];\n"
                        "        barrier(CLK_LOCAL_MEM_FENCE);\n        t[l] = sum;\n    }\n    out[l] = sum;\n}\n");
        start({m_folder->write("k.clwb", "format = 1\nbuffers.out = 8\n[[steps]]\nglobal = 8\nlocal = 8")});
        press(Qt::Key_F7);
        AWAIT(m_runs.size() == 1);
        QCOMPARE(std::ranges::count(m_runs[0].outcome.findings, 9, &Finding::line), 0); // Only its owner writes t[l].
        followLink("Debug this work-item");
        AWAIT(isStopped() && line() == 8);
        QCOMPARE(valueOf("r"), "1");
    }

    void aTimeOutLeadsToItsLoop()
    {
        SKIP_UNLESS_CPU(Bench().device);
        m_folder->write("k.cl", "__kernel void k(volatile __global int *out)\n{\n    int i = get_global_id(0);\n"
                                "    while (i == 37 && out[i] == 0)\n        out[0] = 1;\n}\n");
        start({m_folder->write("k.clwb",
                               "format = 1\ntimeout = 1\nbuffers.out = '64:zero'\n[[steps]]\nglobal = 64\nlocal = 8")});
        runAndWait();
        followLink("Debug the loop that does not end");
        AWAIT(isStopped() && line() == 4);
        QCOMPARE(workItem(), "37");
    }

    void aFaultOpensAtItsAccess()
    {
        startSquares();
        press(Qt::Key_F7);
        AWAIT(m_runs.size() == 1);
        followLink("Debug this work-item");
        AWAIT(isStopped() && line() == 10);
        QCOMPARE(workItem(), "1023");
        QVERIFY(row("out[1024] is out of bounds"));
    }

    void aFailingInputLeadsBackAcrossLaunches()
    {
        start({fixture("cases/scan-one-size/scan.clwb")});
        press(Qt::Key_F7, Qt::ShiftModifier);
        AWAIT(m_runs.size() == 1);
        QCOMPARE(m_window->workbench().experiment().parameters["N"], "1");
        AWAIT(isStopped());
        m_window->debugger().end();
        fill("N", "129");
        runAndWait();
        followLink("Why this value?");
        AWAIT(isStopped() && line() == 37);
        QVERIFY(row("Writes of out[128]"));
        choose("carry[1] = 0");
        AWAIT(row("No kernel writes carry[1]"));
        m_window->debugger().follow({1, 0}, {m_window->editor().currentPath(), 31});
        AWAIT(isStopped() && valueOf("blocks") == "1");
    }

    void wrongElementsStandBesideTheExpectedOnes()
    {
        m_folder->write("k.cl", "#define HERE (get_global_id(1) * 2048 + get_global_id(0))\n"
                                "__kernel void k(__global int *out) { out[HERE] = HERE + (get_global_id(1) == 5 && "
                                "HERE % 1000 == 1) * 3; }\n"
                                "__kernel void right(__global int *out) { out[HERE] = HERE; }");
        start({m_folder->write("k.clwb", "format = 1\nbuffers.out = '2048x16'\nreference.kernel = 'right'\n"
                                         "[[steps]]\nkernel = 'k'\nglobal = '2048, 16'")});
        runAndWait();
        VERIFY_CONTAINS(outcomeText(m_runs[0].outcome), "All wrong elements are in row 5.");
        auto *picture = named<BufferImage>("Picture of the buffer");
        AWAIT(picture->images().size() == 3);
        // Each pixel stands for 4 × 4 elements, and the wrong one is not the first of them.
        QCOMPARE(qAlpha(picture->images()[2].pixel(761 / 4, 1)), 255);
        QCOMPARE(qAlpha(picture->images()[2].pixel(761 / 4, 0)), 0);

        auto *views = named<QTabWidget>("Views of the results");
        views->setCurrentIndex(1);
        AWAIT(named<Chart>("Plot of the buffer")->graphCount() == 3);
        QCOMPARE(named<Chart>("Plot of the buffer")->graph(2)->data()->at(1)->key, 12001);
        views->setCurrentIndex(0);
        AWAIT(cell(0) == "11004");
        QCOMPARE(cell(0, 1) + cell(0, 2) + cell(1, 2), "11001+3");
        for (const QString &next : QStringList{"12004", "11004"}) {
            QTest::mouseClick(named<QAbstractButton>("Go to the next wrong element"), Qt::LeftButton);
            AWAIT(cell(0) == next);
        }
        emit named<QTableWidget>("Elements of the buffer")->cellActivated(0, 0);
        AWAIT(isStopped() && workItem() == "761, 5");
    }

    void aLongRunIsSteppedInWindows()
    {
        m_folder->write(
            "k.cl", "__kernel void k(__global int *out)\n{\n    int sum = 0;\n    for (int r = 0; r < 300000; ++r)\n"
                    "        sum += get_global_id(0);\n    out[get_global_id(0)] = sum;\n}\n");
        start({m_folder->write("k.clwb", "format = 1\nbuffers.out = 4\n[[steps]]\nglobal = 4\nlocal = 2")});
        m_window->editor().editors().first()->setBreakpoint(5, "get_global_id(0) == 3 && r % 250000 == 7");
        press(Qt::Key_F8);
        AWAIT(isStopped() && valueOf("sum") == "21");
        press(Qt::Key_F8);
        AWAIT(isStopped() && valueOf("sum") == "750021");
        VERIFY_CONTAINS(named<QLabel>("State of the debugger")->text().remove(u','), "Step 500018 of over");
        fill("Watch", "sum");
        const auto *group = named<QTableWidget>("Values across the group");
        QCOMPARE(group->item(0, 0)->text(), "…");
        choose("Record it up to this step");
        AWAIT(isStopped() && group->item(0, 0)->text() == "500014");
        press(Qt::Key_F8, Qt::ShiftModifier);
        AWAIT(isStopped() && valueOf("sum") == "21");
    }

    void thePinnedKernelIsTheReferenceOfASearch()
    {
        m_folder->write(
            "k.cl",
            "__kernel void k(__global const float *in, __global float *out, int n)\n{\n    float most = in[0];\n"
            "    for (int i = 0; i < n; ++i)\n        most = fmax(most, in[i]);\n    out[0] = most;\n}\n");
        start({m_folder->write(
            "k.clwb",
            "format = 1\nbuffers = {in = '64:random(-1, 1)', out = 1}\n[[steps]]\nglobal = 1\narguments.n = 64")});
        runAndWait();
        AWAIT(!m_window->history().entries().isEmpty());
        m_window->history().pin(m_window->history().entries()[0].id);
        AWAIT(m_window->history().baseline());
        replaceText("= in[0]", "= 0");
        press(Qt::Key_F7, Qt::ShiftModifier);
        AWAIT(isStopped() && line() == 6);
        QCOMPARE(valueOf("most"), "0");
        QVERIFY(m_window->workbench().experiment().seed >= 1000 &&
                m_window->workbench().experiment().reference.isEmpty());
        m_window->editor().currentEditor()->undo();
    }
};

QTEST_MAIN(TestDebugWindow)
#include "tst_debugwindow.moc"
