// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "app/gui/launch/launchpanel.h"
#include "app/gui/tuner/tunerpage.h"
#include "tests/support/device.h"
#include "tests/support/files.h"

#include <QtWidgets>

#define AWAIT_TUNER(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 90'000)

namespace clwb::test {

class TunerPageTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_folder;
    std::unique_ptr<Workbench> m_workbench;
    std::unique_ptr<TunerPage> m_page;

    template <class Widget>
    Widget *named(const QString &name) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QList<QWidget *> all = m_page->findChildren<QWidget *>();
        const auto found = std::ranges::find_if(
            all, [&](QWidget *widget) { return widget->accessibleName() == name && dynamic_cast<Widget *>(widget); });
        if (found == all.end())
            qFatal("The page has no widget named %s", qPrintable(name));
        return dynamic_cast<Widget *>(*found);
    }

    void click(const QString &name) const { QTest::mouseClick(named<QPushButton>(name), Qt::LeftButton); }
    QTableWidget *parameters() const { return named<QTableWidget>("Parameters to tune"); }
    QString summary() const { return named<QPlainTextEdit>("Result of the search")->toPlainText(); }

    /// Newer PoCLs call them cpu-minimal and cpu.
    static QString kindOf(const Device &device)
    {
        return device.name.contains(QRegularExpression("^(basic|cpu-minimal)")) ? QString("basic") : QString("pthread");
    }

    void chooseDevice(const QString &kind) const
    {
        for (const Device &device : m_workbench->deviceList().devices()) {
            if (kindOf(device) == kind)
                m_workbench->chooseDevice(device.id);
        }
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<Scratch>();
        qputenv("XDG_DATA_HOME", m_folder->path("data").toUtf8());
        qputenv("POCL_DEVICES", "pthread basic");
        m_workbench = std::make_unique<Workbench>();
        m_page = std::make_unique<TunerPage>(*m_workbench);
        m_page->resize(1366, 640);
        m_page->show();
        m_workbench->refreshDevices();
        AWAIT_TUNER(m_workbench->device().has_value());
        chooseDevice("pthread");
        m_workbench->setExperiment(Experiment::load(m_folder->write("k.cl", R"(
            #ifndef FACTOR
            #define FACTOR 2 // Only this value is right.
            #endif
            __kernel void k(__global const float *a, __global float *b) { b[get_global_id(0)] = FACTOR * a[get_global_id(0)]; })")));
        AWAIT_TUNER(parameters()->rowCount() == 3);
    }

    void cleanup()
    {
        m_page.reset();
        m_workbench.reset();
    }

    void aSearchIsPausedResumedAndApplied()
    {
        QCOMPARE(parameters()->item(0, 0)->text(), "@local");
        QCOMPARE(parameters()->item(1, 1)->text(), "2, 1, 4, 8");
        parameters()->item(0, 1)->setText("16..64*2");
        parameters()->item(1, 1)->setText("2, 4");
        parameters()->item(2, 0)->setText("UNUSED");
        parameters()->item(2, 1)->setText("1..3");
        named<QPlainTextEdit>("Constraints")->setPlainText("UNUSED != 2");
        QCOMPARE(m_workbench->experiment().tuning.parameters.size(), 3);
        connect(m_workbench.get(), &Workbench::progressed, this, [this] { click("Tune"); }, Qt::SingleShotConnection);
        click("Tune");
        AWAIT_TUNER(!m_workbench->isBusy());
        QCOMPARE(named<QPushButton>("Tune")->text(), "Resume");
        const qsizetype before = m_page->result().trials.size();
        click("Tune");
        AWAIT_TUNER(!m_workbench->isBusy());
        QVERIFY(before > 0 && m_page->result().reused == before);
        VERIFY_CONTAINS(summary(), "Tried 12 (correct: 6, wrong result: 6)");

        QCOMPARE(named<Chart>("Best so far")->graph(1)->dataCount(), 6);
        QVERIFY(named<Chart>("Importance of the parameters")->placeholder().isEmpty());
        for (const auto &[box, name] : {std::pair(named<QComboBox>("Heat map x axis"), QString("FACTOR")),
                                        {named<QComboBox>("Heat map y axis"), "@local"}}) {
            box->setCurrentText(name);
            emit box->activated(box->currentIndex());
        }
        QCOMPARE(named<Chart>("Heat map")->graph(0)->dataCount(), 3);
        const QCPGraph *winner = named<Chart>("Heat map")->graph(1);
        QCOMPARE(winner->dataCount(), 1);
        QCOMPARE(winner->dataMainKey(0), 0);
        QCOMPARE(16 << qRound(winner->dataMainValue(0)), m_page->result().finalists.value(0).values["@local"].toInt());
        auto *table = named<QTableView>("Tries of the tuner");
        table->sortByColumn(2, Qt::DescendingOrder);
        QCOMPARE(table->model()->index(0, 1).data(), "wrong result");
        VERIFY_CONTAINS(table->model()->index(0, 6).data().toString(), "should be");

        named<QPushButton>("Export")->menu()->actions()[0]->trigger();
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "-DFACTOR=2");
        click("Apply");
        const Entries best = m_page->result().finalists.value(0).values;
        QCOMPARE(m_workbench->experiment().steps.value(0).local, best["@local"]);
        QCOMPARE(m_workbench->experiment().tuned.values(), QList{best});
        QVERIFY(named<QPushButton>("Use This Device's Best")->isEnabled());
        table->sortByColumn(2, Qt::AscendingOrder);
        QCOMPARE(table->model()->index(0, 1).data(), "winner");

        const Experiment tuned = m_workbench->experiment();
        m_workbench->setExperiment(Experiment::load(m_folder->write("other.cl", "__kernel void other() {}")));
        QCOMPARE(summary(), "");
        m_workbench->setExperiment(tuned);
        VERIFY_CONTAINS(summary(), "Tried 12");
    }

    void aSliderRebuildsAndTimesAndDevicesKeepTheirValues()
    {
        named<QTabWidget>("Ways to tune")->setCurrentIndex(1);
        auto *result = named<QLabel>("Result of tuning by hand");
        QCOMPARE(named<QComboBox>("Value of FACTOR")->currentText(), "2");
        QTest::keyClick(named<QSlider>("Slider of FACTOR"), Qt::Key_Right);
        QTest::keyClick(named<QSlider>("Slider of FACTOR"), Qt::Key_Right); // while the first still runs
        AWAIT_TUNER(result->text().contains("FACTOR=8"));
        VERIFY_CONTAINS(result->text(), "by events");

        const LaunchPanel launch(*m_workbench);
        Experiment experiment = m_workbench->experiment();
        for (const Device &device : m_workbench->deviceList().devices())
            experiment.tuned[device.name] = {{"FACTOR", QString::number(kindOf(device) == "basic" ? 1 : 8)}};
        m_workbench->setExperiment(experiment);
        chooseDevice("basic");
        QCOMPARE(named<QComboBox>("Value of FACTOR")->currentText(), "1");
    }

    void resultsAreOpenedAndMistakesAreNamed()
    {
        m_page->openResults(fixture("formats/results-v1.json"));
        AWAIT_TUNER(summary().contains("Best: MODE=0"));
        QVERIFY(!named<QPushButton>("Apply")->isEnabled());
        named<QPlainTextEdit>("Constraints")->setPlainText("FACTOR < LIMIT");
        click("Tune");
        AWAIT_TUNER(!m_workbench->isBusy());
        VERIFY_CONTAINS(summary(), "uses LIMIT");
    }
};

} // namespace clwb::test

QTEST_MAIN(clwb::test::TunerPageTest)
#include "tst_tunerpage.moc"
