// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/codearea.h"

#include "app/gui/core/flatstyle.h"
#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"
#include "app/gui/course/lessonpanel.h"
#include "app/gui/results/resultspanel.h"
#include "app/gui/shell/mainwindow.h"
#include "app/gui/shell/verdictcard.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>

namespace clwb {

CodeArea::CodeArea(MainWindow &window, const Panels &panels)
    : m_window(window), m_panels(panels),
      m_verdict(new VerdictCard(Qt::Vertical, window.workbench(), window.profiles(), window.history())),
      m_tabs(new QTabBar), m_bottom(splitterOf(Qt::Horizontal, {panels.log, panels.timing})),
      m_main(splitterOf(Qt::Vertical, {panels.editor, m_bottom})),
      m_side(splitterOf(Qt::Vertical, {panels.lesson, panels.launch, panels.results}))
{
    m_tabs->setAccessibleName(tr("Panels"));
    m_tabs->setExpanding(false);
    for (const QString &title : {tr("Lesson"), tr("Launch"), tr("Results")})
        m_tabs->addTab(title);
    setChildrenCollapsible(false);
    addWidget(m_main);
    addWidget(columnOf({createButtons(), m_verdict, m_tabs, m_side}));
    // The editor takes what a larger window adds.
    setStretchFactor(0, 1);
    m_main->setStretchFactor(0, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &CodeArea::arrange);
    connect(&window.editor(), &EditorTabs::currentChanged, this, &CodeArea::arrange);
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
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(Space::medium, Space::small, Space::medium, Space::small);
    row->setSpacing(Space::small);
    for (QPushButton *button : {m_checkAnswer, m_run, buttonFor(m_window.runActions().findFaults)})
        row->addWidget(button);
    return bar;
}

void CodeArea::arrange()
{
    const bool oneAtATime = m_learning || m_presenting;
    m_tabs->setVisible(oneAtATime);
    m_tabs->setTabVisible(0, m_learning);
    for (int index = 0; index < m_side->count(); ++index) {
        const QWidget *panel = m_side->widget(index);
        m_side->widget(index)->setVisible(oneAtATime ? index == m_tabs->currentIndex()
                                                     : panel == m_panels.launch ||
                                                           (panel == m_panels.results && m_hasResults));
    }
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
    saveSizes();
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
    fitSizes();
}

void CodeArea::reveal(QWidget *panel)
{
    if (const int index = m_side->indexOf(panel); index >= 0)
        m_tabs->setCurrentIndex(index);
}

QString CodeArea::sizesSetting() const
{
    return QString("sizes/%1").arg(2 * int{m_presenting} + int{m_learning});
}

void CodeArea::saveSizes() const
{
    if (m_sized && isVisible())
        QSettings().setValue(sizesSetting(), QVariantList{widget(1)->width(), m_bottom->height()});
}

void CodeArea::resetSizes()
{
    QSettings().remove("sizes");
    fitSizes();
}

void CodeArea::fitSizes()
{
    m_sized = isVisible();
    if (!m_sized)
        return;
    const int line = QFontMetrics(QApplication::font()).height();
    const QVariantList kept = QSettings().value(sizesSetting()).toList();
    const int usualSide = m_learning ? width() * 39 / 100 : std::max(21 * line, width() * 23 / 100);
    const int side = std::min(kept.value(0, usualSide).toInt(), width() / 2);
    const int bottom = std::min(kept.value(1, std::max(11 * line, height() * 26 / 100)).toInt(), height() / 2);
    setSizes({width() - side, side});
    m_main->setSizes({height() - bottom, bottom});
    m_bottom->setSizes({width(), width()});
    m_side->setSizes({height(), height() * 3 / 2, height()});
}

void CodeArea::showEvent(QShowEvent *event)
{
    QSplitter::showEvent(event);
    if (!m_sized)
        fitSizes();
}

} // namespace clwb
