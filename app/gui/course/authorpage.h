// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/course/classroom.h"

class QComboBox;
class QPushButton;
class QSplitter;
class QTableWidget;
class QTextBrowser;

namespace clwb {

class EditorPage;
class LessonView;

/// For the teacher: a lesson's files beside its text as students will see it, and their validation.
class AuthorPage : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::AuthorPage)

public:
    AuthorPage(Classroom &classroom, Workbench &workbench);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *createButtons();
    void listLessons();
    void showLesson();
    void showFile();
    void showText();
    /// False if there is an edit that could not be saved.
    bool saveFile();
    void validate(QStringList ids);
    void addLesson();
    void copyCourse(bool forStudents);
    void exportAutograder();
    bool tryTo(const std::function<void()> &action);
    const course::Lesson *chosen() const;

    Classroom &m_classroom;
    Workbench &m_workbench;
    QTableWidget *m_lessons;
    QComboBox *m_files;
    QWidget *m_editing;
    EditorPage *m_page = nullptr;
    LessonView *m_preview;
    QTextBrowser *m_findings;
    QList<QPushButton *> m_forOwnCourse;
    QMap<QString, QList<Finding>> m_validated;
};

} // namespace clwb
