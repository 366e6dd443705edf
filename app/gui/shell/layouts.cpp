// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/layouts.h"

#include "app/gui/shell/mainwindow.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace clwb {
namespace {

constexpr int layoutVersion = 1;
constexpr auto plainLayoutSetting = "layoutWithoutLesson";

} // namespace

Layouts::Layouts(MainWindow &window) : m_window(window)
{
    Workspace *workspace = &window.workspace();
    connect(workspace, &Workspace::pageChanged, this, &Layouts::followPage);
    connect(workspace, &Workspace::dockWanted, this, [this, workspace](QDockWidget *dock) {
        if (!m_layoutPutAside.isEmpty() || m_heightsPutAside.contains(dock))
            workspace->show<EditorTabs>();
    });
    connect(&window.classroom(), &Classroom::lessonChanged, this, &Layouts::followLesson);
    connect(&window.editor(), &EditorTabs::currentChanged, this, &Layouts::wrapLines);
    // In a lesson's layout it shares its place with Problems, which a failure has raised.
    connect(&window.workbench(), &Workbench::ran, this, [this, workspace](const RunRecord &record) {
        if (m_learning && !m_presentation && record.outcome.ok() && !record.buffers.isEmpty())
            workspace->dockAt(Place::Results)->raise();
    });
}

void Layouts::restore()
{
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value("geometry").toByteArray()))
        m_window.resize(QSize(1500, 940).boundedTo(m_window.screen()->availableSize() - QSize(2, 24)));
    m_learning = m_window.classroom().course().indexOf(settings.value("lesson").toString()) >= 0;
    m_window.addToolBarBreak();
    m_window.addToolBar(m_window.workspace().pageBar());
    reset();
    m_window.restoreState(settings.value("layout").toByteArray(), layoutVersion);
}

void Layouts::save()
{
    m_window.workspace().show<EditorTabs>();
    setPresenting(false);
    QSettings settings;
    settings.setValue("geometry", m_window.saveGeometry());
    settings.setValue("layout", m_window.saveState(layoutVersion));
}

void Layouts::reset()
{
    using enum Place;
    Workspace &workspace = m_window.workspace();
    const auto dock = [&](Place place) { return workspace.dockAt(place); };
    workspace.show<EditorTabs>();
    for (const Workspace::Entry &entry : workspace.entries()) {
        if (entry.dock()) {
            m_window.removeDockWidget(entry.dock());
            entry.dock()->setFloating(false);
        }
    }
    m_window.setDockNestingEnabled(true);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const auto &[area, places] : {std::pair(Qt::LeftDockWidgetArea, QList{Library, Problems}),
                                       std::pair(Qt::RightDockWidgetArea, QList{Lesson, Launch, Results}),
                                       std::pair(Qt::BottomDockWidgetArea, QList{Log, Timing})}) {
        for (const Place place : places)
            m_window.addDockWidget(area, dock(place));
    }
    m_window.splitDockWidget(dock(Log), dock(Problems), Qt::Vertical);
    for (const Workspace::Entry &entry : workspace.entries()) {
        if (entry.dock() && entry.dock() != dock(entry.view.place))
            m_window.tabifyDockWidget(dock(entry.view.place), entry.dock());
    }
    for (const Workspace::Entry &entry : workspace.entries()) {
        if (entry.dock())
            entry.dock()->setVisible(m_learning || entry.view.place != Lesson);
    }
    if (m_presentation)
        return arrangeForPresentation();
    if (m_learning)
        return arrangeForLesson();
    for (const Place front : {Timing, Log, Problems})
        dock(front)->raise();

    const int em = m_window.fontMetrics().height();
    const int width = m_window.width();
    const int height = m_window.height();
    m_window.resizeDocks({dock(Library), dock(Launch), dock(Log), dock(Timing)},
                         {13 * em, width / 4, width * 3 / 10, width * 9 / 20}, Qt::Horizontal);
    m_window.resizeDocks({dock(Launch), dock(Results), dock(Log), dock(Problems), dock(Timing)},
                         {height / 2, height / 2, height / 8, height / 4, height / 3}, Qt::Vertical);
}

