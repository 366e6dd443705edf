// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/workspace.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"
#include "app/gui/shell/codearea.h"
#include "app/gui/shell/library.h"
#include "app/gui/shell/mainwindow.h"
#include "app/gui/shell/pagearea.h"
#include "app/gui/shell/welcomepage.h"

#include <QActionGroup>
#include <QLayout>
#include <QStackedWidget>
#include <QToolBar>

namespace clwb {

Workspace::Workspace(MainWindow &window)
    : m_window(window), m_views(allViews(window.workbench())), m_modeActions(new QActionGroup(this)),
      m_stack(new QStackedWidget)
{
    for (const View &view : std::as_const(m_views)) {
        if (view.isPanel())
            m_panels[view.ids[0]] = view.create(window);
        if (!view.runs)
            continue;
        const Profiles &runs = m_ownRuns.try_emplace(view.ids[0], window.workbench(), view.runs).first->second;
        connect(&runs, &Profiles::changed, this, [this, view] {
            if (view.waitsForRun)
                show(view.ids[0]);
            emit changed();
        });
    }
    m_code = new CodeArea(window, {m_panels["editor"], m_panels["log"], m_panels["timing"], m_panels["lesson"],
                                   m_panels["launch"], m_panels["results"]});
    m_stack->addWidget(m_code);
    window.setCentralWidget(m_stack);
    window.addToolBar(Qt::LeftToolBarArea, createRail());

    connect(m_stack, &QStackedWidget::currentChanged, this, &Workspace::followSubject);
    connect(&window.workbench(), &Workbench::experimentChanged, this, &Workspace::followSubject);
    connect(&window.classroom(), &Classroom::lessonChanged, this, &Workspace::followSubject);
    connect(&window.profiles(), &Profiles::changed, this, &Workspace::changed);
}

Workspace::~Workspace()
{
    m_stack->disconnect();
    delete m_stack;
}

QToolBar *Workspace::createRail()
{
    auto *rail = new QToolBar(tr("Modes"));
    rail->setObjectName("modes");
    rail->setMovable(false);
    rail->toggleViewAction()->setVisible(false);
    rail->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    rail->setIconSize({22, 22});
    rail->setBackgroundRole(QPalette::Midlight);
    rail->setAutoFillBackground(true);
    rail->layout()->setContentsMargins(0, Space::small, 0, 0);
    rail->layout()->setSpacing(Space::small);
    for (const ModeLook &look : allModes()) {
        const QKeySequence key(Qt::CTRL | Qt::Key(Qt::Key_1 + m_modeActions->actions().size()));
        QAction *action =
            rail->addAction(icon(look.icon), look.title, key, this, [this, mode = look.mode] { showMode(mode); });
        action->setToolTip(QString("%1 (%2)").arg(look.help, key.toString(QKeySequence::NativeText)));
        action->setCheckable(true);
        m_modeActions->addAction(action);
        QWidget *button = rail->widgetForAction(action);
        setTextSize(*button, TextSize::Small);
        button->setMinimumHeight(3 * button->fontMetrics().height() + Space::medium);
        rail->layout()->itemAt(rail->layout()->count() - 1)->setAlignment({});
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    }
    return rail;
}

QList<QAction *> Workspace::modeActions() const
{
    return m_modeActions->actions();
}

Mode Workspace::mode() const
{
    const auto *area = qobject_cast<const PageArea *>(m_stack->currentWidget());
    return area ? area->current().mode : m_window.classroom().isLessonCurrent() ? Mode::Learn : Mode::Code;
}

const View &Workspace::current() const
{
    const auto *area = qobject_cast<const PageArea *>(m_stack->currentWidget());
    return area ? area->current() : m_views[0];
}

QList<View> Workspace::viewsOf(Mode mode) const
{
    QList<View> views = m_views;
    views.removeIf([&](const View &view) {
        const bool isThere = !view.waitsForRun || m_ownRuns.at(view.ids[0]).latest();
        return !isThere || (view.mode != mode && (mode != Mode::Learn || view.mode != Mode::Code));
    });
    return views;
}

Profiles &Workspace::profilesOf(const QString &id)
{
    return m_ownRuns.contains(id) ? m_ownRuns.at(id) : m_window.profiles();
}

QString Workspace::idOf(std::type_index type) const
{
    return std::ranges::find(m_views, type, &View::type)->ids[0];
}

/// Code and Learn share the editor. Which of them it is follows from the current file.
void Workspace::followSubject()
{
    const bool learning = m_window.classroom().isLessonCurrent();
    if (const QString path = m_window.workbench().experiment().path; !course::StudentWork::holds(path))
        m_lastOwnExperiment = path;
    m_code->setLearning(learning);
    modeActions()[static_cast<int>(mode())]->setChecked(true);
    emit changed();
}

void Workspace::showMode(Mode mode)
{
    if (mode == Mode::Learn) {
        m_window.classroom().resume();
    } else if (mode == Mode::Code) {
        if (m_window.classroom().isLessonCurrent() && !m_window.experiments().returnTo(m_lastOwnExperiment))
            m_window.open(firstExample());
        m_window.showEditor();
    } else {
        show((m_areas.contains(mode) ? m_areas[mode]->current() : viewsOf(mode)[0]).ids[0]);
    }
    followSubject();
}

void Workspace::showWelcome()
{
    auto *page = new WelcomePage;
    connect(page, &WelcomePage::learnChosen, this, [this] { showMode(Mode::Learn); });
    connect(page, &WelcomePage::openChosen, &m_window, &MainWindow::askToOpen);
    connect(page, &WelcomePage::doctorChosen, this, [this] { show("doctor"); });
    connect(page, &WelcomePage::exampleChosen, m_window.runActions().run, &QAction::trigger);
    m_stack->setCurrentIndex(m_stack->addWidget(page));
    page->setFocus();
    connect(m_stack, &QStackedWidget::currentChanged, page, &QObject::deleteLater);
}

QWidget *Workspace::show(const QString &id)
{
    if (id == "inside") {
        QWidget *editor = show("editor");
        m_code->showMemoryAccesses();
        return editor;
    }
    const auto view =
        std::ranges::find_if(std::as_const(m_views), [&](const View &each) { return each.ids.contains(id); });
    if (view == m_views.cend())
        return nullptr;
    if (view->isPanel()) {
        if (view->mode == Mode::Learn && !m_window.classroom().isLessonCurrent())
            m_window.classroom().resume();
        m_stack->setCurrentWidget(m_code);
        m_code->reveal(m_panels[view->ids[0]]);
        return m_panels[view->ids[0]];
    }
    PageArea *&area = m_areas[view->mode];
    if (!area) {
        QList<View> pages = m_views;
        pages.removeIf([&](const View &each) { return each.mode != view->mode || each.isPanel(); });
        m_stack->addWidget(area = new PageArea(m_window, pages));
        connect(area, &PageArea::pageChanged, this, &Workspace::changed);
    }
    QWidget *page = area->open(view->ids[0]);
    m_stack->setCurrentWidget(area);
    return page;
}

} // namespace clwb
