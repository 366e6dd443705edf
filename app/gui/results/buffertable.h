// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/results/pagereader.h"

#include <QLabel>
#include <QTableWidget>

namespace clwb {

/// A buffer's elements, a row each, beside what they should be if any is wrong. The table holds only the rows in sight
/// and has a scroll bar of its own, because Qt's headers keep something for every row.
class BufferTable : public QWidget
{
    Q_OBJECT

public:
    explicit BufferTable(Workbench &workbench);

    void showBuffer(const ResultBuffer &buffer);
    void scrollTo(qint64 index);
    /// Scrolls to it, and makes it the current one.
    void choose(qint64 index);
    /// The one after the current element, or else the first.
    void chooseNextWrong();

signals:
    void elementQuestioned(qint64 index);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    qint64 visibleRows() const;
    qint64 rowsPerStep() const;
    void showPage(const Page &page);
    bool scrollByKey(int key);

    PageReader m_reader;
    QTableWidget *m_table;
    QScrollBar *m_scrollBar;
    QLabel *m_failure;
    qint64 m_first = 0;
    qint64 m_chosen = -1;
};

} // namespace clwb
