// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/course/classroom.h"

class QComboBox;
class QSplitter;
class QStackedWidget;

namespace clwb {

class AnimationView;
class FeedbackView;
class LessonView;

/// The open lesson, beside the editor. Its actions() go into the Learn menu.
class LessonPanel : public QWidget
{
    Q_OBJECT

public:
    LessonPanel(Classroom &classroom, Workbench &workbench);

    QAction *checkAction() const { return m_check; }
    /// In Markdown.
    static QString taskOf(const course::Lesson &lesson);

signals:
    /// A link "show:NAME" names a page or a panel of the window.
    void showRequested(const QString &name);
    void lineChosen(int line);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitTask();
    void createActions();
    QLayout *createHeader();
    QLayout *createButtons();
    void listLessons();
    void showLesson();
    void updateActions();
    void showBelow(QWidget *view);
    void follow(const QUrl &link);
    void offerSolution();
    QString hintTitle(qsizetype number) const;

    Classroom &m_classroom;
    Workbench &m_workbench;
    QComboBox *m_choice;
    LessonView *m_text;
    LessonView *m_task; ///< stays in view, whatever is scrolled to
    FeedbackView *m_feedback;
    AnimationView *m_animation;
    QStackedWidget *m_below;
    QSplitter *m_splitter;
    QString m_shownFolder;
    QAction *m_check = nullptr;
    QAction *m_hint = nullptr;
    QAction *m_accesses = nullptr;
    QAction *m_animate = nullptr;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QAction *m_solution = nullptr;
    QAction *m_again = nullptr;
    QAction *m_passed = nullptr;
    QAction *m_close = nullptr;
};

} // namespace clwb
