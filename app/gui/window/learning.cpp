// SPDX-License-Identifier: GPL-3.0-or-later
// The main window's wiring of the course, and its layouts for a lesson and for a projector.
#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "app/gui/course/lessonpanel.h"
#include "app/gui/course/lessonview.h"
#include "app/gui/window/library.h"
#include "app/gui/window/mainwindow.h"
#include "engine/course/handin.h"
#include "engine/data/files.h"
#include "engine/model/language.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStatusBar>

namespace clwb {
namespace {

constexpr auto plainLayoutSetting = "layoutWithoutLesson";
constexpr auto studentSetting = "student";

/// A lesson's title is the teacher's text, and has no shortcut letter.
QString menuText(QString text)
{
    return text.replace(u'&', "&&");
}

/// Beside a lesson, and in large type, the editor is too narrow for a whole line.
void wrapLines(EditorTabs &editor, bool on)
{
    if (QPlainTextEdit *text = editor.currentEditor())
        text->setLineWrapMode(on ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
}

} // namespace

void MainWindow::createLessonDock()
{
    auto *panel = new LessonPanel(m_classroom, m_workbench);
    QDockWidget *dock = addDock("lesson", tr("Lesson"), panel);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    connect(panel, &LessonPanel::showRequested, this, &MainWindow::showNamed);
    connect(panel, &LessonPanel::lineChosen, this, [this](int line) {
        m_classroom.resume();
        m_editor->goTo(m_editor->currentPath(), line, 0);
    });
    connect(&m_classroom, &Classroom::openRequested, this, &MainWindow::open);
    connect(&m_classroom, &Classroom::failed, this, &MainWindow::showFailure);
    connect(&m_classroom, &Classroom::lessonChanged, this, &MainWindow::followLesson);
    connect(&m_classroom, &Classroom::checking, dock, &QWidget::raise);
    connect(m_library, &Library::lessonChosen, &m_classroom, &Classroom::openLesson);
    for (const auto signal : {&Classroom::progressChanged, &Classroom::lessonChanged})
        connect(&m_classroom, signal, m_library, [this] { m_library->listLessons(m_classroom); });
    connect(m_editor, &EditorTabs::currentChanged, this,
            [this] { wrapLines(*m_editor, m_learning || m_presentation); });
    // In a lesson's layout it shares its place with Problems, which a failure has raised.
    connect(&m_workbench, &Workbench::ran, this, [this](const RunRecord &record) {
        if (m_learning && !m_presentation && record.outcome.ok() && !record.buffers.isEmpty())
            m_docks["results"]->raise();
    });
}

void MainWindow::createLearnMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Learn"));
    menu->addAction(tr("&Start or Continue the Course"), QKeySequence(tr("Ctrl+L")), &m_classroom, &Classroom::resume);
    QMenu *lessons = menu->addMenu(tr("&Lessons"));
    connect(lessons, &QMenu::aboutToShow, this, [this, lessons] {
        qDeleteAll(lessons->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        for (const course::Course::Part &part : m_classroom.course().parts) {
            QMenu *items = lessons->addMenu(menuText(part.title));
            for (const QString &id : part.lessons) {
                items->addAction(menuText(m_classroom.label(m_classroom.course().lesson(id))), this,
                                 [this, id] { m_classroom.openLesson(id); });
            }
        }
    });
    menu->addSeparator();
    menu->addActions(m_docks["lesson"]->widget()->actions());
    menu->addSeparator();
    menu->addAction(tr("&Glossary"), this, &MainWindow::showGlossary);
    menu->addSeparator();
    menu->addAction(tr("Open a Co&urse…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Course")); !folder.isEmpty())
            m_classroom.openCourse(folder);
    });
    menu->addAction(tr("Open the &Bundled Course"), this, [this] { m_classroom.openCourse({}); });
    menu->addAction(tr("Hand &In…"), this, &MainWindow::handIn);
}

void MainWindow::showGlossary()
{
    auto *view = findChild<LessonView *>("glossary");
    if (!view) {
        QString text;
        if (const Outcome outcome = attempt([&] { text = course::withoutStamp(readTextFile(glossaryPath())); });
            !outcome.ok())
            return showFailure(outcomeText(outcome));
        view = new LessonView(tr("Glossary"));
        view->setObjectName("glossary");
        view->setParent(this, Qt::Window);
        view->setWindowTitle(tr("Glossary"));
        view->resize(size() * 0.75);
        view->setContents(text);
        view->addAction(QString(), QKeySequence::Cancel, view, &QWidget::close);
    }
    view->show();
    view->raise();
    view->activateWindow();
}

