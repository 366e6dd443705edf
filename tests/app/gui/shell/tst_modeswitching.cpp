// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/chart.h"
#include "app/gui/core/flatstyle.h"
#include "app/gui/shell/welcomepage.h"
#include "tests/app/gui/windowfixture.h"

using namespace clwb;
using namespace clwb::test;

class TestModeSwitching : public WindowFixture
{
    Q_OBJECT

    template <class Widget>
    QList<Widget *> shown() const
    {
        QCoreApplication::processEvents();
        QList<Widget *> widgets = m_window->findChildren<Widget *>();
        widgets.removeIf([](const QWidget *widget) { return !widget->isVisible(); });
        return widgets;
    }

    QString kernelWriting(const QString &name, int value) const
    {
        return m_folder->write(name + ".cl",
                               QString("__kernel void %1(__global int *out) { out[get_global_id(0)] = %2; }")
                                   .arg(name)
                                   .arg(value)
                                   .toUtf8());
    }

private slots:
    void init() { setUp(); }
    void cleanup() { tearDown(); }

    void theFirstStartWelcomesAndIsOneKeyFromAChart()
    {
        QSettings().clear();
        start();
        QCOMPARE(shown<WelcomePage>().size(), 1);
        runAndWait();
        const auto *chart = named<Chart>("Timing chart");
        QVERIFY(shown<WelcomePage>().isEmpty() && chart->isVisible() && chart->placeholder().isEmpty());
        QVERIFY(m_window->close());
        start();
        QVERIFY(shown<WelcomePage>().isEmpty());
    }

    void theEditorHasNearlyHalfOfASmallScreen()
    {
        start();
        runAndWait();
        QCoreApplication::processEvents();
        const QSize editor = m_window->editor().currentEditor()->size();
        QVERIFY2(editor.width() * editor.height() >= 0.45 * 1366 * 768, qPrintable(QDebug::toString(editor)));
    }

    void keysFollowTheScreenAndNoPageIsCrowded()
    {
        start();
        for (const ModeLook &look : allModes()) {
            press(Qt::Key(Qt::Key_1 + static_cast<int>(look.mode)), Qt::ControlModifier);
            QCOMPARE(m_window->workspace().mode(), look.mode);
            const QList<View> views = m_window->workspace().viewsOf(look.mode);
            for (int index = 0; index < views.size(); ++index) {
                press(Qt::Key(Qt::Key_1 + index), Qt::AltModifier);
                QCOMPARE(page(), views[index].isPanel() ? QString("editor") : views[index].ids[0]);
                QCOMPARE(m_window->workspace().mode(), look.mode);
                QList<QTabBar *> strips = shown<QTabBar>();
                strips.removeOne(named<QTabBar>("Open files"));
                QVERIFY2(strips.size() <= 2, qPrintable(views[index].title));
                const auto isPrimary = [](const QWidget *button) {
                    return button->property(FlatStyle::primaryProperty).toBool();
                };
                QVERIFY2(std::ranges::count_if(shown<QPushButton>(), isPrimary) <= 1, qPrintable(views[index].title));
            }
        }
    }

    void eachFileKeepsItsResultsChartAndVerdict()
    {
        const QString first = kernelWriting("first", 11);
        start({first});
        runAndWait();
        AWAIT(cell(0) == "11");
        const auto *chart = named<Chart>("Timing chart");
        const auto *table = named<QTableWidget>("Elements of the buffer");

        m_window->open(kernelWriting("second", 22));
        VERIFY_CONTAINS(status(), "second.cl · not run yet");
        QVERIFY(!chart->placeholder().isEmpty() && !table->isVisible());
        runAndWait();
        AWAIT(cell(0) == "22");
        VERIFY_CONTAINS(chart->accessibleDescription(), "kernel second");

        m_window->open(first);
        VERIFY_CONTAINS(status(), "first.cl · not checked");
        VERIFY_CONTAINS(chart->accessibleDescription(), "kernel first");
        AWAIT(cell(0) == "11" && table->isVisible());
    }

    void aRunThatEndsAfterASwitchStaysWithItsFile()
    {
        const QString first = kernelWriting("first", 11);
        start({first});
        press(Qt::Key_F5);
        m_window->open(kernelWriting("second", 22));
        AWAIT(m_runs.size() == 1);
        VERIFY_CONTAINS(status(), "not run yet");
        m_window->open(first);
        AWAIT(cell(0) == "11" && m_window->history().entries().size() == 1);
    }

    void whiskersAreTheSpreadAndStayInsideThePlot()
    {
        start();
        runAndWait();
        auto *chart = named<Chart>("Timing chart");
        const Samples kernel = m_window->profiles().latest()->timing.kernel;
        for (int index = 0; index < chart->plottableCount(); index += 2) {
            const auto *bar = qobject_cast<QCPBars *>(chart->plottable(index));
            const double median = bar->dataMainValue(0);
            const double whisker = qobject_cast<QCPErrorBars *>(chart->plottable(index + 1))->data()->at(0).errorPlus;
            QVERIFY(median + whisker < chart->xAxis->range().upper);
            if (bar->name() == "kernel vector_add")
                QCOMPARE(1 + whisker / median, 1 + kernel.spread() / kernel.median());
        }
    }

    void presentingLeavesAMaximisedWindowMaximised()
    {
        start();
        m_window->showMaximized();
        press(Qt::Key_F11);
        QVERIFY(m_window->isFullScreen());
        press(Qt::Key_F11);
        QCOMPARE(m_window->windowState() & ~Qt::WindowActive, Qt::WindowMaximized);
    }

    void theManualOpensOfflineAndFollowsItsLinks()
    {
        start();
        press(Qt::Key_F1, Qt::ShiftModifier);
        auto *text = named<QTextBrowser>("Page of the manual");
        VERIFY_CONTAINS(text->toPlainText(), "Five minutes");
        emit text->anchorClicked(QUrl("docs/check.md#guard-zones"));
        QVERIFY(text->toPlainText().startsWith("Finding faults") && text->verticalScrollBar()->value() > 0);
        emit text->anchorClicked(QUrl("experiments.md"));
        QVERIFY(text->toPlainText().startsWith("Experiments"));
        fill("Search the manual", "Guard zones are");
        QCOMPARE(text->textCursor().selectedText().toLower(), "guard zones are");
    }
};

QTEST_MAIN(TestModeSwitching)
#include "tst_modeswitching.moc"
