// SPDX-License-Identifier: GPL-3.0-or-later
// In the window an experiment is as safe as its source, and nothing private leaves it unasked.
#include "app/gui/core/chart.h"
#include "app/gui/profiler/runexports.h"
#include "app/gui/results/resultspanel.h"
#include "tests/app/gui/editor/editorfixture.h"
#include "tests/app/gui/windowfixture.h"

#include <QSignalSpy>

using namespace clwb;
using namespace clwb::test;

class TestExperimentSafety : public WindowFixture
{
    Q_OBJECT

    QString m_path;

    void openExperiment()
    {
        for (const QString &name : QStringList{"k.cl", "in.csv", "k.clwb"})
            m_path = m_folder->write(name, readFile(fixture("cases/overwrite-inputs/" + name)));
        start({m_path});
    }

    QString globalSize() const { return m_window->workbench().experiment().steps.value(0).global; }

    void saveAndAnswer(QMessageBox::StandardButton button)
    {
        bool asked = false;
        onNextDialog<QMessageBox>([&](QMessageBox &box) {
            asked = box.text().contains("Another program has changed k.clwb");
            box.button(button)->click();
        });
        m_window->experiments().save();
        QVERIFY(asked);
    }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void editsInLaunchSurviveACrash()
    {
        openExperiment();
        fill("Global size", "12345");
        start(); // The old window is destroyed without being closed.
        QCOMPARE(globalSize(), "12345");
        QVERIFY(m_window->experiments().isModified());
        m_window->experiments().save();
        VERIFY_CONTAINS(readTextFile(m_path), "global = 12345");
        QVERIFY(QDir(m_folder->path("data/clworkbench/recovery-experiments")).entryList({"*.json"}).isEmpty());
    }

    void discardedEditsStayDiscarded()
    {
        openExperiment();
        fill("Global size", "3");
        onNextDialog<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Discard)->click(); });
        QVERIFY(m_window->close());
        start();
        QCOMPARE(globalSize(), "4");
    }

    void aRemovedFileIsNoticedAndWrittenAgain()
    {
        openExperiment();
        const QSignalSpy told(&m_window->experiments(), &OpenExperiments::failed);
        QFile::remove(m_path);
        AWAIT(!told.isEmpty());
        VERIFY_CONTAINS(told[0][0].toString(), "was removed");
        QVERIFY(m_window->experiments().isModified());
        m_window->experiments().save();
        QCOMPARE(Experiment::load(m_path).buffers.value("in"), "@in.csv");
    }

    void savingOverAnOutsideChangeAsksFirst_data()
    {
        QTest::addColumn<bool>("afterCrash");
        QTest::newRow("at once") << false;
        QTest::newRow("after a crash") << true;
    }

    void savingOverAnOutsideChangeAsksFirst()
    {
        QFETCH(const bool, afterCrash);
        openExperiment();
        fill("Global size", "3");
        if (afterCrash)
            m_window.reset();
        writeFile(m_path, readFile(m_path).replace("P = 1 ", "P = 7 "));
        if (afterCrash)
            start();
        saveAndAnswer(QMessageBox::Cancel);
        QCOMPARE(Experiment::load(m_path).parameters.value("P"), "7");
        saveAndAnswer(QMessageBox::Save);
        QCOMPARE(Experiment::load(m_path).steps.value(0).global, "3");
    }

    void aResultIsNotSavedOverAnInput()
    {
        m_folder->write("k.cl", readFile(fixture("cases/overwrite-inputs/k.cl")));
        const QString input = m_folder->write("in.csv", "1\n2\n");
        start({m_folder->write("k.clwb", "format = 1\n[buffers]\nin = '@in.csv'")});
        runAndWait();
        QVERIFY(std::ranges::any_of(m_window->workspace().show("launch")->findChildren<QLabel *>(), [](QLabel *label) {
            return label->isVisible() && label->text().contains("read in.csv as a table");
        }));
        auto *results = &m_window->workspace().panel<ResultsPanel>();
        results->saveBuffer(input);
        AWAIT(std::ranges::any_of(results->findChildren<QLabel *>(),
                                  [](QLabel *label) { return label->text().contains("not overwritten"); }));
        QCOMPARE(readFile(input), "1\n2\n");
    }

    void aReportAsksAboutFilesFromOutside()
    {
        m_folder->write("key.h", "#define KEY 4410\n");
        start({m_folder->write("own/k.cl", "#include \"../key.h\"\n__kernel void k(__global int *o) { o[0] = KEY; }")});
        runAndWait();
        for (const QMessageBox::StandardButton answer : {QMessageBox::No, QMessageBox::Yes}) {
            const QString path = m_folder->path(QString::number(answer) + ".md");
            QTimer watch;
            watch.callOnTimeout([answer] {
                if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
                    box && box->text().contains("key.h"))
                    box->button(answer)->click();
            });
            watch.start(10);
            m_window->findChild<RunExports *>()->saveReport(path);
            AWAIT(QFile::exists(path));
            QCOMPARE(readFile(path).contains("KEY 4410"), answer == QMessageBox::Yes);
        }
    }

    void aSweepShowsAWrongPointAsWrong()
    {
        m_folder->write("k.cl", "__kernel void k(__global int *out) { out[0] = min(N, 2); }");
        m_folder->write("two.csv", "2");
        start({m_folder->write("k.clwb", "format = 1\nparameters = {N = 2}\nbuffers = {out = 1}\nreference.files.out = "
                                         "'two.csv'\n[[steps]]\nglobal = 1")});
        m_window->workspace().show("sweep");
        fill("Vary: values", "1, 2, 3");
        AWAIT(!m_window->workbench().isBusy());
        auto *chart = named<Chart>("Sweep chart");
        VERIFY_CONTAINS(chart->xAxis->label(), "wrong at 1 of 3 points");
        QCOMPARE(chart->graph()->name(), "wrong result");
        QCOMPARE(chart->graph()->dataMainKey(0), 1);
        VERIFY_CONTAINS(named<QLabel>("Result of the sweep")->text(), "Wrong result, first at 1");

        emit named<QTableWidget>("Points of the sweep")->cellActivated(0, 0);
        QCOMPARE(m_window->workbench().experiment().parameters["N"], "1");
        AWAIT(page() == "editor" && status().contains("wrong result"));
    }
};

QTEST_MAIN(TestExperimentSafety)
#include "tst_experimentsafety.moc"
