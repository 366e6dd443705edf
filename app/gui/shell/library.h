// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/shell/commandsearch.h"

#include <QTreeWidget>

namespace clwb {

class Classroom;

/// The bundled examples and workloads, the files opened lately, and the lessons.
class Library : public QTreeWidget
{
    Q_OBJECT

public:
    Library();
    void addRecent(const QString &path);
    void clearRecent();
    void listLessons(const Classroom &classroom);
    /// Its files. The lessons are in the Learn menu too.
    QList<SearchEntry> searchEntries();

signals:
    void chosen(const QString &path);
    void lessonChosen(const QString &id);

private:
    QTreeWidgetItem *addGroup(const QString &title);
    void listRecent();

    QTreeWidgetItem *m_recent = nullptr;
    QTreeWidgetItem *m_lessons = nullptr;
};

} // namespace clwb
