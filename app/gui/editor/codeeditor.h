// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/diagnosticmarks.h"
#include "app/gui/editor/highlighter.h"

#include <QPlainTextEdit>

namespace clwb {

class Completer;

/// Shows and edits one text. It knows nothing of files.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeEditor(QWidget *parent = nullptr);

    void setLanguageOf(const QString &path);
    void setDiagnostics(const QList<Diagnostic> &diagnostics);

    /// In the order of the text.
    void setSearchMatches(const QList<TextRange> &matches);

    /// Points added to the size of the system's fixed font.
    void setZoom(int points);

    /// See positionOf().
    void goTo(int line, int column);

    void toggleComment();
    void complete();
    /// If the cursor is on an #include line.
    void openInclude();
    void showHelpAtCursor();

signals:
    void zoomRequested(int steps);
    void includeChosen(const QString &name);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    bool handleEditingKey(const QKeyEvent &event);
    QList<QTextBlock> visibleBlocks() const;
    void layOutGutter();
    void paintGutter();
    void updateSelections();
    QString messagesIn(TextRange range) const;
    QString helpAt(int position);

    Highlighter m_highlighter;
    QWidget *m_gutter;
    Completer *m_completer;
    QList<DiagnosticMark> m_marks;
    QList<TextRange> m_matches;
    int m_wheelRemainder = 0;
    bool m_tabLeaves = false; ///< the last key was Esc
};

} // namespace clwb
