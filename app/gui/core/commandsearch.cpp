// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/commandsearch.h"

#include "app/gui/core/widgets.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <map>

namespace clwb {
namespace {

enum class Match { WholeTitle, StartOfTitle, InTitle, InPlace, InHelp, None };

/// Japanese puts the letter in brackets after the text.
QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&[^&]\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

void collectEntries(QMenu &menu, const QString &place, QList<SearchEntry> &entries)
{
    emit menu.aboutToShow(); // Some menus are filled only then.
    for (QAction *action : menu.actions()) {
        const QString title = withoutMnemonic(action->text());
        if (action->menu()) {
            collectEntries(*action->menu(), place + " > " + title, entries);
        } else if (action->isVisible() && !action->isSeparator()) {
            const auto trigger = [action = QPointer(action)] {
                if (action)
                    action->trigger();
            };
            entries.append({action->isChecked() ? title + " ✓" : title, place,
                            action->shortcut().toString(QKeySequence::NativeText), action->toolTip(),
                            action->isEnabled(), trigger});
        }
    }
}

Match matchOf(const SearchEntry &entry, const QStringList &words)
{
    const auto allIn = [&](const QStringList &texts) {
        return std::ranges::all_of(
            words, [all = texts.join(u' ')](const QString &word) { return all.contains(word, Qt::CaseInsensitive); });
    };
    if (words.isEmpty() || entry.title.compare(words.join(u' '), Qt::CaseInsensitive) == 0)
        return Match::WholeTitle;
    if (allIn({entry.title}))
        return entry.title.startsWith(words[0], Qt::CaseInsensitive) ? Match::StartOfTitle : Match::InTitle;
    if (allIn({entry.title, entry.place, entry.key}))
        return Match::InPlace;
    return allIn({entry.title, entry.place, entry.help}) ? Match::InHelp : Match::None;
}

} // namespace

QList<SearchEntry> entriesOf(const QMenuBar &menus)
{
    QList<SearchEntry> entries;
    for (const QAction *action : menus.actions())
        collectEntries(*action->menu(), withoutMnemonic(action->text()), entries);
    return entries;
}

CommandSearch::CommandSearch(QList<SearchEntry> entries, QWidget *window)
    : QDialog(window), m_entries(std::move(entries)), m_words(new QLineEdit), m_matches(new QTreeWidget)
{
    setWindowTitle(tr("Search Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_words->setAccessibleName(tr("Words to search for"));
    m_words->setPlaceholderText(tr("A command, page, panel, example, recent file or lesson"));
    m_words->installEventFilter(this);
    m_matches->setAccessibleName(tr("Commands found"));
    m_matches->setHeaderLabels({tr("Command"), tr("Where"), tr("Key", "on the keyboard")});
    m_matches->setRootIsDecorated(false);
    m_matches->header()->setStretchLastSection(false);
    m_matches->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_matches->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_matches);
    resize((QSize(48, 24) * fontMetrics().height()).boundedTo(window->size()));

    connect(m_words, &QLineEdit::textChanged, this, &CommandSearch::listMatches);
    connect(m_words, &QLineEdit::returnPressed, this, &CommandSearch::chooseCurrent);
    connect(m_matches, &QTreeWidget::itemClicked, this, &CommandSearch::chooseCurrent);
    connect(m_matches, &QTreeWidget::itemActivated, this, &CommandSearch::chooseCurrent);
    listMatches();
}

CommandSearch::CommandSearch(QList<SearchEntry> entries, QWidget *window, const QString &title, const QString &subject)
    : CommandSearch(std::move(entries), window)
{
    setWindowTitle(title);
    m_words->setPlaceholderText(tr("Type to filter the list"));
    m_matches->headerItem()->setText(0, subject);
    m_matches->hideColumn(2);
    m_matches->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

bool CommandSearch::eventFilter(QObject *, QEvent *event)
{
    static const QList<int> listKeys = {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() != QEvent::KeyPress || !listKeys.contains(static_cast<QKeyEvent *>(event)->key()))
        return false;
    QCoreApplication::sendEvent(m_matches, event);
    return true;
}

void CommandSearch::listMatches()
{
    const QStringList words = m_words->text().simplified().split(u' ', Qt::SkipEmptyParts);
    // What cannot be chosen now comes last, so that Enter takes the first row.
    std::multimap<std::pair<bool, Match>, qsizetype> ranked;
    for (qsizetype index = 0; index < m_entries.size(); ++index) {
        if (const Match match = matchOf(m_entries[index], words); match != Match::None)
            ranked.emplace(std::pair(!m_entries[index].enabled, match), index);
    }
    m_matches->clear();
    for (const auto &[rank, index] : ranked) {
        const SearchEntry &entry = m_entries[index];
        const QString title = entry.enabled ? entry.title : tr("%1 (not available now)").arg(entry.title);
        auto *item = new QTreeWidgetItem(m_matches, {title, entry.place, entry.key});
        item->setData(0, Qt::UserRole, index);
        item->setToolTip(0, plainToolTip(entry.help));
        item->setDisabled(!entry.enabled);
    }
    if (ranked.empty()) {
        auto *note = new QTreeWidgetItem(m_matches, {tr("Nothing has all of these words.")});
        note->setFirstColumnSpanned(true);
        note->setDisabled(true);
    }
    m_matches->setCurrentItem(m_matches->topLevelItem(0));
}

void CommandSearch::chooseCurrent()
{
    const QTreeWidgetItem *item = m_matches->currentItem();
    if (!item || item->isDisabled() || isHidden())
        return;
    // Once this box has gone, as the command may move the focus or open a dialog of its own.
    QTimer::singleShot(0, parent(), m_entries[item->data(0, Qt::UserRole).toInt()].choose);
    accept();
}

} // namespace clwb
