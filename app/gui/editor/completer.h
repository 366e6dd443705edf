// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTreeWidget>

class QPlainTextEdit;

namespace clwb {

class Highlighter;

/// The list of completions. It never takes the keyboard: the editor offers it each key, so that typing goes on as if
/// it were not there until the user picks an entry.
class Completer : public QTreeWidget
{
    Q_OBJECT

public:
    Completer(QPlainTextEdit *editor, Highlighter &highlighter);

    /// Opens the list with its first entry selected.
    void request();

    /// Returns whether the list used the key.
    bool handleKey(const QKeyEvent &event);

    /// Opens, narrows or closes the list after the editor has acted on a key.
    void followKey(const QKeyEvent &event);

    void dismiss();

private:
    QString typedPrefix() const;
    void refresh();
    void placeAtWord(const QString &prefix);
    void accept(const QTreeWidgetItem *item);

    QPlainTextEdit *m_editor;
    Highlighter &m_highlighter;
    bool m_requested = false;
};

} // namespace clwb
