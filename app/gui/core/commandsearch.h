// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace clwb {

/// Something that the user can ask for by name.
struct SearchEntry {
    QString title;
    QString place; ///< where it is found without the search, such as "File > Export"
    QString key;
    QString help; ///< searched too
    bool enabled = true;
    std::function<void()> choose;
};

/// Every action of the menus and their submenus, as they are now.
QList<SearchEntry> entriesOf(const QMenuBar &menus);

/// Finds entries by words in any order. It deletes itself when it closes.
class CommandSearch : public QDialog
{
    Q_OBJECT

public:
    CommandSearch(QList<SearchEntry> entries, QWidget *window);
    /// For entries that are not commands. `subject` heads their titles.
    CommandSearch(QList<SearchEntry> entries, QWidget *window, const QString &title, const QString &subject);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void listMatches();
    void chooseCurrent();

    QList<SearchEntry> m_entries;
    QLineEdit *m_words;
    QTreeWidget *m_matches;
};

} // namespace clwb
