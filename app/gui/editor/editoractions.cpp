// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/editor/editoractions.h"

#include "app/gui/editor/codeeditor.h"
#include "app/gui/editor/findbar.h"
#include "app/gui/editor/language/codeassistant.h"

#include <QAction>
#include <QInputDialog>
#include <QTabWidget>

namespace clwb {

EditorActions::EditorActions(QWidget *owner, QTabWidget *tabs, FindBar *findBar, CodeAssistant *assistant)
    : QObject(owner), m_owner(owner)
{
    const auto standard = &QKeySequence::keyBindings;
    m_undo = add("undo", tr("&Undo"), standard(QKeySequence::Undo), [this] { m_editor->undo(); });
    m_redo = add("redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                 [this] { m_editor->redo(); });
    addSeparator();
    m_cut = add("cut", tr("Cu&t"), standard(QKeySequence::Cut), [this] { m_editor->cut(); });
    m_copy = add("copy", tr("&Copy"), standard(QKeySequence::Copy), [this] { m_editor->copy(); });
    add("paste", tr("&Paste"), standard(QKeySequence::Paste), [this] { m_editor->paste(); });
    addSeparator();
    add("find", tr("&Find…"), {Qt::CTRL | Qt::Key_F}, [findBar] { findBar->openForFind(); });
    add("replace", tr("R&eplace…"), {Qt::CTRL | Qt::Key_H}, [findBar] { findBar->openForReplace(); });
    add("findNext", tr("Find &Next"), {Qt::Key_F3}, [findBar] { findBar->findNext(); });
    add("findPrevious", tr("Find Pre&vious"), {Qt::SHIFT | Qt::Key_F3}, [findBar] { findBar->findPrevious(); });
    add("goToLine", tr("&Go to Line…"), {Qt::CTRL | Qt::Key_G}, [this] { askForLine(); });
    addSeparator();
    addCodeActions(assistant);
    addSeparator();
    add("toggleComment", tr("Toggle Co&mment"), {Qt::CTRL | Qt::Key_Slash}, [this] { m_editor->toggleComment(); });
    add("complete", tr("Complete &Word"), {Qt::CTRL | Qt::Key_Space}, [this] { m_editor->complete(); });
    add("helpAtCursor", tr("&Help at Cursor"), {Qt::Key_F1}, [this] { m_editor->showHelpAtCursor(); });
    addSeparator();
    add("zoomIn", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, [this] { setZoom(m_zoom + 1); });
    add("zoomOut", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, [this] { setZoom(m_zoom - 1); });
    add("resetZoom", tr("Reset &Zoom"), {Qt::CTRL | Qt::Key_0}, [this] { setZoom(0); });
    addSeparator();
    const auto stepTab = [tabs](int step) {
        tabs->setCurrentIndex((tabs->currentIndex() + step + tabs->count()) % tabs->count());
    };
    add("nextTab", tr("Ne&xt Tab"), {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab}, [stepTab] { stepTab(1); });
    add("previousTab", tr("Previous Ta&b"), {Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab},
        [stepTab] { stepTab(-1); });
    updateEnabled();
}

void EditorActions::addCodeActions(CodeAssistant *assistant)
{
    const auto to = [assistant](void (CodeAssistant::*command)()) { return std::bind_front(command, assistant); };
    m_forCode = {
        add("goToDefinition", tr("Go to &Definition"), {Qt::Key_F2}, to(&CodeAssistant::goToDefinition)),
        add("goBack", tr("Go Bac&k"), {Qt::ALT | Qt::Key_Left}, to(&CodeAssistant::goBack)),
        add("findUses", tr("Find U&ses…"), {Qt::SHIFT | Qt::Key_F2}, to(&CodeAssistant::findUses)),
        add("outline", tr("Out&line…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, to(&CodeAssistant::showOutline)),
        add("rename", tr("Ren&ame…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, to(&CodeAssistant::askForName)),
        add("format", tr("Format the File"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, to(&CodeAssistant::format)),
        add("applyFix", tr("Appl&y the Compiler's Fix"), {Qt::CTRL | Qt::Key_Period}, to(&CodeAssistant::applyFix))};
}

void EditorActions::setEditor(CodeEditor *editor)
{
    if (m_editor)
        m_editor->disconnect(this);
    m_editor = editor;
    if (editor) {
        for (const auto signal : {&CodeEditor::undoAvailable, &CodeEditor::redoAvailable, &CodeEditor::copyAvailable})
            connect(editor, signal, this, &EditorActions::updateEnabled);
        connect(editor, &CodeEditor::zoomRequested, this, [this](int steps) { setZoom(m_zoom + steps); });
        editor->setZoom(m_zoom + m_enlargement);
    }
    updateEnabled();
}

QAction *EditorActions::add(const QString &name, const QString &text, const QList<QKeySequence> &keys,
                            const std::function<void()> &act)
{
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(action, &QAction::triggered, this, act);
    m_owner->addAction(action);
    m_actions.append(action);
    return action;
}

void EditorActions::addSeparator()
{
    m_actions.append(new QAction(this));
    m_actions.last()->setSeparator(true);
}

void EditorActions::updateEnabled()
{
    for (QAction *action : std::as_const(m_actions))
        action->setEnabled(!m_editor.isNull());
    if (!m_editor)
        return;
    for (QAction *action : std::as_const(m_forCode))
        action->setEnabled(m_editor->isOpenCl());
    m_undo->setEnabled(m_editor->document()->isUndoAvailable());
    m_redo->setEnabled(m_editor->document()->isRedoAvailable());
    m_cut->setEnabled(m_editor->textCursor().hasSelection());
    m_copy->setEnabled(m_editor->textCursor().hasSelection());
}

void EditorActions::setZoom(int points)
{
    m_zoom = std::clamp(points, -4, 30);
    if (m_editor)
        m_editor->setZoom(m_zoom + m_enlargement);
}

void EditorActions::setEnlargement(int points)
{
    m_enlargement = points;
    setZoom(m_zoom);
}

void EditorActions::askForLine()
{
    bool accepted = false;
    const int lines = m_editor->blockCount();
    const int line = QInputDialog::getInt(m_owner, tr("Go to Line"), tr("Line (1 to %1):").arg(lines),
                                          m_editor->textCursor().blockNumber() + 1, 1, lines, 1, &accepted);
    if (accepted && m_editor)
        m_editor->goTo(line, 1);
}

} // namespace clwb
