// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/editor/codeeditor.h"
#include "app/gui/editor/document.h"

class QLabel;
class QPushButton;

namespace clwb {

/// One tab: an editor, its document, and what has to be said or asked about the file.
class EditorPage : public QWidget
{
    Q_OBJECT

public:
    EditorPage(const QString &path, bool untitled);

    CodeEditor &editor() { return *m_editor; }
    Document &document() { return m_document; }
    QString fileName() const;

    /// Asks first if that would lose anything. False if cancelled or failed.
    bool saveTo(const QString &path);

    /// Empty if cancelled.
    QString askForPath();

    enum class Closing { Save, Discard, Cancel };
    Closing askAboutUnsavedText();

    /// Shows the message in the bar above the text, and emits `failed`.
    void report(const QString &failure);

signals:
    void failed(const QString &message);

private:
    bool confirmSaving(const QString &concern);
    QString lossText() const;
    void showFileState();
    void showNotice(const QString &text);
    void reload();

    CodeEditor *m_editor;
    Document m_document;
    QFrame *m_bar;
    QLabel *m_notice;
    QPushButton *m_reload;
    QPushButton *m_keep;
    QPushButton *m_dismiss;
};

} // namespace clwb
