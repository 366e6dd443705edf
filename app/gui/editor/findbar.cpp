// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/findbar.h"

#include "app/gui/editor/editorpage.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace clwb {
namespace {

QLineEdit *makeField(const QString &name)
{
    auto *field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    return field;
}

QToolButton *makeButton(const QString &label, const QString &name, const QKeySequence &key = {})
{
    auto *button = new QToolButton;
    button->setText(label);
    button->setAccessibleName(name);
    button->setShortcut(key);
    button->setToolTip(key.isEmpty() ? name : FindBar::tr("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
    button->setAutoRaise(true);
    return button;
}

QHBoxLayout *makeRow(const QList<QWidget *> &widgets)
{
    auto *row = new QHBoxLayout;
    for (QWidget *widget : widgets)
        row->addWidget(widget);
    return row;
}

TextRange rangeOf(const QRegularExpressionMatch &match)
{
    return {int(match.capturedStart()), int(match.capturedEnd())};
}

} // namespace

FindBar::FindBar(QWidget *parent)
    : QWidget(parent), m_query(makeField(tr("Find"))), m_replacement(makeField(tr("Replace with"))),
      m_matchCase(makeButton(tr("Aa"), tr("Match case"), Qt::ALT | Qt::Key_C)),
      m_wholeWords(makeButton(tr("Word"), tr("Whole words"), Qt::ALT | Qt::Key_W)),
      m_regularExpression(makeButton(".*", tr("Regular expression"), Qt::ALT | Qt::Key_X)), m_status(new QLabel)
{
    setAccessibleName(tr("Find and replace"));
    QToolButton *previous = makeButton("↑", tr("Previous match"));
    QToolButton *next = makeButton("↓", tr("Next match"));
    QToolButton *close = makeButton("×", tr("Close the find bar"));
    QToolButton *replace = makeButton(tr("Replace"), tr("Replace this match"));
    QToolButton *replaceEvery = makeButton(tr("Replace All"), tr("Replace all matches"), Qt::ALT | Qt::Key_Return);
    m_replaceWidgets = {m_replacement, replace, replaceEvery};
    m_status->setTextFormat(Qt::PlainText);
    m_status->setAlignment(Qt::AlignCenter);
    m_status->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Invalid pattern")));

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setSpacing(3);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_query, 0, 0);
    grid->addWidget(m_replacement, 1, 0);
    grid->addLayout(makeRow({m_matchCase, m_wholeWords, m_regularExpression, m_status, previous, next, close}), 0, 1);
    grid->addLayout(makeRow({replace, replaceEvery}), 1, 1, Qt::AlignLeft);
    hide();

    for (QToolButton *option : {m_matchCase, m_wholeWords, m_regularExpression}) {
        option->setCheckable(true);
        connect(option, &QToolButton::toggled, this, &FindBar::searchAsTyped);
    }
    connect(m_query, &QLineEdit::textChanged, this, &FindBar::searchAsTyped);
    connect(previous, &QToolButton::clicked, this, &FindBar::findPrevious);
    connect(next, &QToolButton::clicked, this, &FindBar::findNext);
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(replace, &QToolButton::clicked, this, &FindBar::replaceCurrent);
    connect(replaceEvery, &QToolButton::clicked, this, &FindBar::replaceAll);

    m_staleTimer.setInterval(std::chrono::milliseconds(150));
    m_staleTimer.setSingleShot(true);
    m_staleTimer.callOnTimeout(this, &FindBar::search);
}

void FindBar::setPage(EditorPage *page)
{
    if (m_page) {
        m_page->editor().setSearchMatches({});
        m_page->editor().disconnect(this);
    }
    m_page = page;
    if (!page)
        return hide();
    connect(&page->editor(), &CodeEditor::textChanged, this, [this] { m_staleTimer.start(); });
    connect(&page->editor(), &CodeEditor::cursorPositionChanged, this, [this] {
        if (!isHidden() && !m_staleTimer.isActive())
            showCount();
    });
    search();
}

void FindBar::openForFind()
{
    open(false);
}

void FindBar::openForReplace()
{
    open(true);
}

void FindBar::findNext()
{
    if (!prepareToStep())
        return;
    const TextRange from = selection();
    auto match = std::ranges::lower_bound(std::as_const(m_matches), from.end, {}, &TextRange::start);
    if (match != m_matches.cend() && *match == from)
        ++match;
    select(match - m_matches.cbegin());
}

void FindBar::findPrevious()
{
    if (!prepareToStep())
        return;
    const auto match = std::ranges::lower_bound(std::as_const(m_matches), selection().start, {}, &TextRange::start);
    select(match - m_matches.cbegin() - 1);
}

void FindBar::dismiss()
{
    if (m_page)
        m_page->setFocus();
    hide();
    search();
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (event->modifiers() & Qt::ShiftModifier)
        findPrevious();
    else if (focusWidget() == m_replacement)
        replaceCurrent();
    else
        findNext();
}

void FindBar::open(bool replacing)
{
    const QString selected = m_page->editor().textCursor().selectedText();
    const bool isMatch = !isHidden() && m_matches.contains(selection());
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator) && !isMatch)
        m_query->setText(m_regularExpression->isChecked() ? QRegularExpression::escape(selected) : selected);
    for (QWidget *widget : std::as_const(m_replaceWidgets))
        widget->setVisible(replacing);
    show();
    m_query->setFocus();
    m_query->selectAll();
    search();
}

