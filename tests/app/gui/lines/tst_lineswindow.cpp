// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "app/gui/editor/codeeditor.h"
#include "app/gui/isa/linkedtext.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::test;

class TestLinesWindow : public WindowFixture
{
    Q_OBJECT

    void startSlow()
    {
        m_folder->write("k.cl",
                        "__kernel void k(__global const float *in, __global float *out)\n{\n    int i = "
                        "get_global_id(0);\n    float s = 0;\n"
                        "    for (int r = 0; r < 64; ++r)\n        s += pow(in[i] + r, 1.7f);\n    out[i] = s;\n}\n");
        start({m_folder->write(
            "k.clwb", "format = 1\nbuffers = {in = '256:random', out = 256}\n[[steps]]\nglobal = 256\nlocal = 64")});
        m_window->workbench().setPeaks(DevicePeaks{1e12, 8e12});
    }

    const QMap<int, double> &heat() const { return m_window->editor().editors().first()->heat(); }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void heatAndAdviceBelongToTheTextThatWasProfiled()
    {
        startSlow();
        press(Qt::Key_F4);
        AWAIT(m_runs.size() == 1);
        QCOMPARE(std::ranges::max_element(heat()).key(), 6);
        followLink("Try it on a copy");
        AWAIT(m_window->lineProfiler().tips().value(0).trial.startsWith("Tried on a copy"));
        QVERIFY(!m_window->editor().currentEditor()->document()->isModified());

        replaceText("out[i] = s;", "out[i] = 2 * s;");
        QVERIFY(heat().isEmpty());
        m_window->workspace().show("lines");
        press(Qt::Key_F4);
        AWAIT(m_runs.size() == 2);
        const auto *table = named<QTableWidget>("Work of each line");
        QCOMPARE(table->horizontalHeaderItem(2)->text(), "Before");
        QCOMPARE(table->item(4, 2)->text(), "new");
        QVERIFY(table->item(3, 2)->text().endsWith(u'%'));
        m_window->editor().currentEditor()->undo();
    }

    void assemblyIsLinkedToItsSourceAndFollowsEdits()
    {
        startSlow();
        qobject_cast<QTabWidget *>(m_window->workspace().show("assembly"))->setCurrentIndex(1);
        const auto *assembly = named<LinkedText>("Assembly for the target");
        AWAIT(assembly->toPlainText().contains("7  global_store_dword"));
        const auto *table = named<QTableWidget>("Comparison of targets");
        QCOMPARE(table->item(1, 4)->text(), "0 bytes");
        QVERIFY(named<Chart>("Occupancy chart")->graph(0)->dataCount() == 32);
        auto *source = named<LinkedText>("Source");
        QVERIFY(source->find("out[i] = s"));
        QVERIFY(assembly->cursorForPosition({0, 0}).blockNumber() > 50);

        QPlainTextEdit *editor = m_window->editor().currentEditor();
        QVERIFY(editor->find("out[i] = s;"));
        editor->insertPlainText("__local float t[64]; t[i % 64] = s; barrier(1); out[i] = t[1];");
        AWAIT(table->item(1, 4)->text() == "256 bytes");
        editor->undo();
    }
};

QTEST_MAIN(TestLinesWindow)
#include "tst_lineswindow.moc"
