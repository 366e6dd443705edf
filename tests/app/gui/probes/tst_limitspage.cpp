// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;

class TestLimitsPage : public test::WindowFixture
{
    Q_OBJECT

    Workbench &workbench() const { return m_window->workbench(); }

    void click(const QString &text) const
    {
        const auto buttons = m_window->findChildren<QAbstractButton *>();
        const auto found = std::ranges::find_if(
            buttons, [&](QAbstractButton *button) { return button->text() == text && button->isVisible(); });
        QVERIFY2(found != buttons.end(), qPrintable(text));
        QTest::mouseClick(*found, Qt::LeftButton);
    }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void peaksAreMeasuredOnDemandAndRemembered()
    {
        qputenv("POCL_DEVICES", "pthread basic");
        start();
        QVERIFY(!workbench().peaks());
        workbench().run();
        emit workbench().peaksWanted(); // waits for the run
        QTRY_VERIFY_WITH_TIMEOUT(workbench().peaks() || m_runs.size() > 1, 240'000);
        QVERIFY2(workbench().peaks(), qPrintable(status()));
        const double bandwidth = workbench().peaks()->bytesPerSecond;

        start();
        QVERIFY(workbench().peaks());
        QCOMPARE(workbench().peaks()->bytesPerSecond, bandwidth);
        m_window->workspace().show("limits");
        VERIFY_CONTAINS(named<QLabel>("Peaks of the device")->text(), "FLOP/s on floats");
        auto *list = named<QListWidget>("Peaks and probes");
        auto *chart = named<Chart>("Curves of the measurement");
        list->setCurrentRow(2);
        QCOMPARE(chart->graphCount(), 4);
        VERIFY_CONTAINS(named<QLabel>("Conclusion")->text(), "pinned memory");

        click("Run Pro&bes");
        QCOMPARE(list->currentItem()->text(), "Warp width");
        QVERIFY(!chart->placeholder().isEmpty());
        AWAIT(chart->placeholder().isEmpty());
        click("Stop");
        AWAIT(!workbench().isBusy());
        QCOMPARE(named<QLabel>("Peaks of the device")->text(), "stopped");
        QCOMPARE(workbench().peaks()->bytesPerSecond, bandwidth);

        const QString measured = workbench().device()->id;
        const QList<Device> devices = workbench().deviceList().devices();
        const auto other =
            std::ranges::find_if(devices, [&](const Device &one) { return one.name != workbench().device()->name; });
        QVERIFY(other != devices.end());
        workbench().chooseDevice(other->id);
        QVERIFY(!workbench().peaks() && !chart->placeholder().isEmpty());
        workbench().chooseDevice(measured);
        QVERIFY(workbench().peaks());
    }

    void assemblyFollowsTheSource()
    {
        start();
        m_window->workspace().show("assembly");
        auto *text = named<QPlainTextEdit>("Resources and assembly");
        VERIFY_CONTAINS(text->toPlainText(), "vector_add: private memory");
        const QWidget *panel = text->parentWidget()->parentWidget();
        const QList<QAction *> actions = panel->actions();
        QVERIFY(!actions[1]->isEnabled());
        actions[0]->trigger();
        AWAIT(actions[2]->isEnabled());
        VERIFY_CONTAINS(text->toPlainText(), "Loading that took");

        actions[2]->trigger();
        auto *dialog = panel->findChild<QFileDialog *>();
        emit dialog->fileSelected(m_folder->path("k.s"));
        dialog->close();
        VERIFY_CONTAINS(readTextFile(m_folder->path("k.s")), "vector_add");
        const auto *assembly = named<QPlainTextEdit>("Assembly for this device");
        QVERIFY(assembly->isVisible());
        QVERIFY(assembly->toPlainText().contains(QRegularExpression(R"(\n  10  .*add)")));

        m_window->editor().currentEditor()->insertPlainText("\n");
        AWAIT(!text->toPlainText().contains("Loading that took"));
        QVERIFY(!actions[1]->isEnabled() && !assembly->isVisible());
    }

    void loadIsShownLiveOrSaidToBeUnknown()
    {
        start();
        SKIP_UNLESS_CPU(*workbench().device());
        m_window->workspace().show("timeline");
        auto *chart = named<Chart>("GPU load");
        runAndWait();
        VERIFY_CONTAINS(chart->placeholder(), "not a GPU");

        const QList<LoadSample> samples = {{100'000'000, 40, -1, 900, 1 << 30}, {200'000'000, 95, -1, 1800, 1 << 30}};
        emit workbench().progressed({.load = samples});
        QVERIFY(chart->placeholder().isEmpty());
        QCOMPARE(chart->graphCount(), 3);
        QCOMPARE(chart->graph(1)->dataMainValue(0), 50);
        workbench().showRecord(
            {.experiment = workbench().experiment().path, .load = samples, .loadSources = QStringList{"NVML"}});
        QCOMPARE(named<QLabel>("Load figures")->text(),
                 "Highest: computing 95 %, 1800 MHz, 1 GiB. Source: NVML, with no figure for copying.");
    }
};

QTEST_MAIN(TestLimitsPage)
#include "tst_limitspage.moc"
