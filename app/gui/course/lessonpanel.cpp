// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/lessonpanel.h"

#include "app/gui/accesses/accessview.h"
#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"
#include "app/gui/course/animationview.h"
#include "app/gui/course/feedbackview.h"
#include "app/gui/course/lessonview.h"
#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/base/paths.h"
#include "engine/source/clang.h"
#include "engine/tools/course/hostcheck.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <QtMath>

namespace clwb {
namespace {

QToolButton *arrowFor(QAction *action, const QString &iconName)
{
    action->setIcon(icon(iconName));
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

QString section(const QString &title, const QString &text)
{
    return text.isEmpty() ? text : "\n\n### " + title + "\n\n" + text;
}

} // namespace

LessonPanel::LessonPanel(Classroom &classroom, Workbench &workbench)
    : m_classroom(classroom), m_workbench(workbench), m_choice(new QComboBox),
      m_text(new LessonView(tr("Text of the lesson"))), m_task(new LessonView(tr("Task"))),
      m_feedback(new FeedbackView), m_animation(new AnimationView), m_below(new QStackedWidget),
      m_splitter(new QSplitter(Qt::Vertical))
{
    createActions();
    m_below->addWidget(m_feedback);
    m_below->addWidget(m_animation);
    m_task->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    m_task->viewport()->setBackgroundRole(QPalette::AlternateBase);
    auto *line = new QFrame;
    line->setFrameShape(QFrame::HLine);
    line->setFixedHeight(1);
    line->setForegroundRole(QPalette::Mid);
    QWidget *reading = columnOf({m_text, line, m_task});
    m_text->setMinimumHeight(2 * fontMetrics().height());
    m_splitter->addWidget(reading);
    m_splitter->addWidget(m_below);
    m_splitter->setChildrenCollapsible(false);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createHeader());
    layout->addWidget(m_splitter, 1);
    layout->addLayout(createButtons());
    setFocusProxy(m_text);

