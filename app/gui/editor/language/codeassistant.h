// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/language/codemodel.h"

namespace clwb {

class CodeEditor;
class EditorTabs;

/// The editor's commands that understand the code. Each asks the CodeModel, and acts when the answer comes.
class CodeAssistant : public QObject
{
    Q_OBJECT

public:
    explicit CodeAssistant(EditorTabs &tabs);

    CodeModel &model() { return m_model; }
    /// Gives an editor completion, hover and signature help.
    void serve(CodeEditor &editor);

    void goToDefinition();
    void goBack();
    void findUses();
    void askForName();
    void rename(const QString &name);
    void showOutline();
    void format();
    /// That nearest to the cursor.
    void applyFix();

private:
    CodeEditor *editor() const;
    CodeModel::Cursor cursorAt(int position) const;
    CodeModel::Cursor cursor() const;
    void complete(int wordStart, int position);
    void offerPlaces(const QList<CodeSpan> &places, const QString &title, const QString &subject);
    void jumpTo(const CodeModel::Cursor &target);
    void apply(QList<CodeSpan> edits);
    void say(const QString &text) const;

    EditorTabs &m_tabs;
    CodeModel m_model;
    QList<CodeModel::Cursor> m_jumpedFrom;
    QList<FixIt> m_fixes; ///< for the current file as it is now
};

} // namespace clwb
