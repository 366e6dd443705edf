// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/course/classroom.h"
#include "app/gui/debugger/debugactions.h"
#include "app/gui/lines/lineprofiler.h"
#include "app/gui/probes/peakskeeper.h"
#include "app/gui/profiler/adviser.h"
#include "app/gui/profiler/runhistory.h"
#include "app/gui/shell/openexperiments.h"
#include "app/gui/shell/runactions.h"
#include "app/gui/shell/workspace.h"

#include <QLabel>
#include <QMainWindow>
#include <QMessageBox>
#include <QPointer>

namespace clwb {

/// Only wires: it owns what the views share, and they do the work.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Without files it opens those of the last time, or else an example. The first start has a welcome in front.
    explicit MainWindow(const QStringList &files = {});
    ~MainWindow() override;

    Workbench &workbench() { return m_workbench; }
    EditorTabs &editor() { return *m_editor; }
    Profiles &profiles() { return m_profiles; }
    RunHistory &history() { return m_history; }
    PeaksKeeper &peaks() { return m_peaks; }
    OpenExperiments &experiments() { return m_experiments; }
    Classroom &classroom() { return m_classroom; }
    Workspace &workspace() { return m_workspace; }
    Adviser &adviser() { return m_adviser; }
    LineProfiler &lineProfiler() { return m_lineProfiler; }
    Debugger &debugger() { return m_debugger; }
    DebugActions &debugActions() { return m_debugActions; }
    RunActions &runActions() { return m_runActions; }

    /// A kernel, an experiment, recorded accesses, or the folder of a course.
    void open(const QString &path);
    void askToOpen();
    void showEditor();
    void showFailure(const QString &message);
    /// Shows good news for a few seconds.
    void notify(const QString &message);
    /// Fills the screen in large type.
    void setPresenting(bool on);
    /// Closes, and starts the program again with these variables. An empty value unsets.
    void restartWith(const Entries &variables);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void openAtStart(const QStringList &files);
    void updateTitle();

    Workbench m_workbench;
    Profiles m_profiles{m_workbench};
    RunHistory m_history{m_workbench, m_profiles};
    Adviser m_adviser{m_workbench, m_profiles};
    RunActions m_runActions{m_workbench, this};
    PeaksKeeper m_peaks{m_workbench};
    EditorTabs *m_editor = new EditorTabs;
    OpenExperiments m_experiments{m_workbench, *m_editor};
    Classroom m_classroom{m_workbench, *m_editor};
    LineProfiler m_lineProfiler{m_workbench, *m_editor, [this] { return m_history.baseline(); }};
    Debugger m_debugger{m_workbench, *m_editor};
    DebugActions m_debugActions{m_debugger, m_workbench, *m_editor, [this] { return m_history.baseline(); }};
    QPointer<QMessageBox> m_failure;
    QPointer<QLabel> m_notice;
    std::optional<QFont> m_usualFont; ///< while presenting
    Workspace m_workspace{*this};
};

} // namespace clwb
