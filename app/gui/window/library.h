// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTreeWidget>

namespace clwb {

/// The bundled examples and workloads, and the files opened lately.
class Library : public QTreeWidget
{
    Q_OBJECT

public:
    Library();
    void addRecent(const QString &path);
    void clearRecent();

signals:
    void chosen(const QString &path);

private:
    QTreeWidgetItem *addGroup(const QString &title);
    void listRecent();

    QTreeWidgetItem *m_recent = nullptr;
};

} // namespace clwb
