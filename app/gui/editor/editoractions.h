// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QKeySequence>
#include <QObject>
#include <QPointer>

#include <functional>

class QAction;
class QTabWidget;

namespace clwb {

class CodeAssistant;
class CodeEditor;
class FindBar;

/// The entries of the Edit menu. Their shortcuts work only while the focus is inside `owner`.
class EditorActions : public QObject
{
    Q_OBJECT

public:
    EditorActions(QWidget *owner, QTabWidget *tabs, FindBar *findBar, CodeAssistant *assistant);

    QList<QAction *> all() const { return m_actions; }

    /// The editor that the actions act on, if any. It takes on the zoom that all tabs share.
    void setEditor(CodeEditor *editor);
    void setEnlargement(int points);

private:
    QAction *add(const QString &name, const QString &text, const QList<QKeySequence> &keys,
                 const std::function<void()> &act);
    void addCodeActions(CodeAssistant *assistant);
    void addSeparator();
    void updateEnabled();
    void setZoom(int points);
    void askForLine();

    QWidget *m_owner;
    QPointer<CodeEditor> m_editor;
    QList<QAction *> m_actions;
    QList<QAction *> m_forCode;
    QAction *m_undo;
    QAction *m_redo;
    QAction *m_cut;
    QAction *m_copy;
    int m_zoom = 0;
    int m_enlargement = 0;
};

} // namespace clwb
