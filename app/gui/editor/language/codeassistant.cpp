// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/language/codeassistant.h"

#include "app/gui/core/commandsearch.h"
#include "app/gui/core/widgets.h"
#include "app/gui/editor/codeeditor.h"
#include "app/gui/editor/editortabs.h"
#include "app/gui/editor/help/builtins.h"
#include "app/gui/editor/language/swizzles.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QTextBlock>
#include <QToolTip>

namespace clwb {

namespace {

int positionIn(const QTextDocument &document, TextPlace place)
{
    const QTextBlock block = document.findBlockByNumber(place.line);
    return block.isValid() ? block.position() + std::min(place.column, block.length() - 1)
                           : document.characterCount() - 1;
}

} // namespace

CodeAssistant::CodeAssistant(EditorTabs &tabs) : QObject(&tabs), m_tabs(tabs), m_model([&tabs] { return tabs.texts(); })
{
    connect(&m_model, &CodeModel::failed, this, &CodeAssistant::say);
    connect(&m_model, &CodeModel::fixesFound, this, [this](const QString &path, const QList<FixIt> &fixes) {
        if (path != m_tabs.currentPath())
            return;
        m_fixes = fixes;
        QMap<int, QString> hints;
        for (const FixIt &fix : fixes)
            hints[fix.edits[0].start.line] = tr("Ctrl+. to %1").arg(fix.title);
        editor()->setFixHints(hints);
    });
    for (const auto signal : {&EditorTabs::textChanged, &EditorTabs::currentChanged})
        connect(&tabs, signal, this, [this] { m_fixes.clear(); });
}

CodeEditor *CodeAssistant::editor() const
{
    return static_cast<CodeEditor *>(m_tabs.currentEditor());
}

CodeModel::Cursor CodeAssistant::cursorAt(int position) const
{
    const QTextBlock block = editor()->document()->findBlock(position);
    return {m_tabs.currentPath(), {block.blockNumber(), position - block.position()}};
}

CodeModel::Cursor CodeAssistant::cursor() const
{
    return cursorAt(editor()->textCursor().position());
}

void CodeAssistant::say(const QString &text) const
{
    if (editor())
        editor()->showBesideCursor(plainToolTip(text));
}

void CodeAssistant::serve(CodeEditor &editor)
{
    const QPointer<CodeEditor> asker(&editor);
    connect(&editor, &CodeEditor::definitionWanted, this, &CodeAssistant::goToDefinition);
    connect(&editor, &CodeEditor::completionsWanted, this, &CodeAssistant::complete);
    connect(&editor, &CodeEditor::helpWanted, this,
            [this, asker](int position, const QPoint &where, const QString &above) {
                m_model.hover(cursorAt(position), [=](const QString &text) {
                    if (asker && !text.isEmpty())
                        QToolTip::showText(where, above + "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>",
                                           asker);
                });
            });
    connect(&editor, &CodeEditor::signatureWanted, this, [this, asker] {
        m_model.signature(cursor(), [asker](const QString &help, const QString &name) {
            // One line of our own says more than a built-in function's dozens of overloads.
            if (asker)
                asker->showBesideCursor(builtins().contains(name) ? builtinHelp(name) : help);
        });
    });
}

void CodeAssistant::complete(int wordStart, int position)
{
    const QPointer<CodeEditor> asker = editor();
    const QString typed =
        asker->document()->findBlock(position).text().mid(cursorAt(wordStart).place.column, position - wordStart);
    const bool followsDot = asker->document()->characterAt(wordStart - 1) == u'.';
    const auto offer = [asker, position](const CodeModel::Texts &names) {
        if (asker)
            asker->offerCompletions(position, names);
    };
    m_model.completions(
        cursorAt(position), [=, this, dot = cursorAt(std::max(wordStart - 1, 0))](const CodeModel::Texts &names) {
            if (names.isEmpty() && followsDot)
                m_model.vectorWidth(dot, position - wordStart, [=](int width) { offer(swizzlesOf(width, typed)); });
            else
                offer(names);
        });
}

void CodeAssistant::jumpTo(const CodeModel::Cursor &target)
{
    if (!m_tabs.open(target.path))
        return;
    QTextCursor there(editor()->document());
    there.setPosition(positionIn(*editor()->document(), target.place));
    editor()->setTextCursor(there);
    editor()->centerCursor();
    editor()->setFocus();
}

void CodeAssistant::goToDefinition()
{
    m_model.definition(cursor(), [this, from = cursor()](const QList<CodeSpan> &places) {
        if (places.isEmpty())
            return say(tr("There is no definition for what is at the cursor."));
        if (QFileInfo(places[0].path).fileName().startsWith("opencl-c"))
            return editor()->showHelpAtCursor();
        m_jumpedFrom.append(from);
        jumpTo({places[0].path, places[0].start});
    });
}

void CodeAssistant::goBack()
{
    if (!m_jumpedFrom.isEmpty())
        jumpTo(m_jumpedFrom.takeLast());
}

void CodeAssistant::offerPlaces(const QList<CodeSpan> &places, const QString &title, const QString &subject)
{
    QMap<QString, QStringList> lines;
    QList<SearchEntry> entries;
    for (const CodeSpan &place : places) {
        if (!lines.contains(place.path))
            lines[place.path] = m_model.textOf(place.path).split(u'\n');
        entries.append(
            {.title = place.text.isEmpty() ? lines[place.path].value(place.start.line).trimmed() : place.text,
             .place = QString("%1:%2").arg(QFileInfo(place.path).fileName()).arg(place.start.line + 1),
             .choose = [this, place] {
                 if (editor())
                     m_jumpedFrom.append(cursor());
                 jumpTo({place.path, place.start});
             }});
    }
    (new CommandSearch(entries, m_tabs.window(), title, subject))->open();
}

void CodeAssistant::findUses()
{
    m_model.uses(cursor(), [this](const QList<CodeSpan> &places) {
        if (places.isEmpty())
            say(tr("Put the cursor on a name to find its uses."));
        else
            offerPlaces(places, tr("Uses"), tr("Line"));
    });
}

void CodeAssistant::showOutline()
{
    m_model.outline(m_tabs.currentPath(),
                    [this](const QList<CodeSpan> &symbols) { offerPlaces(symbols, tr("Outline"), tr("Name")); });
}

void CodeAssistant::askForName()
{
    const QTextCursor at = editor()->textCursor();
    const TextRange word = wordAround(at.block().text(), at.positionInBlock());
    const QString old = at.block().text().mid(word.start, word.length());
    if (old.isEmpty())
        return say(tr("Put the cursor on a name to rename it."));
    const QString name =
        QInputDialog::getText(&m_tabs, tr("Rename"), tr("New name for %1:").arg(old), QLineEdit::Normal, old).trimmed();
    if (!name.isEmpty() && name != old && editor())
        rename(name);
}

void CodeAssistant::rename(const QString &name)
{
    m_model.rename(cursor(), name, std::bind_front(&CodeAssistant::apply, this));
}

void CodeAssistant::format()
{
    m_model.format(m_tabs.currentPath(), std::bind_front(&CodeAssistant::apply, this));
}

void CodeAssistant::applyFix()
{
    if (m_fixes.isEmpty())
        return say(tr("The compiler has no fix to offer."));
    const auto distance = [line = cursor().place.line](const FixIt &fix) {
        return std::abs(fix.edits[0].start.line - line);
    };
    const FixIt fix = std::ranges::min(m_fixes, {}, distance);
    apply(fix.edits);
    if (distance(fix) > 0)
        jumpTo({fix.edits[0].path, fix.edits[0].start});
}

/// Each file gets one undo step. One that is not open is opened, and nothing is saved.
void CodeAssistant::apply(QList<CodeSpan> edits)
{
    const QString current = m_tabs.currentPath();
    // From the end, so that the places before stay true.
    std::ranges::sort(edits, std::greater(), [](const CodeSpan &edit) { return std::pair(edit.path, edit.start); });
    for (auto edit = edits.cbegin(); edit != edits.cend() && m_tabs.open(edit->path);) {
        QTextCursor text(editor()->document());
        text.beginEditBlock();
        for (const QString path = edit->path; edit != edits.cend() && edit->path == path; ++edit) {
            text.setPosition(positionIn(*text.document(), edit->start));
            text.setPosition(positionIn(*text.document(), edit->end), QTextCursor::KeepAnchor);
            text.insertText(edit->text);
        }
        text.endEditBlock();
    }
    if (m_tabs.open(current))
        editor()->setFocus();
}

} // namespace clwb
