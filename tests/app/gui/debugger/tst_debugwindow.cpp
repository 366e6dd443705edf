// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/codeeditor.h"
#include "tests/app/gui/windowfixture.h"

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
};

QTEST_MAIN(TestDebugWindow)
#include "tst_debugwindow.moc"
