// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "app/gui/devices/devicebox.h"
#include "app/gui/devices/devicespage.h"
#include "app/gui/rc5/rc5page.h"
#include "app/gui/tuner/tunerpage.h"
#include "engine/session/remote.h"
#include "tests/engine/tools/cluster/sshserver.h"
#include "tests/support/device.h"

#include <QSignalSpy>

using namespace clwb;
using namespace clwb::test;

/// The panels that know of remote devices, on one workbench as in the window.
struct Panels {
    Workbench workbench;
    DeviceBox box{workbench};
    DevicesPage devices{workbench};
    Rc5Page rc5{workbench};
};

class TestRemoteWindow : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 300'000;
    std::unique_ptr<SshServer> m_server;
    std::unique_ptr<Scratch> m_folder;
    std::unique_ptr<Panels> m_panels;

    template <class Widget>
    static Widget *within(const QWidget &page, const char *property, const QString &value)
    {
        for (Widget *widget : page.findChildren<Widget *>()) {
            if (widget->property(property) == value)
                return widget;
        }
        qFatal("no widget for %s", qPrintable(value));
    }

    static void click(const QWidget &page, const QString &text)
    {
        within<QAbstractButton>(page, "text", text)->click();
    }

    QString label(const QString &name) const
    {
        return within<QLabel>(m_panels->devices, "accessibleName", name)->text();
    }

    void settle() const
    {
        const Workbench &workbench = m_panels->workbench;
        QTRY_VERIFY_WITH_TIMEOUT(
            !workbench.isLookingForDevices() && !workbench.isLookingAtHosts() && !workbench.isBusy(), patienceMs);
    }

    void start()
    {
        m_panels.reset();
        m_panels = std::make_unique<Panels>();
        m_panels->workbench.refreshDevices();
        settle();
    }

    void enter(const QString &host, const QString &button) const
    {
        QLineEdit *field = within<QComboBox>(m_panels->devices, "accessibleName", "Remote host")->lineEdit();
        field->selectAll();
        QTest::keyClicks(field, host);
        click(m_panels->devices, button);
        settle();
    }

    int remoteRow() const { return m_panels->box.findText("@lab .*CPU", Qt::MatchRegularExpression); }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SSHD();
        m_server = std::make_unique<SshServer>();
        QCoreApplication::setOrganizationName("clworkbench-test");
    }

    void init()
    {
        m_folder = std::make_unique<Scratch>();
        qputenv("XDG_DATA_HOME", m_folder->path("data").toUtf8());
        QSettings().clear();
    }

    void cleanup()
    {
        m_panels.reset();
        qunsetenv("OCL_ICD_VENDORS");
    }

    void aHostIsAddedUsedRememberedAndRemoved()
    {
        start();
        enter("lab", "Add");
        QVERIFY(remoteRow() >= 0);
        QVERIFY(remoteHostOf(*m_panels->workbench.device()).isEmpty());
        m_panels->box.setCurrentIndex(remoteRow());
        emit m_panels->box.activated(remoteRow());

        start();
        Workbench &workbench = m_panels->workbench;
        QCOMPARE(m_panels->box.currentIndex(), remoteRow());
        const QString path = m_folder->write("k.cl", "__kernel void k(__global int *out) { *out = nothing; }");
        workbench.setExperiment(Experiment::load(path));
        QTRY_VERIFY_WITH_TIMEOUT(!workbench.build().diagnostics.isEmpty(), patienceMs);
        VERIFY_CONTAINS(workbench.build().diagnostics[0].message, "nothing");
        workbench.setTextSource([&] { return Entries{{path, "__kernel void k(__global int *out) { *out = 1; }"}}; });
        const QSignalSpy ran(&workbench, &Workbench::ran);
        workbench.run();
        QTRY_COMPARE_WITH_TIMEOUT(ran.size(), 1, patienceMs);
        VERIFY_STATUS(ran[0][0].value<RunRecord>().outcome, Status::Ok);

        enter("lab", "Remove");
        QCOMPARE(remoteRow(), -1);
        QVERIFY(remoteHostOf(*workbench.device()).isEmpty());
    }

    void aBadHostIsExplainedAndTheRestWorks()
    {
        start();
        enter("<b>lab", "Add");
        VERIFY_CONTAINS(label("Problem with the remote host"), "“<b>lab” is not a host");
        enter("down", "Add");
        VERIFY_CONTAINS(label("State of OpenCL"), "Cannot connect to down");
        QVERIFY(m_panels->workbench.device());
    }

    void aLaptopWithoutOpenClUsesTheLab()
    {
        qputenv("OCL_ICD_VENDORS", m_folder->path("none").toUtf8());
        saveHost({"lab"});
        start();
        QVERIFY(m_panels->workbench.device());
        QCOMPARE(remoteHostOf(*m_panels->workbench.device()), "lab");

        const TunerPage tuner(m_panels->workbench);
        Experiment experiment = Experiment::load(
            m_folder->write("k.cl", "__kernel void k(__global int *out) { out[get_global_id(0)] = 1; }"));
        experiment.tuning.parameters["@local"] = "16, 32";
        m_panels->workbench.setExperiment(experiment);
        auto *tune = within<QAbstractButton>(tuner, "accessibleName", "Tune");
        QTRY_VERIFY_WITH_TIMEOUT(tune->isEnabled() && !m_panels->workbench.build().kernels.isEmpty(), patienceMs);
        tune->click();
        settle();
        VERIFY_STATUS(tuner.result().outcome, Status::Ok);
        QCOMPARE(tuner.result().counts()[Status::Ok], 2);
    }

    void rc5UsesAndChartsAllDevices()
    {
        saveHost({"lab"});
        start();
        const Rc5Page &page = m_panels->rc5;
        click(page, "Search and benchmark on every device");
        click(page, "Benchmark");
        settle();
        const auto *chart = page.findChild<QCustomPlot *>();
        QVERIFY(chart->plottableCount() >= 2);
        VERIFY_CONTAINS(chart->accessibleDescription(), "@lab vector");
        click(page, "Search");
        settle();
        VERIFY_CONTAINS(page.findChild<QLabel *>("result")->text(), "c90c0353c0d4e1fe85");
        VERIFY_CONTAINS(page.findChild<QLabel *>("result")->text(), "% of the keys");
    }
};

QTEST_MAIN(TestRemoteWindow)
#include "tst_remotewindow.moc"
