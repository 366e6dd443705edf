// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/course/coursepage.h"

#include "app/gui/core/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace clwb {

CoursePage::CoursePage(Classroom &classroom)
    : m_classroom(classroom), m_summary(plainLabel()), m_lessons(new QTreeWidget)
{
    m_lessons->setAccessibleName(tr("Lessons"));
    m_lessons->setHeaderLabels({tr("Lesson"), tr("Points"), tr("Your progress")});
    m_lessons->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto *resume = primary(new QPushButton(tr("Continue")));
    QHBoxLayout *top = rowOf({m_summary, resume});
    top->setStretch(0, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_lessons, 1);

    connect(resume, &QPushButton::clicked, &classroom, &Classroom::resume);
    connect(&classroom, &Classroom::courseChanged, this, &CoursePage::refresh);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(m_lessons, signal, this, [this](const QTreeWidgetItem *row) {
            if (row->parent())
                m_classroom.openLesson(row->data(0, Qt::UserRole).toString());
        });
    }
}

void CoursePage::showEvent(QShowEvent *)
{
    refresh();
}

void CoursePage::refresh()
{
    using course::Tick;
    const course::Course &all = m_classroom.course();
    m_lessons->clear();
    int passed = 0;
    QFont bold;
    bold.setBold(true);
    for (const course::Course::Part &part : all.parts) {
        auto *heading = new QTreeWidgetItem(m_lessons, {part.title});
        heading->setFont(0, bold);
        for (const QString &id : part.lessons) {
            const course::Lesson &lesson = all.lesson(id);
            const Tick tick = m_classroom.tickOf(lesson);
            const QString state = tick != Tick::None                    ? textOf(tick)
                                  : m_classroom.progress(id).checks > 0 ? tr("not passed yet")
                                                                        : QString();
            auto *row =
                new QTreeWidgetItem(heading, {m_classroom.label(lesson), QLocale().toString(all.weightOf(id)), state});
            row->setData(0, Qt::UserRole, id);
            if (tick == Tick::Passed)
                row->setForeground(2, verdictColor(palette(), true));
            if (&lesson == m_classroom.lesson())
                m_lessons->setCurrentItem(row);
            passed += tick == Tick::Passed ? 1 : 0;
        }
    }
    m_lessons->expandAll();
    m_summary->setText(tr("Lessons passed: %1 of %2. Click one to open it.").arg(passed).arg(all.lessons.size()));
}

} // namespace clwb
