// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QPlainTextEdit>

namespace clwb {

/// Source or assembly, with each row tinted by the line of source that it belongs to.
class LinkedText : public QPlainTextEdit
{
    Q_OBJECT

public:
    struct Row {
        QString text;
        int line = 0; ///< 0 for none
    };

    explicit LinkedText(const QString &accessibleName);

    void setRows(const QList<Row> &rows);
    /// Marks the rows of that line, and brings the first into view unless one is in view already.
    void markLine(int line);

signals:
    void lineChosen(int line);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Row> m_rows;
    int m_marked = 0;
};

} // namespace clwb