    connect(m_text, &QTextBrowser::anchorClicked, this, &LessonPanel::follow);
    connect(m_task, &QTextBrowser::anchorClicked, this, &LessonPanel::follow);
    connect(m_task->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &LessonPanel::fitTask, Qt::QueuedConnection);
    connect(&workbench, &Workbench::editedSinceRunChanged, this, [this] {
        const course::Lesson *lesson = m_classroom.lesson();
        if (!lesson)
            return;
        const bool hadTick = m_choice->currentText() != m_classroom.course().numbered(*lesson);
        m_choice->setItemText(m_choice->currentIndex(), m_classroom.label(*lesson));
        if (hadTick && m_classroom.tickOf(*lesson) == course::Tick::EditedSince)
            m_feedback->showEditedSincePass();
    });
    connect(&classroom, &Classroom::programRan, this, [this](const Recording &recording) {
        m_feedback->showProgram(recording);
        showBelow(m_feedback);
    });
    connect(m_feedback, &QTextBrowser::anchorClicked, this, &LessonPanel::follow, Qt::QueuedConnection);
    connect(&workbench, &Workbench::busyChanged, this, &LessonPanel::updateActions);
    connect(&workbench, &Workbench::devicesChanged, this, &LessonPanel::showLesson);
    connect(&classroom, &Classroom::lessonChanged, this, &LessonPanel::showLesson);
    connect(&classroom, &Classroom::progressChanged, this, &LessonPanel::showLesson);
    connect(&classroom, &Classroom::checking, this, [this] {
        m_feedback->showWaiting();
        showBelow(m_feedback);
    });
    connect(&classroom, &Classroom::checked, this, [this](const course::LessonResult &result) {
        const course::Course &all = m_classroom.course();
        const course::Lesson &lesson = *m_classroom.lesson();
        m_feedback->showResult(lesson, result, all.lessons.value(all.indexOf(lesson.id) + 1).prose.title);
        showBelow(m_feedback);
    });
    connect(&classroom, &Classroom::refused, this, [this](const Outcome &outcome) {
        m_feedback->showOutcome(outcome);
        showBelow(m_feedback);
    });
    connect(&classroom, &Classroom::animated, this, [this](const course::Frames &frames) {
        m_animation->play(frames);
        showBelow(m_animation);
    });
    connect(&classroom, &Classroom::recorded, this,
            [this](const inside::AccessRecording &recording) { inside::showAccesses(this, recording); });
    showLesson();
}

void LessonPanel::createActions()
{
    m_check = addAction(tr("&Check Answer"), QKeySequence(Qt::Key_F6), &m_classroom, &Classroom::check);
    m_check->setIconText(tr("Check Answer (F6)"));
    m_check->setToolTip(tr("Saves your answer, and tests it on new random inputs."));
    m_hint = addAction(tr("Open a &Hint"), QKeySequence(Qt::SHIFT | Qt::Key_F6), this, [this] {
        m_classroom.openHint();
        m_text->scrollToHeading(hintTitle(m_classroom.progress(m_classroom.lesson()->id).hints));
    });
    m_accesses = addAction(tr("Show &Accesses"), &m_classroom, &Classroom::recordAccesses);
    m_accesses->setIconText(tr("Show Accesses"));
    m_accesses->setToolTip(tr("Draws which work-item touches which element, step by step."));
    m_animate = addAction(tr("Ani&mate"), &m_classroom, &Classroom::animate);
    m_animate->setIconText(tr("Animate"));
    m_previous =
        addAction(tr("&Previous Lesson"), QKeySequence(tr("Ctrl+Shift+B")), this, [this] { m_classroom.step(-1); });
    m_next = addAction(tr("&Next Lesson"), QKeySequence(tr("Ctrl+Shift+N")), this, [this] { m_classroom.step(1); });
    m_solution = addAction(tr("Show the S&olution…"), this, &LessonPanel::offerSolution);
    m_again = addAction(tr("&Restore the Starter Code"), &m_classroom, &Classroom::startAgain);
    m_passed = addAction(tr("Restore the Answer &That Passed"), &m_classroom, &Classroom::restorePassed);
    m_close = addAction(tr("Clos&e the Lesson"), &m_classroom, &Classroom::closeLesson);
}

QLayout *LessonPanel::createHeader()
{
    m_choice->setAccessibleName(tr("Lesson"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMaxVisibleItems(40);
    connect(m_choice, &QComboBox::activated, this,
            [this] { m_classroom.openLesson(m_choice->currentData().toString()); });
    QToolButton *back = arrowFor(m_previous, "go-previous");
    QToolButton *onward = arrowFor(m_next, "go-next");
    auto *more = new QToolButton;
    more->setText(tr("More"));
    more->setToolTip(more->text());
    more->setIcon(icon("overflow-menu"));
    more->setAutoRaise(true);
    more->setPopupMode(QToolButton::InstantPopup);
    more->addActions({m_solution, m_again, m_passed, m_close});

    auto *row = new QHBoxLayout;
    auto *overview = new QAction(tr("Overview of the Course"), this);
    connect(overview, &QAction::triggered, this, [this] { emit showRequested("course"); });
    row->addWidget(arrowFor(overview, "view-list-details"));
    row->addWidget(back);
    row->addWidget(m_choice, 1);
    row->addWidget(onward);
    row->addWidget(more);
    row->setContentsMargins(Space::small, Space::small, Space::small, Space::small);
    row->setSpacing(Space::small);
    return row;
}

QLayout *LessonPanel::createButtons()
{
    QHBoxLayout *row = rowOf({buttonFor(m_hint), buttonFor(m_accesses), buttonFor(m_animate)});
    row->addStretch();
    row->setContentsMargins(Space::medium, Space::small, Space::medium, Space::small);
    row->setSpacing(Space::small);
    return row;
}

void LessonPanel::listLessons()
{
    m_choice->clear();
    const course::Course &all = m_classroom.course();
    for (const course::Course::Part &part : all.parts) {
        if (m_choice->count() > 0)
            m_choice->insertSeparator(m_choice->count());
        for (const QString &id : part.lessons)
            m_choice->addItem(m_classroom.label(all.lesson(id)), id);
    }
    m_choice->setCurrentIndex(m_choice->findData(m_classroom.lesson()->id));
}

QString LessonPanel::hintTitle(qsizetype number) const
{
    return tr("Hint %1 of %2").arg(number).arg(m_classroom.lesson()->prose.hints().size());
}

QString LessonPanel::taskOf(const course::Lesson &lesson)
{
    return "**" + tr("Task:") + "** " + lesson.prose.parts.value("task");
}

void LessonPanel::showLesson()
{
    updateActions();
    const course::Lesson *lesson = m_classroom.lesson();
    const QString folder = lesson ? lesson->folder : QString();
    if (std::exchange(m_shownFolder, folder) != folder || !lesson)
        m_below->hide();
    if (!lesson)
        return;
    listLessons();

    const QMap<QString, QString> &parts = lesson->prose.parts;
    const course::Course &all = m_classroom.course();
    QString text = "## " + lesson->prose.title + "\n\n";
    if (all.indexOf(lesson->id) == 0)
        text += all.prose.parts.value({}) + "\n\n";
    if (const QString english = lesson->file("text.md"); isBundled(english) && course::localised(english) != english)
        text += u'*' + tr("Model-translated from English.") + "*\n\n";
    text += parts.value({});
    if (m_workbench.device() && m_workbench.device()->type == "cpu")
        text += section(tr("On a CPU"), parts.value("cpu"));
    m_task->setContents(taskOf(*lesson), lesson);
    if (m_classroom.tickOf(*lesson) == course::Tick::LessonChanged)
        text += "\n\n**" + tr("The lesson has changed since you passed it. Check your answer again.") + "**";
    if (lesson->isHostCode ? !course::hasCompiler()
                           : (lesson->races || lesson->watchesEveryCase) && Clang::find().isEmpty()) {
        text += "\n\n" + (lesson->isHostCode ? describe(course::LessonNoCompiler{}).message
                                             : tr("Clang is not installed, so the check looks at results only."));
    }
    const course::LessonProgress progress = m_classroom.progress(lesson->id);
    const QStringList hints = lesson->prose.hints().mid(0, progress.hints);
    for (qsizetype index = 0; index < hints.size(); ++index)
        text += section(hintTitle(index + 1), hints[index]);
    if (progress.sawSolution)
        attempt([&] { text += section(tr("Solution"), "````\n" + readTextFile(lesson->solutionPath()) + "\n````"); });
    m_text->setContents(text, lesson);
}

void LessonPanel::updateActions()
{
    const course::Lesson *lesson = m_classroom.lesson();
    for (QAction *action : actions())
        action->setEnabled(lesson != nullptr);
    m_animate->setVisible(lesson && lesson->animation);
    m_accesses->setVisible(m_classroom.hasAccesses());
    if (!lesson)
        return;
    for (QAction *action : {m_check, m_accesses, m_animate})
        action->setEnabled(!m_workbench.isBusy() && !m_workbench.isLookingForDevices());
    const qsizetype index = m_classroom.course().indexOf(lesson->id);
    const qsizetype left = lesson->prose.hints().size() - m_classroom.progress(lesson->id).hints;
    m_hint->setEnabled(left > 0);
    m_hint->setIconText(left > 0 ? tr("Hint (%1 left)").arg(left) : tr("Hint"));
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index + 1 < m_classroom.course().lessons.size());
    m_passed->setEnabled(!m_classroom.progress(lesson->id).passedText.isEmpty());
    m_solution->setEnabled(QFileInfo::exists(lesson->solutionPath()));
}

void LessonPanel::showBelow(QWidget *view)
{
    m_below->setCurrentWidget(view);
    const bool wasHidden = m_below->isHidden();
    m_below->show();
    if (wasHidden || view == m_animation) {
        const int below = m_splitter->height() * (view == m_animation ? 62 : 45) / 100;
        m_splitter->setSizes({m_splitter->height() - below, below});
    }
}

void LessonPanel::fitTask()
{
    m_task->setFixedHeight(std::min(qCeil(m_task->document()->size().height()), height() * 3 / 10));
}

void LessonPanel::resizeEvent(QResizeEvent *)
{
    fitTask();
}

void LessonPanel::follow(const QUrl &link)
{
    if (link.scheme() == "show")
        emit showRequested(link.path());
    else if (link.scheme() == "line")
        emit lineChosen(link.path().toInt());
    else if (link.scheme() == "debug")
        m_classroom.debugFailure();
    else if (link.scheme() == "restore")
        m_classroom.restorePassed();
    else if (link.scheme() == "next")
        m_classroom.step(1);
    else if (link.scheme() == "https" || link.scheme() == "http")
        QDesktopServices::openUrl(link);
}

void LessonPanel::offerSolution()
{
    const course::LessonProgress progress = m_classroom.progress(m_classroom.lesson()->id);
    if (!progress.passed && !progress.sawSolution &&
        QMessageBox::question(this, tr("Solution"), tr("You have not passed this lesson yet. Show its solution?")) !=
            QMessageBox::Yes)
        return;
    m_classroom.showSolution();
    m_text->scrollToHeading(tr("Solution"));
}

} // namespace clwb
