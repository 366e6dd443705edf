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
    /// Adds the program's own names, if the list is still wanted at that position.
    void offer(int position, const QMap<QString, QString> &names);

signals:
    void namesWanted(int wordStart, int position);

private:
    QString typedPrefix() const;
    bool followsMemberAccess() const;
    void refresh();
    void fill();
    void placeAtWord(const QString &prefix);
    void accept(const QTreeWidgetItem *item);

    QPlainTextEdit *m_editor;
    Highlighter &m_highlighter;
    bool m_requested = false;
    int m_wantedAt = -1;            ///< the position that names are awaited for
    int m_wordStart = -1;           ///< of the word that m_names are for
    QMap<QString, QString> m_names; ///< they serve until the next ones come
};

} // namespace clwb
