// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/codearea.h"

#include "app/gui/core/flatstyle.h"
#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"
#include "app/gui/course/lessonpanel.h"
#include "app/gui/course/lessonview.h"
#include "app/gui/debugger/debugpanel.h"
#include "app/gui/debugger/debugviews.h"
#include "app/gui/results/resultspanel.h"
#include "app/gui/shell/mainwindow.h"
#include "app/gui/shell/verdictcard.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTimer>

namespace clwb {

namespace {

/// Of the column, in thousandths.
constexpr int usualLaunchShare = 600;

} // namespace

CodeArea::CodeArea(MainWindow &window, const Panels &panels)
    : m_window(window), m_panels(panels),
      m_verdict(new VerdictCard(Qt::Vertical, window.workbench(), window.profiles(), window.history())),
      m_task(new LessonView(tr("Task of the lesson"))),
      m_debugPanel(new DebugPanel(window.debugger(), window.debugActions())),
      m_debugViews(new DebugViews(window.debugger())), m_tabs(new QTabBar),
      m_bottom(splitterOf(Qt::Horizontal, {panels.log, panels.timing, m_debugViews})),
      m_main(splitterOf(Qt::Vertical, {panels.editor, m_bottom})),
      m_side(splitterOf(Qt::Vertical, {panels.lesson, panels.launch, panels.results, m_debugPanel}))
{
    m_tabs->setAccessibleName(tr("Panels"));
    m_tabs->setExpanding(false);
    for (const QString &title : {tr("Lesson"), tr("Launch"), tr("Results")})
        m_tabs->addTab(title);
    setChildrenCollapsible(false);
    addWidget(m_main);
    addWidget(columnOf({createButtons(), m_verdict, m_tabs, m_side}));
    widget(1)->layout()->addWidget(m_task);
    m_task->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    m_task->viewport()->setBackgroundRole(QPalette::AlternateBase);

    for (QSplitter *splitter : {static_cast<QSplitter *>(this), m_main, m_bottom, m_side})
        connect(splitter, &QSplitter::splitterMoved, this, &CodeArea::saveSizes);
    connect(&window.debugger(), &Debugger::changed, this, [this] {
        if (std::exchange(m_debugging, m_window.debugger().isActive()) != m_window.debugger().isActive()) {
            // Else the focus would go wherever a hidden panel drops it.
            if (QPlainTextEdit *text = m_window.editor().currentEditor(); text && m_debugging)
                text->setFocus();
            arrange();
            fitSizes();
        }
    });
    connect(m_debugViews, &QTabWidget::currentChanged, this, [this] {
        arrange();
        fitSizes();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &CodeArea::arrange);
    connect(&window.editor(), &EditorTabs::currentChanged, this, &CodeArea::arrange);
    for (const auto signal : {&Workbench::built, &Workbench::lastRunChanged}) {
        connect(&window.workbench(), signal, this, [this] {
            if (m_presenting)
                arrange();
        });
    }
    connect(static_cast<ResultsPanel *>(panels.results), &ResultsPanel::filled, this, [this](bool filled) {
        if (std::exchange(m_hasResults, filled) != filled)
            arrange();
    });
    arrange();
}

QWidget *CodeArea::createButtons()
{
    m_checkAnswer = primary(buttonFor(static_cast<LessonPanel *>(m_panels.lesson)->checkAction()));
    m_run = buttonFor(m_window.runActions().run);
    auto *bar = new QWidget;
    auto *grid = new QGridLayout(bar);
    grid->setContentsMargins(Space::medium, Space::small, Space::medium, Space::small);
    grid->setSpacing(Space::small);
    grid->addWidget(m_checkAnswer, 0, 0, 1, 3);
    int column = 0;
    for (QPushButton *button :
         {m_run, buttonFor(m_window.debugActions().debug), buttonFor(m_window.runActions().findFaults)})
        grid->addWidget(button, 1, column++);
    return bar;
}

void CodeArea::arrange()
{
    const bool oneAtATime = m_learning || m_presenting;
    m_tabs->setVisible(oneAtATime && !m_debugging);
    m_tabs->setTabVisible(0, m_learning);
    const course::Lesson *lesson = m_learning && m_debugging ? m_window.classroom().lesson() : nullptr;
    m_task->setVisible(lesson != nullptr);
    m_task->setFixedHeight(7 * fontMetrics().height());
    if (lesson)
        m_task->setContents(LessonPanel::taskOf(*lesson), lesson);
    for (int index = 0; index < m_side->count(); ++index) {
        const QWidget *panel = m_side->widget(index);
        m_side->widget(index)->setVisible(m_debugging  ? panel == m_debugPanel
                                          : oneAtATime ? index == m_tabs->currentIndex()
                                                       : panel == m_panels.launch ||
                                                             (panel == m_panels.results && m_hasResults));
    }
    // Large type leaves room under the editor for the log or the chart, and problems go first.
    const bool hasFailed = !m_window.workbench().build().outcome.ok() || !m_window.workbench().lastRun().outcome.ok();
    const bool hasTimes = m_window.profiles().latest() && !hasFailed;
    m_panels.log->setVisible(!showsMemory() && (!m_presenting || (!hasTimes && !m_debugging)));
    m_panels.timing->setVisible(!m_debugging && (!m_presenting || hasTimes));
    m_debugViews->setVisible(m_debugging);
    m_checkAnswer->setVisible(m_learning);
    m_run->setProperty(FlatStyle::primaryProperty, !m_learning);
    m_window.runActions().run->setIcon(icon("media-playback-start", m_learning ? Tint::Text : Tint::OnPrimary));
    // Beside a lesson, and in large type, the editor is too narrow for a whole line.
    if (QPlainTextEdit *text = m_window.editor().currentEditor())
        text->setLineWrapMode(oneAtATime ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
}

void CodeArea::setLearning(bool learning)
{
    if (learning == m_learning)
        return;
    m_learning = learning;
    m_verdict->setInLesson(learning);
    arrange();
    m_tabs->setCurrentIndex(learning ? 0 : 2);
    fitSizes();
}

void CodeArea::setPresenting(bool presenting)
{
    m_presenting = presenting;
    arrange();
    m_tabs->setCurrentIndex(m_learning ? 0 : 2);
    // The panels' least sizes follow the font only later.
    QTimer::singleShot(200, this, &CodeArea::fitSizes);
}

void CodeArea::reveal(QWidget *panel)
{
    if (const int index = m_side->indexOf(panel); index >= 0) {
        m_window.debugger().end();
        m_tabs->setCurrentIndex(index);
    }
}

bool CodeArea::showsMemory() const
{
    return m_debugging && m_debugViews->showsMemory();
}

void CodeArea::showMemoryAccesses()
{
    m_debugViews->showMemory();
    if (!m_debugging)
        m_window.debugger().start();
}

QString CodeArea::sizesSetting() const
{
    return QString("sizes/%1").arg(4 * int{showsMemory()} + 2 * int{m_presenting} + int{m_learning});
}

void CodeArea::saveSizes() const
{
    const auto perMille = [](int part, int whole) { return 1000 * part / std::max(whole, 1); };
    if (m_debugging && !showsMemory())
        return;
    const bool sideIsShared = m_panels.launch->isVisible() && m_panels.results->isVisible();
    QSettings().setValue(
        sizesSetting(),
        QVariantList{widget(1)->width(), m_bottom->height(), perMille(m_panels.log->width(), m_bottom->width()),
                     sideIsShared ? perMille(m_panels.launch->height(), m_side->height()) : usualLaunchShare});
}

void CodeArea::resetSizes()
{
    QSettings().remove("sizes");
    fitSizes();
}

void CodeArea::fitSizes()
{
    const int line = QFontMetrics(QApplication::font()).height();
    const QVariantList kept = QSettings().value(sizesSetting()).toList();
    const int usualSide = m_learning ? width() * 39 / 100 : std::max(21 * line, width() * 23 / 100);
    const int side = std::min(kept.value(0, usualSide).toInt(), width() / 2);
    const int bottom = std::min(kept.value(1, std::max(11 * line, height() *
                                                                      (showsMemory() ? 58
                                                                       : m_debugging ? 32
                                                                                     : 26) /
                                                                      100))
                                    .toInt(),
                                height() * (showsMemory() ? 70 : 50) / 100);
    setSizes({width() - side, side});
    m_main->setSizes({height() - bottom, bottom});
    const int log = kept.value(2, 500).toInt();
    const int launch = kept.value(3, usualLaunchShare).toInt();
    m_bottom->setSizes({10 * log, 10 * (1000 - log), 12 * (1000 - log)});
    m_side->setSizes({10'000, 10 * launch, 10 * (1000 - launch), 10'000});
    if (QPlainTextEdit *text = m_window.editor().currentEditor(); text && m_debugging)
        QTimer::singleShot(0, text, &QPlainTextEdit::centerCursor);
}

/// The editor takes what a larger window adds.
bool CodeArea::event(QEvent *event)
{
    const bool handled = QSplitter::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        fitSizes();
    return handled;
}

} // namespace clwb
