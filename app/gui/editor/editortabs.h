// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

#include <QMap>
#include <QWidget>

#include <memory>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace clwb {

class CodeAssistant;
class CodeEditor;
class EditorActions;
class EditorPage;
class FileWatcher;
class FindBar;

/// The open files, a tab each. All paths that it gives out are absolute and cleaned.
class EditorTabs : public QWidget
{
    Q_OBJECT

public:
    explicit EditorTabs(QWidget *parent = nullptr);
    ~EditorTabs() override;

    /// Opens the file or raises its tab. If it is unreadable, emits `failed` and returns false.
    bool open(const QString &path);

    /// The tab's path is a made-up one that is never written. It counts as unmodified until it is edited.
    void openUntitled(const QString &text);

    /// Empty with no tab.
    QString currentPath() const;

    /// The open files that exist on disk, in tab order.
    QStringList paths() const;

    /// The current text of every tab, with LF endings.
    QMap<QString, QString> texts() const;

    QPlainTextEdit *currentEditor() const;
    /// By path.
    QMap<QString, CodeEditor *> editors() const;
    bool isModified(const QString &path) const;

    /// Replaces all earlier ones, and also applies to tabs opened later. Their files are absolute paths.
    void setDiagnostics(const QList<Diagnostic> &diagnostics);

    /// Opens the file if need be. The column counts UTF-8 bytes from 1, as in a diagnostic.
    void goTo(const QString &path, int line, int column);

    /// These act on the current tab, and return false if cancelled or failed.
    bool save();
    bool saveAs();
    bool saveAs(const QString &path);

    /// A file that is open, whichever tab is current.
    bool saveFile(const QString &path);

    /// These ask about unsaved text. If the user cancels, they close nothing and return false.
    bool closeCurrent();
    bool closeFile(const QString &path);
    bool closeAll();

    /// Reopens the texts that a crash left unsaved, and returns how many.
    int restoreUnsaved();

    /// It goes at the end of the strip of tabs.
    void setCorner(QWidget *corner);
    CodeAssistant &assistant() const { return *m_assistant; }
    QList<QAction *> editActions() const;
    /// Points added to the size of the type, on top of the user's zoom.
    void setEnlargement(int points);

signals:
    void currentChanged(const QString &path);
    void textChanged(const QString &path);
    void modificationChanged(const QString &path, bool modified);
    void saved(const QString &oldPath, const QString &newPath);
    void closed(const QString &path);
    void failed(const QString &message);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QList<EditorPage *> pages() const;
    EditorPage *currentPage() const;
    EditorPage *pageOf(const QString &path) const;
    QString unusedUntitledPath() const;
    EditorPage *addPage(std::unique_ptr<EditorPage> owned);
    EditorPage *pageForRestoring(const QString &path);
    bool closePages(const QList<EditorPage *> &closing);
    void followCurrentTab();
    void updateTitles();
    void updateWatcher();

    QTabWidget *m_tabs;
    QLabel *m_emptyState;
    FindBar *m_findBar;
    CodeAssistant *m_assistant;
    EditorActions *m_actions;
    FileWatcher *m_watcher;
    QHash<QString, QList<Diagnostic>> m_diagnostics;
    QString m_reportedPath;
};

} // namespace clwb
