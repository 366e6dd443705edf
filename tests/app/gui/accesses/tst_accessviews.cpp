// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/accessview.h"
#include "app/gui/accesses/codeview.h"
#include "app/gui/accesses/hostcallsview.h"
#include "app/gui/accesses/marks.h"
#include "app/gui/accesses/memorymap.h"
#include "app/gui/accesses/player.h"
#include "app/gui/accesses/rangeview.h"
#include "app/gui/core/chart.h"
#include "engine/tools/accesses/accessfile.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::inside;
using namespace clwb::test;

class TestAccessViews : public WindowFixture
{
    Q_OBJECT

    void startInside(const QByteArray &steps)
    {
        m_folder->write("k.cl", "__kernel void k(__global int *x)\n{\n    x[get_global_id(0)] = 7;\n}\n");
        start({m_folder->write("k.clwb", "format = 1\n[buffers]\nx = 65536\n" + steps)});
    }

    QString label(const QString &name) const { return named<QLabel>(name)->text(); }
    void click(const QString &name) const { QTest::mouseClick(named<QAbstractButton>(name), Qt::LeftButton); }
    Playhead *playhead() const { return m_window->findChild<Playhead *>(); }
    void pressInPlayer(Qt::Key key) const { QTest::keyClick(named<QWidget>("Steps of the group"), key); }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    // The sample is a transpose of 16 × 16 in groups of 8 × 8.
    void playsASavedRecording()
    {
        startInside({});
        m_window->open(m_folder->write("not.accesses", "text"));
        AWAIT(m_window->findChild<QMessageBox *>());
        VERIFY_CONTAINS(m_window->findChild<QMessageBox *>()->text(), "not a recording");
        delete m_window->findChild<QMessageBox *>();
        m_window->open(fixture("formats/accesses-v1.accesses"));
        AWAIT(playhead() && named<MemoryMap>("Map of memory")->isVisible());
        VERIFY_CONTAINS(label("This step"), "Access 1 of 5, barriers passed: 0. Line 19 reads in.");
        VERIFY_CONTAINS(label("Cost of the warp's request"), "Coalesced. Transactions: 4");

        auto *map = named<MemoryMap>("Map of memory");
        const Element tile{1, 9 * 6 + 1}; // written by work-item 49, and read by 14
        const auto colourOfTile = [&] {
            return map->viewport()->grab().toImage().pixelColor(map->cellOf(tile).topLeft());
        };
        QVERIFY(colourOfTile() != itemColor(49, 64));
        click("Step");
        QCOMPARE(colourOfTile(), itemColor(49, 64));
        click("Forward to the next barrier");
        QCOMPARE(named<CodeView>("Source of the recording")->markedLine(), 20);
        pressInPlayer(Qt::Key_Right);
        VERIFY_CONTAINS(label("This step"), "barriers passed: 1. Line 22 reads tile.");
        named<QComboBox>("Banks")->setCurrentText("4");
        VERIFY_CONTAINS(label("Cost of the warp's request"), "Passes: 8");

        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->cellOf(tile).center());
        auto *visits = named<QTableWidget>("Accesses to the element");
        VERIFY_CONTAINS(label("Chosen element"), "tile[6][1]");
        QCOMPARE(visits->item(0, 1)->text() + visits->item(0, 2)->text() + visits->item(1, 1)->text(),
                 "(1, 6)19(6, 1)");
        QTest::mouseClick(visits->viewport(), Qt::LeftButton, {}, visits->visualItemRect(visits->item(0, 0)).center());
        QCOMPARE(playhead()->position().step, 1);
        QCOMPARE(playhead()->warp(), 1);

        auto *range = named<RangeView>("NDRange");
        QTest::mouseClick(range, Qt::LeftButton, {}, range->groupBox(1).center().toPoint());
        VERIFY_CONTAINS(range->describeAt(range->itemBox(10).center()),
                        "get_global_id = (10, 1)\nget_local_id = (2, 1)\nget_group_id = (1, 0)");