void Layouts::followPage()
{
    const Workspace &workspace = m_window.workspace();
    const bool isEditor = workspace.isCurrent<EditorTabs>();
    // Docks that share a place with others, or all go at once, come back right only from a saved state.
    if (!m_layoutPutAside.isEmpty())
        m_window.restoreState(std::exchange(m_layoutPutAside, {}));
    if (isEditor && !m_heightsPutAside.isEmpty()) {
        // A saved state forgets the heights of hidden docks.
        const QMap<QDockWidget *, int> heights = std::exchange(m_heightsPutAside, {});
        std::ranges::for_each(heights.keys(), &QWidget::show);
        m_window.resizeDocks(heights.keys(), heights.values(), Qt::Vertical);
    }
    if (isEditor && m_learning)
        workspace.dockAt(Place::Lesson)->raise();
    if (workspace.currentPage().view.place == Place::WholeWindow) {
        m_layoutPutAside = m_window.saveState();
        for (const Workspace::Entry &entry : workspace.entries()) {
            if (entry.dock())
                entry.dock()->hide();
        }
    }
    for (QDockWidget *dock : {workspace.dockAt(Place::Launch), workspace.dockAt(Place::Results)}) {
        if (!isEditor && !dock->isHidden()) {
            m_heightsPutAside[dock] = dock->height();
            dock->hide();
        }
    }
}

void Layouts::followLesson()
{
    const bool learning = m_window.classroom().lesson() != nullptr;
    if (std::exchange(m_learning, learning) != learning) {
        m_window.showEditor();
        if (learning)
            QSettings().setValue(plainLayoutSetting, m_presentation ? m_presentation->layout : m_window.saveState());
        reset();
        if (m_presentation)
            m_presentation->layout.clear();
        else if (!learning)
            m_window.restoreState(QSettings().value(plainLayoutSetting).toByteArray());
    }
    wrapLines();
    m_window.workspace().dockAt(Place::Lesson)->setVisible(learning);
    m_window.workspace().dockAt(Place::Lesson)->raise();
}

/// The lesson takes the right column, and what was there shares other places.
void Layouts::arrangeForLesson()
{
    using enum Place;
    const Workspace &workspace = m_window.workspace();
    const auto dock = [&](Place place) { return workspace.dockAt(place); };
    for (QDockWidget *moved : {dock(Launch), dock(Library)})
        m_window.tabifyDockWidget(dock(Lesson), moved);
    for (QDockWidget *moved : workspace.docksAt(Results) + workspace.docksAt(Problems).mid(1) + workspace.docksAt(Log))
        m_window.tabifyDockWidget(dock(Problems), moved);
    for (const Workspace::Entry &entry : workspace.entries()) {
        if (entry.view.traits & View::NotInLessons)
            entry.dock()->hide();
    }
    for (const Place front : {Lesson, Problems, Timing})
        dock(front)->raise();
    const int width = m_window.width();
    m_window.resizeDocks({dock(Lesson), dock(Problems), dock(Timing)},
                         {width * 36 / 100, width * 32 / 100, width * 32 / 100}, Qt::Horizontal);
    m_window.resizeDocks({dock(Problems), dock(Timing)}, QList<int>(2, m_window.height() * 3 / 10), Qt::Vertical);
}

/// Large type leaves room for the editor and one panel.
void Layouts::arrangeForPresentation()
{
    const Workspace &workspace = m_window.workspace();
    QDockWidget *lesson = workspace.dockAt(Place::Lesson);
    for (const Workspace::Entry &entry : workspace.entries()) {
        if (entry.dock() && entry.dock() != lesson)
            m_window.tabifyDockWidget(lesson, entry.dock());
    }
    for (const Workspace::Entry &entry : workspace.entries()) {
        if (entry.dock())
            entry.dock()->setVisible((entry.view.traits & View::InPresentation) &&
                                     (entry.dock() != lesson || m_learning));
    }
    QDockWidget *front = m_learning ? lesson : workspace.dockAt(Place::Timing);
    front->raise();
    m_window.resizeDocks({front}, {m_window.width() * 42 / 100}, Qt::Horizontal);
}

void Layouts::setPresenting(bool on)
{
    constexpr double enlargement = 1.6;
    if (on == m_presentation.has_value())
        return;
    m_window.showEditor();
    if (on) {
        m_presentation = {QApplication::font(), m_window.saveState(), m_window.saveGeometry()};
        QFont large = m_presentation->font;
        large.setPointSizeF(enlargement * QFontInfo(large).pointSizeF());
        reset();
        QApplication::setFont(large);
        m_window.editor().setEnlargement(qRound(large.pointSizeF() * (1 - 1 / enlargement)));
        m_window.setWindowState(m_window.windowState() | Qt::WindowFullScreen);
    } else {
        const Presentation before = *std::exchange(m_presentation, std::nullopt);
        QApplication::setFont(before.font);
        m_window.editor().setEnlargement(0);
        m_window.restoreGeometry(before.geometry);
        reset();
        m_window.restoreState(before.layout);
    }
    wrapLines();
}

/// Beside a lesson, and in large type, the editor is too narrow for a whole line.
void Layouts::wrapLines()
{
    if (QPlainTextEdit *text = m_window.editor().currentEditor())
        text->setLineWrapMode(m_learning || m_presentation ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
}

} // namespace clwb