void MainWindow::handIn()
{
    const QString student =
        QInputDialog::getText(this, tr("Hand In"), tr("Your name or number, as your teacher knows it:"),
                              QLineEdit::Normal, QSettings().value(studentSetting).toString())
            .simplified();
    if (student.isEmpty())
        return;
    QSettings().setValue(studentSetting, student);
    const QString path = askWhereToSave(this, course::HandIn{student}.fileName(), {tr("Hand-ins (*.handin)")});
    if (!path.isEmpty() && m_classroom.handIn(student, path))
        statusBar()->showMessage(tr("Give %1 to your teacher.").arg(path), 15'000);
}

void MainWindow::followLesson()
{
    const bool learning = m_classroom.lesson() != nullptr;
    if (std::exchange(m_learning, learning) != learning) {
        showEditor();
        if (learning)
            QSettings().setValue(plainLayoutSetting, m_presentation ? m_presentation->layout : saveState());
        resetLayout();
        if (m_presentation)
            m_presentation->layout.clear();
        else if (!learning)
            restoreState(QSettings().value(plainLayoutSetting).toByteArray());
    }
    wrapLines(*m_editor, learning || m_presentation);
    m_docks["lesson"]->setVisible(learning);
    m_docks["lesson"]->raise();
}

/// The lesson takes the right column, and what was there shares other places.
void MainWindow::arrangeForLesson()
{
    tabifyDockWidget(m_docks["lesson"], m_docks["launch"]);
    for (const QString &name : QStringList{"results", "advice", "log"})
        tabifyDockWidget(m_docks["problems"], m_docks[name]);
    tabifyDockWidget(m_docks["lesson"], m_docks["library"]);
    // Their tabs would crowd the others. A lesson's link or the View menu brings them back.
    for (const QString &name : QStringList{"history", "roofline", "assembly", "load"})
        m_docks[name]->hide();
    for (const QString &first : QStringList{"lesson", "problems", "timing"})
        m_docks[first]->raise();
    resizeDocks({m_docks["lesson"], m_docks["problems"], m_docks["timing"]},
                {width() * 36 / 100, width() * 32 / 100, width() * 32 / 100}, Qt::Horizontal);
    resizeDocks({m_docks["problems"], m_docks["timing"]}, {height() * 3 / 10, height() * 3 / 10}, Qt::Vertical);
}

/// Large type leaves room for the editor and one panel.
void MainWindow::arrangeForPresentation()
{
    const QStringList kept = {"lesson", "results", "timing", "problems"};
    for (auto dock = m_docks.cbegin(); dock != m_docks.cend(); ++dock) {
        if (dock.key() != "lesson")
            tabifyDockWidget(m_docks["lesson"], *dock);
    }
    for (auto dock = m_docks.cbegin(); dock != m_docks.cend(); ++dock)
        (*dock)->setVisible(kept.contains(dock.key()) && (dock.key() != "lesson" || m_learning));
    QDockWidget *front = m_docks[m_learning ? QString("lesson") : QString("timing")];
    front->raise();
    resizeDocks({front}, {width() * 42 / 100}, Qt::Horizontal);
}

void MainWindow::setPresenting(bool on)
{
    constexpr double enlargement = 1.6;
    if (on == m_presentation.has_value())
        return;
    showEditor();
    wrapLines(*m_editor, on || m_learning);
    if (on) {
        m_presentation = {QApplication::font(), saveState(), saveGeometry()};
        QFont large = m_presentation->font;
        large.setPointSizeF(enlargement * QFontInfo(large).pointSizeF());
        resetLayout();
        QApplication::setFont(large);
        m_editor->setEnlargement(qRound(large.pointSizeF() * (1 - 1 / enlargement)));
        setWindowState(windowState() | Qt::WindowFullScreen);
        return;
    }
    const Presentation before = *std::exchange(m_presentation, std::nullopt);
    QApplication::setFont(before.font);
    m_editor->setEnlargement(0);
    restoreGeometry(before.geometry);
    resetLayout();
    restoreState(before.layout);
}

} // namespace clwb
