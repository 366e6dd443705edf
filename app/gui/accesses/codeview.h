// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/codeeditor.h"

namespace clwb::inside {

/// Code to read, with one line marked.
class CodeView : public CodeEditor
{
    Q_OBJECT

public:
    explicit CodeView(const QString &accessibleName);

    /// Brings the line into view and shades it, without taking the focus. 0 shades none.
    void markLine(int line);
    int markedLine() const { return m_marked; }

signals:
    /// By a click, or by Return.
    void lineChosen(int line);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int m_marked = 0;
};

} // namespace clwb::inside
