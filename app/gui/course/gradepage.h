// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/course/classroom.h"
#include "engine/tools/course/grading.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableWidget;
class QTextBrowser;

namespace clwb {

/// For the teacher: grades a class, and shows where it fails. Each answer is one click from the debugger.
class GradePage : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::GradePage)

public:
    GradePage(Classroom &classroom, Workbench &workbench);

private:
    QLayout *createForm();
    void grade();
    void showGrades();
    void showLesson();
    void showAnswer(int row);
    void debugAnswer(int row);
    void save();
    QString chosenLesson() const;

    Classroom &m_classroom;
    Workbench &m_workbench;
    QLineEdit *m_handIns;
    QLineEdit *m_roster;
    QLineEdit *m_chosen;
    QCheckBox *m_partial;
    QPushButton *m_save;
    QLabel *m_news;
    QTableWidget *m_lessons;
    QTableWidget *m_answers;
    QTextBrowser *m_sources;
    QWidget *m_results;
    course::Course m_course; ///< as it was graded
    course::Grades m_grades;
    QStringList m_shownLessons;
    QList<qsizetype> m_shownEntries; ///< for the rows of m_answers
};

} // namespace clwb
