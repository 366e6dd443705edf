// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/completer.h"

#include "app/gui/editor/help/builtins.h"
#include "app/gui/editor/highlighter.h"
#include "app/gui/editor/textrange.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace clwb {
namespace {

constexpr int minAutomaticPrefix = 3;
constexpr int maxEntries = 200;
constexpr int maxVisibleRows = 8;

/// Each word with the text that is shown beside it.
using Candidates = QMap<QString, QString>;

Candidates wordsOfOpenCl(const QString &prefix)
{
    const std::pair<const char *, QString> lists[] = {
        {"control", Completer::tr("keyword")},      {"keywords", Completer::tr("keyword")},
        {"qualifiers", Completer::tr("qualifier")}, {"types", Completer::tr("type")},
        {"constants", Completer::tr("constant")},   {"attributes", Completer::tr("attribute")},
    };
    Candidates candidates;
    for (const auto &[list, kind] : lists) {
        for (const QString &word : openClDefinition().keywordList(QLatin1String(list))) {
            if (word.startsWith(prefix))
                candidates.insert(word, kind);
        }
    }
    for (auto it = builtins().lowerBound(prefix); it != builtins().end() && it.key().startsWith(prefix); ++it)
        candidates.insert(it.key(), it->signature);
    return candidates;
}

/// After a type or `#define` comes a new name, which no list can hold.
bool expectsNewName(const QString &lineBefore)
{
    static const QRegularExpression lastWord(R"(\b(\w+)([\s*]+)$)");
    const QRegularExpressionMatch match = lastWord.match(lineBefore);
    const auto isIn = [&match](const QString &list) {
        return openClDefinition().keywordList(list).contains(match.captured(1));
    };
    // After a name that is not known to be a type, a star is taken for a multiplication.
    if (match.capturedView(2).contains(u'*'))
        return isIn("types");
    return match.hasMatch() && !isIn("control") && !isIn("keywords") && !isIn("qualifiers");
}

} // namespace

Completer::Completer(QPlainTextEdit *editor, Highlighter &highlighter)
    : QTreeWidget(editor), m_editor(editor), m_highlighter(highlighter)
{
    setAccessibleName(tr("Completions"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
    connect(this, &QTreeWidget::itemClicked, this, &Completer::accept);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &QWidget::hide);
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this, &Completer::dismiss);
}

void Completer::request()
{
    m_requested = true;
    refresh();
}

void Completer::dismiss()
{
    m_requested = false;
    m_wantedAt = -1;
    hide();
}

bool Completer::handleKey(const QKeyEvent &event)
{
    if (isHidden() && m_wantedAt < 0)
        m_requested = false;
    if (isHidden() || (event.modifiers() & ~Qt::KeypadModifier))
        return false;
    const int row = selectedItems().isEmpty() ? -1 : currentIndex().row();
    switch (event.key()) {
    case Qt::Key_Down:
        setCurrentItem(topLevelItem((row + 1) % topLevelItemCount()));
        return true;
    case Qt::Key_Up:
        if (row >= 0)
            setCurrentItem(topLevelItem((row + topLevelItemCount() - 1) % topLevelItemCount()));
        return row >= 0;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (row < 0 || topLevelItem(row)->text(0) == typedPrefix())
            return false;
        [[fallthrough]];
    case Qt::Key_Tab:
        accept(topLevelItem(std::max(row, 0)));
        return true;
    case Qt::Key_Escape:
        dismiss();
        return true;
    default:
        return false;
    }
}

void Completer::followKey(const QKeyEvent &event)
{
    const bool extendsWord = event.text().size() == 1 && isWordCharacter(event.text().front());
    const bool opensMembers = (event.text() == u"." || event.text() == u">") && followsMemberAccess();
    m_requested = m_requested && !opensMembers;
    if (extendsWord || opensMembers || (event.key() == Qt::Key_Backspace && m_requested))
        refresh();
    else if (event.key() != Qt::Key_Shift)
        dismiss();
}

QString Completer::typedPrefix() const
{
    const QTextCursor cursor = m_editor->textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    return before.mid(wordAround(before, int(before.size())).start);
}

bool Completer::followsMemberAccess() const
{
    static const QRegularExpression access(R"((\b[A-Za-z_]\w*|[\])])\s*(\.|->)\w*$)");
    const QTextCursor cursor = m_editor->textCursor();
    return cursor.block().text().left(cursor.positionInBlock()).contains(access);
}

