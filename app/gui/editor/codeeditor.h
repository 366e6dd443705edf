// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/debugmarks.h"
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
    bool isOpenCl() const { return m_highlighter.definition() == openClDefinition(); }
    /// By the line, from 0. They stand behind its text until the next edit.
    void setFixHints(const QMap<int, QString> &hints);
    /// Each line's share of the time, from 0 to 1. The gutter shows it.
    void setHeat(const QMap<int, double> &shares);
    const QMap<int, double> &heat() const { return m_heat; }
    void setDebugMarks(const DebugMarks &marks);
    QMap<int, QString> breakpoints() const { return m_breakpoints.all(); }
    void setBreakpoint(int line, const std::optional<QString> &condition);
    void toggleBreakpoint(int line);
    void setDiagnostics(const QList<Diagnostic> &diagnostics);

    /// In the order of the text.
    void setSearchMatches(const QList<TextRange> &matches);

    /// Points added to the size of the system's fixed font.
    void setZoom(int points);

    /// See positionOf().
    void goTo(int line, int column);

    void toggleComment();
    void complete();
    /// The answer to completionsWanted(): each name with its type.
    void offerCompletions(int position, const QMap<QString, QString> &names);
    /// Rich text, as a tool tip.
    void showBesideCursor(const QString &text);
    void showHelpAtCursor();

signals:
    void zoomRequested(int steps);
    void definitionWanted();
    void completionsWanted(int wordStart, int position);
    /// `above` is the rich text that is shown there already.
    void helpWanted(int position, const QPoint &where, const QString &above);
    void signatureWanted();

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
    int heatWidth() const;
    void paintGutter();
    void updateSelections();
    QString messagesIn(TextRange range) const;
    void showHelp(int position, const QPoint &where, const QString &messages);
    void paintBesideLines(const QMap<int, QString> &texts, int firstLine, const QColor &colour);

    Highlighter m_highlighter;
    QWidget *m_gutter;
    Completer *m_completer;
    QList<DiagnosticMark> m_marks;
    QList<TextRange> m_matches;
    QMap<int, QString> m_fixHints;
    QMap<int, double> m_heat;
    DebugMarks m_debugMarks;
    Breakpoints m_breakpoints{document()};
    int m_wheelRemainder = 0;
    bool m_tabLeaves = false; ///< the last key was Esc
};

} // namespace clwb
