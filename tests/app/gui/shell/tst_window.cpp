// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/historychart.h"
#include "app/gui/profiler/timelinechart.h"
#include "app/gui/results/bufferimage.h"
#include "engine/base/paths.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::test;

class TestWindow : public WindowFixture
{
    Q_OBJECT

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void typeAnErrorMendItRunAndSeeTheChart()
    {
        start();
        QVERIFY(m_window->windowTitle().contains("CL Workbench"));
        QVERIFY(m_runs.isEmpty());
        replaceText("+ b[i]", "+ zz[i]");
        QPlainTextEdit *editor = m_window->editor().currentEditor();
        const int line = editor->textCursor().blockNumber() + 1;
        AWAIT(problem(1).contains("zz"));
        QCOMPARE(problem(0), QString("vector_add.cl:%1").arg(line));
        VERIFY_CONTAINS(named<QPlainTextEdit>("Build log")->toPlainText(), "undeclared identifier 'zz'");
        QVERIFY(std::ranges::any_of(editor->extraSelections(),
                                    [](const auto &mark) { return mark.cursor.selectedText() == "zz"; }));

        editor->moveCursor(QTextCursor::Start);
        auto *problems = named<QTreeWidget>("Problems");
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualItemRect(problems->topLevelItem(0)).center());
        QCOMPARE(editor->textCursor().blockNumber() + 1, line);

        replaceText("zz", "a");
        AWAIT(problem(0).isEmpty());
        runAndWait();
        VERIFY_CONTAINS(status(), "wrong result");
        VERIFY_CONTAINS(problem(1), "c[0] is");