QRegularExpression FindBar::pattern() const
{
    QString source = m_regularExpression->isChecked() ? m_query->text() : QRegularExpression::escape(m_query->text());
    if (m_wholeWords->isChecked())
        source = R"((?<!\w)(?:)" + source + R"()(?!\w))";
    QRegularExpression::PatternOptions options =
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !m_matchCase->isChecked());
    return QRegularExpression(source, options);
}

TextRange FindBar::selection() const
{
    const QTextCursor cursor = m_page->editor().textCursor();
    return {cursor.selectionStart(), cursor.selectionEnd()};
}

/// Brings the matches up to date, and returns whether there are any.
bool FindBar::prepareToStep()
{
    if (m_query->text().isEmpty()) {
        open(m_replacement->isVisible());
    } else if (isHidden() || m_staleTimer.isActive()) {
        show();
        search();
    }
    return !m_matches.isEmpty();
}

void FindBar::search()
{
    m_staleTimer.stop();
    m_matches.clear();
    if (!m_page)
        return;
    if (const QRegularExpression expression = pattern();
        !isHidden() && !m_query->text().isEmpty() && expression.isValid()) {
        for (const QRegularExpressionMatch &match : expression.globalMatch(m_page->document().text()))
            m_matches.append(rangeOf(match));
    }
    m_page->editor().setSearchMatches(m_matches);
    showCount();
}

void FindBar::searchAsTyped()
{
    search();
    if (m_matches.isEmpty())
        return;
    const auto match = std::ranges::lower_bound(std::as_const(m_matches), selection().start, {}, &TextRange::start);
    select(match - m_matches.cbegin());
}

/// Wraps around at both ends.
void FindBar::select(qsizetype index)
{
    const TextRange match = m_matches.at((index + m_matches.size()) % m_matches.size());
    QTextCursor cursor = m_page->editor().textCursor();
    cursor.setPosition(match.start);
    cursor.setPosition(match.end, QTextCursor::KeepAnchor);
    m_page->editor().setTextCursor(cursor);
    showCount();
}

void FindBar::showCount()
{
    const QRegularExpression expression = pattern();
    const qsizetype index = m_matches.indexOf(selection());
    m_status->setToolTip(expression.isValid() ? QString() : Qt::convertFromPlainText(expression.errorString()));
    if (m_query->text().isEmpty())
        m_status->clear();
    else if (!expression.isValid())
        m_status->setText(tr("Invalid pattern"));
    else if (m_matches.isEmpty())
        m_status->setText(tr("No matches"));
    else if (index < 0)
        m_status->setText(tr("Matches: %1").arg(m_matches.size()));
    else
        m_status->setText(tr("%1 of %2").arg(index + 1).arg(m_matches.size()));
}

QString FindBar::replacementFor(const QRegularExpressionMatch &match) const
{
    QString typed = m_replacement->text();
    if (!m_regularExpression->isChecked())
        return typed;
    QString expanded;
    for (qsizetype i = 0; i < typed.size(); ++i) {
        if (typed.at(i) != u'\\' || i + 1 == typed.size()) {
            expanded += typed.at(i);
            continue;
        }
        const QChar escaped = typed.at(++i);
        if (escaped.isDigit())
            expanded += match.captured(escaped.digitValue());
        else
            expanded += escaped == u'n' ? QChar(u'\n') : escaped == u't' ? QChar(u'\t') : escaped;
    }
    return expanded;
}

void FindBar::replaceCurrent()
{
    if (!prepareToStep())
        return;
    if (m_matches.contains(selection()))
        m_page->editor().insertPlainText(replacementFor(pattern().match(m_page->document().text(), selection().start)));
    findNext();
}

void FindBar::replaceAll()
{
    if (!prepareToStep())
        return;
    const qsizetype count = m_matches.size();
    QTextCursor cursor(m_page->editor().document());
    int growth = 0;
    cursor.beginEditBlock();
    for (const QRegularExpressionMatch &match : pattern().globalMatch(m_page->document().text())) {
        const TextRange range = rangeOf(match);
        cursor.setPosition(range.start + growth);
        cursor.setPosition(range.end + growth, QTextCursor::KeepAnchor);
        cursor.insertText(replacementFor(match));
        growth = cursor.position() - range.end;
    }
    cursor.endEditBlock();
    search();
    m_status->setText(tr("Replaced: %1").arg(count));
}

} // namespace clwb
