// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "app/gui/rc5/rc5page.h"
#include "tests/support/device.h"
#include "tests/support/files.h"

#include <QSignalSpy>

using namespace clwb;

class TestRc5Page : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 300'000;
    Workbench m_workbench;
    std::unique_ptr<test::Scratch> m_data;
    std::unique_ptr<Rc5Page> m_page;

    template <class Widget>
    Widget *widgetWith(const char *property, const QString &value) const
    {
        for (Widget *widget : m_page->findChildren<Widget *>()) {
            if (widget->property(property) == value)
                return widget;
        }
        qFatal("no widget for %s", qPrintable(value));
    }

    QPushButton *button(const QString &text) const { return widgetWith<QPushButton>("text", text); }
    void click(const QString &text) const { QTest::mouseClick(button(text), Qt::LeftButton); }
    QString label(const QString &name) const { return m_page->findChild<QLabel *>(name)->text(); }

    void type(const QString &name, const QString &text) const
    {
        auto *field = widgetWith<QLineEdit>("accessibleName", name);
        field->selectAll();
        QTest::keyClicks(field, text);
    }

    void openPage()
    {
        m_page = std::make_unique<Rc5Page>(m_workbench);
        m_page->resize(1100, 400);
        m_page->show();
    }

    void waitUntilIdle() { QTRY_VERIFY_WITH_TIMEOUT(!m_workbench.isBusy(), patienceMs); }

    qint64 searchedKeys() const
    {
        return QRegularExpression(R"(searched: (\d+))").match(label("pace")).captured(1).toLongLong();
    }

private slots:
    void initTestCase()
    {
        Session session;
        const Device device = test::testDevice(session);
        m_workbench.refreshDevices();
        QTRY_VERIFY_WITH_TIMEOUT(!m_workbench.isLookingForDevices(), patienceMs);
        m_workbench.chooseDevice(device.id);
    }

    void init()
    {
        m_data = std::make_unique<test::Scratch>();
        qputenv("XDG_DATA_HOME", m_data->path("data").toUtf8());
        openPage();
    }

    void cleanup()
    {
        m_workbench.stop();
        waitUntilIdle();
        m_page.reset();
    }

    void findsThePracticeKey()
    {
        click("Search");
        waitUntilIdle();
        VERIFY_CONTAINS(label("result"), "c90c0353c0d4e1fe85");
        VERIFY_CONTAINS(label("find"), "The unkn");
        QVERIFY(!button("Resume")->isEnabled());
    }

    void stopsAndResumes()
    {
        type("First key", "000000000000000000");
        type("Count", "2**70");
        qint64 earlier = 0;
        for (const QString &start : QStringList{"Search", "Resume"}) {
            click(start);
            QTRY_VERIFY_WITH_TIMEOUT(label("pace").contains("years left"), patienceMs);
            click("Stop");
            waitUntilIdle();
            QVERIFY(searchedKeys() > earlier);
            earlier = searchedKeys();
            VERIFY_CONTAINS(label("result"), QString::number(earlier, 16).rightJustified(18, u'0'));
        }
        openPage(); // As at the next start of the program.
        QCOMPARE(searchedKeys(), earlier);
        QVERIFY(button("Resume")->isEnabled());
        type("Count", "5");
        QVERIFY(!button("Resume")->isEnabled());
    }

    void aPacketGivesKeyAndCount()
    {
        type("First key", "C9:0C0353C0:D4E1FE00:2*2^32");
        QCOMPARE(widgetWith<QLineEdit>("accessibleName", "Count")->text(), "2*2^32");
        click("Search");
        waitUntilIdle();
        VERIFY_CONTAINS(label("result"), "C9:0C0353C0:D4E1FE85");
    }

    void badInputNamesTheField()
    {
        type("Ciphertext", "<b>12");
        click("Search");
        QVERIFY(!m_workbench.isBusy());
        VERIFY_CONTAINS(label("result"), "Ciphertext: “<b>12”");
    }

    void benchmarkChartsEveryCore()
    {
        auto *chart = static_cast<Chart *>(m_page->findChild<QCustomPlot *>());
        QVERIFY(!chart->placeholder().isEmpty());
        click("Benchmark");
        waitUntilIdle();
        VERIFY_CONTAINS(label("benchmarkResult"), "Fastest on");
        QVERIFY(chart->placeholder().isEmpty());
        QCOMPARE(chart->plottable(0)->interface1D()->dataCount(),
                 chart->accessibleDescription().count("self-test passed"));
        QVERIFY(chart->accessibleDescription().count("self-test passed") >= 4);
    }

    void opensTheKernels()
    {
        const QSignalSpy opened(&m_workbench, &Workbench::openRequested);
        click("Open Kernels");
        QCOMPARE(opened.value(0).value(0).toString(), Experiment::workloadPath("rc5"));
    }
};

QTEST_MAIN(TestRc5Page)
#include "tst_rc5page.moc"
