// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/course/classroom.h"

class QLabel;
class QTreeWidget;

namespace clwb {

/// All the lessons of the course, and how far the student has come. A click opens one.
class CoursePage : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::CoursePage)

public:
    explicit CoursePage(Classroom &classroom);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    Classroom &m_classroom;
    QLabel *m_summary;
    QTreeWidget *m_lessons;
};

} // namespace clwb