        replaceText("+ a[i]", "+ b[i]");
        runAndWait();
        VERIFY_CONTAINS(status(), "Vector add · correct");
        auto *chart = named<Chart>("Timing chart");
        QVERIFY(chart->isVisible() && m_window->workspace().show("log")->isVisible() && chart->placeholder().isEmpty());
        const QStringList bars = qSharedPointerCast<QCPAxisTickerText>(chart->yAxis->ticker())->ticks().values();
        QVERIFY(bars.contains("kernel vector_add") && bars.contains("enqueue call (host clock)"));
        AWAIT(m_window->history().entries().size() == 2);
    }

    void timelineZoomsAndHistorySurvives()
    {
        start();
        runAndWait();
        press(Qt::Key_2, Qt::ControlModifier);
        press(Qt::Key_2, Qt::AltModifier);
        auto *timeline = named<TimelineChart>("Timeline");
        QTRY_VERIFY(timeline->hasFocus());
        timeline->replot();
        const double whole = timeline->xAxis->range().size();
        press(Qt::Key_Plus);
        QCOMPARE(timeline->xAxis->range().size(), whole / 2);
        QString hover;
        for (int x = timeline->axisRect()->left(); hover.isEmpty() && x < timeline->width(); ++x)
            hover = timeline->describeAt({x, qRound(timeline->yAxis->coordToPixel(2))});
        VERIFY_CONTAINS(hover, "kernel vector_add, repeat");

        QVERIFY(m_window->close());
        start();
        press(Qt::Key_2, Qt::ControlModifier);
        AWAIT(named<HistoryChart>("History of runs")->entries().size() == 1);
    }

    void launchPanelFollowsTheSignature()
    {
        const QString source =
            m_folder->write("k.cl", "typedef struct { int base; float gain; } P;\n"
                                    "__kernel void k(__global float *out, P p)\n"
                                    "{ out[get_global_id(0)] = p.base + p.gain * get_global_id(0); }");
        start({source});
        QCOMPARE(named<QLineEdit>("Global size")->placeholderText(), "65536");
        runAndWait();
        AWAIT(cell(2) == "3");

        fill("Add", "COUNT 5");
        QVERIFY(m_window->workbench().experiment().parameters.isEmpty());
        fill("Add", "-DCOUNT = 5, SPARE=min(1, 2) out=2 * 3:zero");
        QCOMPARE(m_window->workbench().experiment().parameters, (Entries{{"COUNT", "5"}, {"SPARE", "min(1, 2)"}}));
        QCOMPARE(named<QLineEdit>("out")->accessibleDescription(), "float[6]");
        fill("Add", "SPARE= out=");
        fill("Global size", "COUNT");
        QCOMPARE(named<QLineEdit>("Global size")->accessibleDescription(), "5");
        fill("p.base", "100");
        fill("p.gain", "0.5");
        runAndWait();
        AWAIT(cell(4) == "102");
        QCOMPARE(m_runs.last().buffers[0].shape.count, 5);

        const QString file = m_folder->path("k.clwb");
        QVERIFY(m_window->experiments().saveExperimentAs(file));
        QCOMPARE(Experiment::load(file).steps[0].arguments["p"], "100, 0.5");
        writeFile(file, readFile(file).replace("COUNT = 5", "COUNT = 6  # mine"));
        AWAIT(named<QLineEdit>("COUNT")->text() == "6");
        fill("COUNT", "7");
        press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(readTextFile(file), "COUNT = 7  # mine");
        QVERIFY(!m_window->experiments().isModified());
    }

    void aChangedLaunchMakesTheRunOld()
    {
        start({m_folder->write("k.cl", "__kernel void k(__global int *out) { out[0] = 1; }")});
        runAndWait();
        QVERIFY(!status().contains("before your last edit"));
        fill("Global size", "8");
        VERIFY_CONTAINS(status(), "before your last edit");
        fill("Global size", "");
        press(Qt::Key_F5);
        AWAIT(m_runs.size() == 2 && !status().contains("before your last edit"));
    }

    void buffersThatAreTooLargeToKeepAreNotShown()
    {
        m_folder->write("k.cl", "__kernel void k(__global int *out) { out[get_global_id(0)] = 7; }");
        start({m_folder->write("k.clwb", "format = 1\nrepeat = 1\nbuffers.out = 20000000\n[[steps]]\nglobal = 64")});
        runAndWait();
        AWAIT(cell(0) == "7");
        const ResultBuffer shown = m_runs.last().buffers.value(0);
        std::optional<Outcome> reading;
        const auto runAgainAndRead = [shown](Session &session, const Job &job, const Control &control) {
            session.run(job, control); // as a sweep does
            session.readBuffer(shown, control);
        };
        QVERIFY(m_window->workbench().start({this}, runAgainAndRead,
                                            [&](const Result<> &told) { reading = told.outcome; }));
        AWAIT(reading.has_value());
        QCOMPARE(reading.value_or(Outcome()).findings.value(0).id, "results-gone");

        const auto *table = named<QTableWidget>("Elements of the buffer");
        const auto *failure = table->parentWidget()->findChild<QLabel *>();
        named<QScrollBar>("Position in the buffer")->setValue(1);
        AWAIT(failure->isVisible() && !table->isVisible());
        VERIFY_CONTAINS(failure->text(), "no longer in memory");
        runAndWait();
        AWAIT(cell(0) == "7" && table->isVisible() && !failure->isVisible());
    }

    void aHundredMillionElementsScroll()
    {
        m_folder->write("k.cl", "__kernel void k(__global uchar *out) { out[99999999] = 42; printf(\"hello\"); }");
        start({m_folder->write("k.clwb", "format = 1\nrepeat = 1\nbuffers.out = '10 ** 8:7'\n[[steps]]\nglobal = 1")});
        runAndWait();
        QCOMPARE(named<QPlainTextEdit>("Output of printf")->toPlainText(), "hello");
        auto *views = named<QTabWidget>("Views of the results");
        views->setCurrentIndex(0);
        auto *table = named<QTableWidget>("Elements of the buffer");
        AWAIT(cell(0) == "7");
        QTest::keyClick(table, Qt::Key_End);
        AWAIT(cell(table->rowCount() - 1) == "42");
        QCOMPARE(table->verticalHeaderItem(table->rowCount() - 1)->text(), "99999999");
        views->setCurrentIndex(1);
        const auto *plot = named<Chart>("Plot of the buffer");
        AWAIT(plot->graphCount() > 0 && plot->graph(0)->dataCount() > 1000);
    }

    void savingABareKernelsLaunchAsksForAFile()
    {
        start({m_folder->write("k.cl", "__kernel void k(__global int *out) { out[get_global_id(0)] = 1; }")});
        fill("Global size", "128");
        QTimer::singleShot(0, this, [] {
            if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->accept();
        });
        m_window->experiments().save();
        QCOMPARE(Experiment::load(m_folder->path("k.clwb")).steps[0].global, "128");
    }

    void aCopyOfAnExampleStandsAlone()
    {
        start({bundledPath("kernels/examples/image_blur.clwb")});
        QVERIFY(m_window->editor().saveAs(m_folder->path("mine.cl")));
        QCOMPARE(Experiment::load(m_folder->path("mine.clwb")).buffers["in"], "@test_card.png");
        runAndWait();
        QCOMPARE(m_runs.last().verdict, Verdict::Correct);
        AWAIT(named<BufferImage>("Picture of the buffer")->images().value(0).size() == QSize(384, 256));
    }

    void anEditToAHeaderRebuilds()
    {
        const QString header = m_folder->write("v.h", "#define V 1\n");
        start({m_folder->write("k.cl", "#include \"v.h\"\n__kernel void k(__global int *out) { *out = V; }")});
        writeFile(header, "\n#error on disk\n");
        AWAIT(problem(0) == "v.h:2");
        m_window->open(header);
        replaceText("#error on disk", "#define V 2");
        AWAIT(problem(0).isEmpty());
        runAndWait();
        AWAIT(cell(0) == "2");
    }

    void aCrashOrTimeOutSwitchesOffRunAsIType()
    {
        m_folder->write("k.cl", "__kernel void k(volatile __global int *out) { out[0] = 1; }");
        start({m_folder->write("k.clwb", "format = 1\ntimeout = 0.5\n[[steps]]\nglobal = 1")});
        auto *box = m_window->editor().findChild<QTabWidget *>()->cornerWidget()->findChild<QCheckBox *>();
        box->click();
        replaceText("= 1", "= 5");
        AWAIT(cell(0) == "5");
        replaceText("out[0]", "out[1L << 44]");
        AWAIT(status().contains("crashed"));
        QVERIFY(!box->isChecked());

        box->click();
        replaceText("out[1L << 44]", "while (1) out[0]");
        AWAIT(status().contains("timed out"));
        QVERIFY(!box->isChecked());

        // Errors still show while a kernel runs, and Stop ends it.
        fill("Time limit (s)", "1000");
        press(Qt::Key_F5);
        replaceText("while (1)", "oops");
        AWAIT(problem(1).contains("oops"));
        QVERIFY(m_window->workbench().isBusy());
        press(Qt::Key_F5, Qt::ShiftModifier);
        AWAIT(status().contains(" · stopped"));
        replaceText("oops", " ");
        runAndWait();
        VERIFY_STATUS(m_runs.last().outcome, Status::Ok);
    }

    void devicesAreSearchedAndCompared()
    {
        qputenv("OCL_ICD_VENDORS", "/etc/OpenCL/vendors/pocl.icd");
        qputenv("POCL_DEVICES", "basic pthread");
        start();
        QCOMPARE(named<QComboBox>("Device")->count(), 2);
        press(Qt::Key_4, Qt::ControlModifier);
        QTest::keyClick(named<QComboBox>("Device to show"), Qt::Key_Home);
        QTest::keyClick(named<QComboBox>("Device to compare with"), Qt::Key_End);
        fill("Search the properties", "device name");
        auto *table = named<QTableWidget>("Properties");
        QVERIFY(table->rowCount() > 100 && !table->isRowHidden(0) && table->isRowHidden(1));
        // Newer PoCLs call them cpu-minimal and cpu.
        const QString basic = table->item(0, 1)->text();
        QVERIFY(basic.contains(QRegularExpression("^(basic|cpu-minimal)-")));
        QVERIFY(table->item(0, 2)->text().contains(QRegularExpression("^(pthread|cpu)-(?!minimal)")));

        QTest::keyClick(named<QComboBox>("Device"), Qt::Key_Home);
        runAndWait();
        QCOMPARE(m_runs.last().queues.value(0).device.name, basic);
    }

    void startsWithoutADevice()
    {
        qputenv("OCL_ICD_VENDORS", m_folder->path("").toUtf8());
        start();
        press(Qt::Key_1, Qt::AltModifier);
        QVERIFY(named<QLabel>("State of OpenCL")->isVisible());
        VERIFY_CONTAINS(named<QLabel>("State of OpenCL")->text(), "-1001");
        runAndWait();
        VERIFY_CONTAINS(status(), "no device");
        QCOMPARE(problem(1), "No OpenCL device can be used.");
        followLink("See the cause and its fix in the doctor");
        QCOMPARE(page(), "doctor");
    }
};

QTEST_MAIN(TestWindow)
#include "tst_window.moc"