        named<QComboBox>("Steps per second")->setCurrentIndex(3);
        click("Play or pause");
        AWAIT((playhead()->position() == Position{0, 3, 4}));
    }

    void showsARecordingWithoutItsSourceInAWindow()
    {
        AccessRecording recording = loadAccesses(fixture("formats/accesses-v1.accesses"));
        recording.dropSourceTexts();
        const std::unique_ptr<QWidget> window(showAccesses(nullptr, recording));
        QVERIFY(QTest::qWaitForWindowExposed(window.get()));
        QVERIFY(!window->findChild<CodeView *>());
        QVERIFY(!window->findChild<MemoryMap *>()->cellOf({0, 0}).isEmpty());
    }

    void theMapAndTheDebuggerFollowEachOther()
    {
        m_folder->write("k.cl",
                        "__kernel void k(__global int *x)\n{\n    int i = get_global_id(0);\n    x[i] = 7 + i;\n"
                        "    if (i % 2)\n        x[i] *= 2;\n}\n");
        start({m_folder->write("k.clwb", "format = 1\nbuffers.x = 65536\n[[steps]]\nglobal = 65536\nlocal = 256\n")});
        const auto line = [this] { return m_window->editor().currentEditor()->textCursor().blockNumber() + 1; };
        m_window->workspace().show("inside");
        AWAIT(playhead());
        VERIFY_CONTAINS(label("This step"), "Line 4 writes x.");
        click("Step");
        QCOMPARE(line(), 6);
        QCOMPARE(named<QLineEdit>("Work-item")->text(), "1");
        click("Step");
        QCOMPARE(named<MemoryMap>("Map of memory")->valueOf({0, 3}), "20");
        m_window->debugger().move(Debugger::Move::Over, false);
        QCOMPARE(line(), 5);
        QCOMPARE(named<MemoryMap>("Map of memory")->valueOf({0, 3}), "10");

        auto *range = named<RangeView>("NDRange");
        named<QTabWidget>("Tables of accesses")->setCurrentWidget(range);
        const QPoint place = range->groupBox(100).center().toPoint();
        VERIFY_CONTAINS(range->describeAt(place), "Double-click");
        QTest::mouseDClick(range, Qt::LeftButton, {}, place);
        AWAIT(playhead()->group().number == 100);
        QCOMPARE(named<QLineEdit>("Work-item")->text(), "25601");
        QVERIFY(!named<MemoryMap>("Map of memory")->cellOf({0, 25'600}).isEmpty());
    }

    void tiesHostCallsToTheTimeline()
    {
        startInside("[[steps]]\nglobal = 64\nrepeat = 3\n[[steps]]\nkernel = 'k'\nglobal = 65536\n");
        m_window->workspace().show("host");
        auto *view = m_window->findChild<HostCallsView *>();
        auto *code = named<CodeView>("Host calls");
        const auto markedText = [&] { return code->document()->findBlockByNumber(code->markedLine() - 1).text(); };
        AWAIT(markedText().contains("clEnqueueNDRangeKernel"));
        press(Qt::Key_F5);
        AWAIT(view->markedCommands().size() == 3);
        VERIFY_CONTAINS(label("Times of the call"), "by events. One repeat, not checked.");

        QVERIFY(code->find("clEnqueueReadBuffer"));
        QTest::keyClick(code, Qt::Key_Return);
        QCOMPARE(view->markedCommands().value(0).kind, CommandKind::Read);

        // The second step's launch, with the chart zoomed to it.
        auto *chart = named<Chart>("Timeline of the host calls");
        chart->replot();
        chart->xAxis->scaleRange(0.001, chart->xAxis->pixelToCoord(view->placeOf(4).x()));
        chart->replot();
        QTest::mouseClick(chart, Qt::LeftButton, {}, view->placeOf(4));
        VERIFY_CONTAINS(markedText(), "&events[3]");
        named<QComboBox>("Language of the host calls")->setCurrentText("C++");
        VERIFY_CONTAINS(markedText(), "queue.enqueueNDRangeKernel(kernel, cl::NullRange, global, cl::NullRange, "
                                      "nullptr, &events.emplace_back());");

        const qint64 end = view->markedCommands().value(0).end;
        QVERIFY(end > 0);
        m_window->workbench().showRecord({.title = "An imported trace", .kind = RunKind::Trace});
        QCOMPARE(view->markedCommands().value(0).end, end);
    }
};

QTEST_MAIN(TestAccessViews)
#include "tst_accessviews.moc"
