// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "app/gui/lpcnet/lpcnetpage.h"
#include "engine/model/datafiles/audio.h"
#include "tests/support/device.h"
#include "tests/support/lpcnet.h"

#include <QSignalSpy>

using namespace clwb;
using namespace clwb::test;

class TestLpcnetPage : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 120'000;

    Scratch m_scratch;
    Workbench m_workbench;
    std::unique_ptr<LpcnetPage> m_page;

    template <class Widget>
    Widget *named(const QString &name) const
    {
        for (Widget *widget : m_page->findChildren<Widget *>()) {
            if (widget->accessibleName() == name || widget->property("text") == name)
                return widget;
        }
        qFatal("no widget is named %s", qPrintable(name));
    }

    Chart *chart(const QString &name) const { return dynamic_cast<Chart *>(named<QCustomPlot>(name)); }
    QString text(const QString &name) const { return named<QLabel>(name)->text(); }
    void click(const QString &name) const { QTest::mouseClick(named<QPushButton>(name), Qt::LeftButton); }

    bool finishes() const
    {
        return QTest::qWaitFor([this] { return !m_workbench.isBusy(); }, patienceMs);
    }

    bool decodes(const QString &input = {}) const
    {
        named<QLineEdit>("Speech or stream")->setText(input);
        click("Decode");
        return finishes();
    }

    void saveAs(const QString &path) const
    {
        click("Save…");
        auto *name = m_page->findChild<QFileDialog *>()->findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void initTestCase()
    {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_workbench.refreshDevices();
        QVERIFY(QTest::qWaitFor([this] { return m_workbench.device().has_value(); }, patienceMs));
        Session session;
        m_workbench.chooseDevice(testDevice(session).id);
    }

    void init()
    {
        m_workbench.setTextSource([] { return Entries(); });
        m_page = std::make_unique<LpcnetPage>(m_workbench);
        m_page->resize(900, 560);
        m_page->show();
    }

    void theBundledClipDecodesWithOneClick()
    {
        QVERIFY(!named<QPushButton>("Save…")->isEnabled());
        QVERIFY(decodes());
        QVERIFY2(text("Result").startsWith("correct"), qPrintable(text("Details")));
        VERIFY_CONTAINS(text("Result"), "times real time");
        VERIFY_CONTAINS(text("Details"), "Codebooks: the bundled ones");
        QCOMPARE(named<QTreeWidget>("Time of each stage")->findItems("synthesise", Qt::MatchExactly).size(), 1);

        QCOMPARE_GT(chart("Original waveform")->graph()->dataCount(), 1000);
        QCOMPARE_GT(chart("Decoded waveform")->graph()->dataCount(), 1000);
        Chart *spectrogram = chart("Spectrogram of the decoded speech");
        QVERIFY(spectrogram->placeholder().isEmpty());
        QCPColorMapData *levels = qobject_cast<QCPColorMap *>(spectrogram->plottable())->data();
        levels->recalculateDataBounds();
        QCOMPARE_GT(levels->dataBounds().upper, -30);

        const double whole = spectrogram->xAxis->range().size();
        QTest::keyClick(chart("Original waveform"), Qt::Key_Plus);
        QCOMPARE(spectrogram->xAxis->range().size(), whole / 2);
    }

    void aSavedStreamDecodesToTheSameSpeech()
    {
        QVERIFY(decodes());
        saveAs(m_scratch.path("first.wav"));
        saveAs(m_scratch.path("speech.bits"));
        QVERIFY(decodes(m_scratch.path("speech.bits")));
        VERIFY_CONTAINS(chart("Original waveform")->placeholder(), "no original");
        QVERIFY(!named<QPushButton>("Play Original")->isEnabled());
        saveAs(m_scratch.path("second"));
        QCOMPARE_GT(readAudio(m_scratch.path("first.wav")).samples.size(), 3 * lpcnet::sampleRate);
        QCOMPARE(readFile(m_scratch.path("second.wav")), readFile(m_scratch.path("first.wav")));
    }

    void unsavedEditsAreWhatRuns()
    {
        const QSignalSpy opened(&m_workbench, &Workbench::openRequested);
        click("Open Kernels");
        const QString path = Experiment::load(opened.value(0).value(0).toString()).absolute("sample.h");
        const QString edited = readTextFile(path).replace("return conditioning->inputA[o] +", "return");
        m_workbench.setTextSource([=] { return Entries{{path, edited}}; });
        QVERIFY(decodes());
        QVERIFY(text("Result").startsWith("wrong result"));
        VERIFY_CONTAINS(text("Details"), "stateA[");
    }

    void aStrategyCanBeChosen()
    {
        named<QComboBox>("Strategy")->setCurrentText("One launch per sample");
        QVERIFY(decodes(m_scratch.write("short.bits", QByteArray(2 * lpcnet::packetBits, 0))));
        QVERIFY2(text("Result").startsWith("correct"), qPrintable(text("Details")));
        QCOMPARE(named<QTreeWidget>("Time of each stage")->findItems("step_once", Qt::MatchExactly).size(), 1);
    }

    void theLadderChartsEveryStep()
    {
        named<QLineEdit>("Speech or stream")
            ->setText(m_scratch.write("short.bits", QByteArray(2 * lpcnet::packetBits, 0)));
        named<QTabWidget>("LPCNet views")->setCurrentIndex(0);
        click("Climb the Ladder");
        QVERIFY(finishes());
        Chart *ladder = chart("The offload ladder");
        QCOMPARE(ladder->plottableCount(), 5);
        QCOMPARE(ladder->plottable(4)->name(), "real time");
        VERIFY_CONTAINS(ladder->accessibleDescription(), "1. The host alone");
        VERIFY_CONTAINS(ladder->accessibleDescription(), "6. Many streams");
        QCOMPARE_GE(ladder->accessibleDescription().count("correct"), 5);
        VERIFY_CONTAINS(text("What the ladder shows"), "A round trip takes");
    }

    void stopEndsALongDecode()
    {
        named<QLineEdit>("Speech or stream")
            ->setText(m_scratch.write("long.bits", QByteArray(20'000 * lpcnet::packetBits, 0)));
        QSignalSpy progress(&m_workbench, &Workbench::progressed);
        click("Decode");
        QVERIFY(!named<QPushButton>("Decode")->isEnabled());
        QVERIFY(progress.wait(patienceMs));
        VERIFY_CONTAINS(named<QProgressBar>("Progress of decoding")->text(), "Decoding");
        click("Stop");
        QVERIFY(finishes());
        QCOMPARE(text("Result"), "stopped");
        QVERIFY(!named<QPushButton>("Save…")->isEnabled());
    }

    void aBadFileIsNamedInPlace()
    {
        QTest::keyClicks(named<QLineEdit>("Codebooks"), m_scratch.write("<b>few.f32", QByteArray(8, 0)));
        QVERIFY(decodes());
        QCOMPARE(text("Result"), "bad input");
        VERIFY_CONTAINS(text("Details"), "<b>few.f32: Codebooks take");
    }
};

QTEST_MAIN(TestLpcnetPage)
#include "tst_lpcnetpage.moc"
