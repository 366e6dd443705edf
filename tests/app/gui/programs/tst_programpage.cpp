// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/programs/programpage.h"
#include "app/gui/programs/recordingshelf.h"
#include "tests/app/gui/windowfixture.h"

#include <QMessageBox>

using namespace clwb;
using namespace clwb::test;

class TestProgramPage : public WindowFixture
{
    Q_OBJECT

    static void chooseTab(QTabWidget *tabs, const QString &title)
    {
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index) == title)
                tabs->setCurrentIndex(index);
        }
        QCOMPARE(tabs->tabText(tabs->currentIndex()), title);
    }

    void begin(const QString &way)
    {
        m_window->workspace().show("program");
        AWAIT(!m_window->workbench().isBusy());
        fill("Program and arguments",
             QString(R"("%1/recording_subject" %2)").arg(QCoreApplication::applicationDirPath(), way));
    }

    void record(const QString &way)
    {
        const qsizetype before = m_runs.size();
        begin(way);
        AWAIT(m_runs.size() > before);
    }

    QString state() const { return named<QLabel>("State of the recording")->text(); }
    QString findings() const { return named<QTextBrowser>("Findings of the program")->toPlainText(); }
    QString output() const { return named<QPlainTextEdit>("Output of the program")->toPlainText(); }

    int rowOf(const QString &table, const QString &text) const
    {
        const QList<QTableWidgetItem *> items = named<QTableWidget>(table)->findItems(text, Qt::MatchExactly);
        return items.isEmpty() ? -1 : items.first()->row();
    }

private slots:
    void init()
    {
        setUp();
        start();
    }

    void cleanup() { tearDown(); }

    void recordsComparesAndLiftsALaunch()
    {
        record("round-trips");
        VERIFY_CONTAINS(findings(), "Round trips waste time");
        VERIFY_CONTAINS(findings(), "libpocl");
        record("tidy");
        VERIFY_CONTAINS(state(), "exit status 0");
        VERIFY_CONTAINS(output(), "sum 16793600.0");
        QCOMPARE(m_runs.last().commands.size(), 8);
        QVERIFY(rowOf("Calls by name", "clBuildProgram") >= 0);
        QVERIFY(rowOf("Calls in order", "clEnqueueReadBuffer") > rowOf("Calls in order", "clCreateKernel"));
        VERIFY_CONTAINS(named<QPlainTextEdit>("Options, log and source")->toPlainText(), "-DUNUSED=1");

        chooseTab(named<QTabWidget>("The recording"), "Compare");
        AWAIT(rowOf("Comparison of the recordings", "scale") >= 0);

        chooseTab(named<QTabWidget>("The recording"), "Kernels");
        named<QTableWidget>("Kernels of the program")->selectRow(rowOf("Kernels of the program", "grow"));
        QCOMPARE(named<QSpinBox>("Number of the launch")->maximum(), 5);
        named<QSpinBox>("Number of the launch")->setValue(4);
        QTest::mouseClick(named<QPushButton>("Capture and Open in the Editor"), Qt::LeftButton);
        AWAIT(m_window->workbench().experiment().path.endsWith("grow_4/grow.clwb"));
        QCOMPARE(page(), "editor");
        runAndWait();
        QCOMPARE(m_runs.last().verdict, Verdict::Correct);
        fill("Go to index", "10");
        AWAIT(cell(0) == "24");

        m_window->editor().currentEditor()->find("+= 1.0f");
        m_window->editor().currentEditor()->insertPlainText("+= 0.5f + 0.5f");
        m_window->workspace().show("program");
        AWAIT(!m_window->workbench().isBusy());
        QTest::mouseClick(named<QPushButton>("Run its program with the open kernel"), Qt::LeftButton);
        AWAIT(findings().contains("gets the same results"));
        VERIFY_CONTAINS(findings(), "+= 0.5f + 0.5f");
    }

    void checksAProgram()
    {
        m_window->workspace().show("program");
        AWAIT(!m_window->workbench().isBusy());
        fill("Program and arguments",
             QString(R"("%1/recording_subject" races-later)").arg(QCoreApplication::applicationDirPath()));
        AWAIT(state().contains("not checked") && !m_window->workbench().isBusy());
        QTest::mouseClick(named<QPushButton>("Check the program"), Qt::LeftButton);
        AWAIT(state().contains("faults found"));
        VERIFY_CONTAINS(findings(), "launch 1 of shift");
    }

    void warnsOfACaptureOverTheEditor()
    {
        record("repeats");
        chooseTab(named<QTabWidget>("The recording"), "Kernels");
        named<QSpinBox>("Number of the launch")->setValue(2);
        QTest::mouseClick(named<QPushButton>("Capture and Open in the Editor"), Qt::LeftButton);
        AWAIT(m_window->findChild<QMessageBox *>() != nullptr);
        VERIFY_CONTAINS(m_window->findChild<QMessageBox *>()->text(), "left its buffers as they were");
        QVERIFY(m_window->workbench().experiment().path.endsWith("scale_2/scale.clwb"));
        m_window->findChild<QMessageBox *>()->accept();
    }

    void stopsAProgramAndShowsWhatItDid()
    {
        begin("endless");
        AWAIT(output().contains("sum"));
        QVERIFY(m_window->workbench().isBusy());
        QTest::mouseClick(named<QPushButton>("Stop the program"), Qt::LeftButton);
        AWAIT(state().contains("stopped after"));
        QVERIFY(rowOf("Kernels of the program", "grow") >= 0);
    }

    void saysWhatCannotBeDone()
    {
        record("careless");
        QVERIFY(rowOf("Failed calls", "CL_INVALID_KERNEL_NAME") >= 0);
        fill("Program and arguments", "<b>no-such-program");
        AWAIT(state().contains("<b>no-such-program is not on the PATH"));
        m_window->findChild<ProgramPage *>()->openRecording(m_folder->path("nowhere"));
        AWAIT(state().contains("holds no recording"));
        m_window->findChild<ProgramPage *>()->openRecording(fixture("formats/recording-v1"));
        AWAIT(rowOf("Kernels of the program", "scale") >= 0);
    }

    void keepsTheNewestRecordings()
    {
        for (int each = 1; each <= 22; ++each)
            m_folder->write(QString("data/clworkbench/recordings/%1/program.json").arg(each),
                            QString(R"({"clwbRecording": 1, "command": ["x"], "startedMs": %1})").arg(each).toUtf8());
        const QString foreign =
            m_folder->write("data/clworkbench/recordings/newer/program.json", R"({"clwbRecording": 9})");
        makeRoomForRecording({});
        QCOMPARE(shelvedRecordings().size(), 19);
        QCOMPARE(shelvedRecordings().last().run.startedMs, 4);
        QVERIFY(QFile::exists(foreign));
    }
};

QTEST_MAIN(TestProgramPage)
#include "tst_programpage.moc"