void Completer::refresh()
{
    const QTextCursor cursor = m_editor->textCursor();
    const QString prefix = typedPrefix();
    if (cursor.hasSelection() || m_highlighter.definition() != openClDefinition() ||
        !m_highlighter.isCode(cursor.block(), std::max(cursor.positionInBlock() - 1, 0)))
        return dismiss();
    const bool isDue = followsMemberAccess() ||
                       (prefix.size() >= minAutomaticPrefix &&
                        !expectsNewName(cursor.block().text().left(cursor.positionInBlock() - prefix.size())));
    if (!m_requested && (!isDue || isWordCharacter(m_editor->document()->characterAt(cursor.position()))))
        return dismiss();

    const int wordStart = cursor.position() - int(prefix.size());
    if (std::exchange(m_wordStart, wordStart) != wordStart)
        m_names.clear();
    m_wantedAt = cursor.position();
    fill();
    emit namesWanted(wordStart, m_wantedAt);
}

void Completer::offer(int position, const QMap<QString, QString> &names)
{
    if (position != m_wantedAt || position != m_editor->textCursor().position())
        return;
    m_names = names;
    fill();
}

void Completer::fill()
{
    const QString prefix = typedPrefix();
    const Candidates ofOpenCl = followsMemberAccess() ? Candidates() : wordsOfOpenCl(prefix);
    Candidates candidates = m_names;
    candidates.removeIf([&](Candidates::iterator name) { return !name.key().startsWith(prefix); });
    candidates.insert(ofOpenCl);
    if (candidates.isEmpty() || (!m_requested && candidates.contains(prefix)))
        return hide();

    // The program's own names first, and then the shortest, so that a family's many suffixed forms do not bury its
    // plain ones.
    QStringList words = candidates.keys();
    std::ranges::sort(words, {}, [&](const QString &word) {
        return std::tuple(ofOpenCl.contains(word) || candidates[word].isEmpty(), word.size(), QStringView(word));
    });
    const QString chosen = isVisible() && !selectedItems().isEmpty() ? currentItem()->text(0) : QString();
    clear();
    for (const QString &word : words.mid(0, maxEntries)) {
        auto *item = new QTreeWidgetItem(this, {word, candidates.value(word)});
        item->setFont(0, m_editor->font());
        item->setForeground(1, palette().placeholderText());
        item->setToolTip(1, builtinHelp(word));
    }
    if (m_requested || words.contains(chosen))
        setCurrentItem(topLevelItem(std::max(int(words.indexOf(chosen)), 0)));
    placeAtWord(prefix);
    show();
}

void Completer::placeAtWord(const QString &prefix)
{
    QTextCursor start = m_editor->textCursor();
    start.setPosition(start.position() - int(prefix.size()));
    const QRect word = m_editor->cursorRect(start).translated(m_editor->viewport()->pos());
    const QRect room = m_editor->viewport()->geometry();

    header()->setResizeContentsPrecision(maxEntries);
    setColumnWidth(0, sizeHintForColumn(0) + 2 * fontMetrics().averageCharWidth());
    const int frame = 2 * frameWidth();
    const int width =
        std::min(columnWidth(0) + sizeHintForColumn(1) + verticalScrollBar()->sizeHint().width() + frame, room.width());
    const int wanted = std::min(topLevelItemCount(), maxVisibleRows) * sizeHintForRow(0) + frame;
    const int above = word.top() - room.top();
    const int below = room.bottom() - word.bottom();
    const bool fitsBelow = below >= std::min(wanted, above);
    const int height = std::min(wanted, fitsBelow ? below : above);
    setGeometry(std::min(word.left(), room.right() + 1 - width), fitsBelow ? word.bottom() + 1 : word.top() - height,
                width, height);
}

void Completer::accept(const QTreeWidgetItem *item)
{
    QTextCursor cursor = m_editor->textCursor();
    const TextRange word = wordAround(cursor.block().text(), cursor.positionInBlock());
    const int lineStart = cursor.block().position();
    cursor.setPosition(lineStart + word.start);
    cursor.setPosition(lineStart + word.end, QTextCursor::KeepAnchor);
    cursor.insertText(item->text(0));
    m_editor->setTextCursor(cursor);
    dismiss();
}

} // namespace clwb
