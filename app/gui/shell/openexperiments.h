// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "app/gui/editor/editortabs.h"
#include "app/gui/editor/filewatcher.h"
#include "app/gui/shell/unsavedlaunches.h"

namespace clwb {

/// Gives each source in the editor its experiment, keeps the current one in the workbench, and saves them.
class OpenExperiments : public QObject
{
    Q_OBJECT

public:
    OpenExperiments(Workbench &workbench, EditorTabs &editor);

    /// A source, or an experiment with its source. A source brings the .clwb of its name along, if that is about it.
    bool open(const QString &path);
    /// Raises the tab of an experiment's source. False if it has none.
    bool returnTo(const QString &experimentPath);
    /// What to open() to have the present tabs again, the current one last.
    QStringList openPaths() const;

    /// Whether the current experiment differs from its file, or from a bare kernel's defaults.
    bool isModified() const;
    /// Saves the current tab, and the current experiment if it has a file.
    void save();
    bool saveExperimentAs();
    bool saveExperimentAs(const QString &path);
    void revert();
    /// Offers to save each changed experiment. False if the user cancels.
    bool confirmClosing();
    /// Once the window is sure to close, what was not saved is not wanted.
    void discardUnsaved() { m_unsaved.keep({}); }
    /// Opens the experiments whose edits a crash left unsaved, with those edits.
    void restoreUnsaved();

signals:
    void opened(const QString &path);
    void stateChanged();
    void failed(const QString &message);

private:
    struct Entry {
        Experiment experiment;
        Experiment stored;
        bool isGone = false;       ///< its file was removed
        bool isConflicted = false; ///< another program changed its file while there were edits here

        bool isModified() const { return isGone || experiment != stored; }
    };

    QString currentSource() const;
    bool belongsToCurrent(const QString &path) const;
    void activate(const QString &source);
    void followSave(const QString &oldPath, const QString &newPath);
    void followDisk(const QString &path);
    void watchFiles();
    bool mayOverwrite(const QString &path);
    bool store(Experiment experiment);
    void keepUnsaved();

    Workbench &m_workbench;
    EditorTabs &m_editor;
    FileWatcher m_watcher;
    UnsavedLaunches m_unsaved;
    QMap<QString, Entry> m_entries; ///< by the path of the source
};

} // namespace clwb
