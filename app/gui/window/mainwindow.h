// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/course/classroom.h"
#include "app/gui/timing/runhistory.h"
#include "app/gui/window/openexperiments.h"
#include "app/gui/window/pages.h"
#include "engine/profiler/sweepaxis.h"

#include <QMainWindow>

class QDockWidget;
class QTabWidget;

namespace clwb {

class DoctorPage;
class Library;

/// Only wires: the panels do the work, through the workbench.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Without files it opens those of the last time, or else an example.
    explicit MainWindow(const QStringList &files = {});
    ~MainWindow() override;

    Workbench &workbench() { return m_workbench; }
    EditorTabs &editor() { return *m_editor; }
    Profiles &profiles() { return m_profiles; }
    OpenExperiments &experiments() { return m_experiments; }
    Classroom &classroom() { return m_classroom; }

    /// A kernel, an experiment, or the folder of a course.
    void open(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void createPages();
    void createPageBar();
    void createDocks();
    QDockWidget *addDock(const QString &name, const QString &title, QWidget *panel);
    void resetLayout();
    void followPage(int index);
    void showEditor();
    /// By its title.
    QWidget *showPage(const QString &title);
    /// A page or a panel, by its name.
    void showNamed(const QString &name);
    DoctorPage *showDoctor();
    void openAtStart(const QStringList &files);
    void updateTitle();
    void showFailure(const QString &message);

    // In profilerpanels.cpp
    QList<Page> profilerPages();
    void createTimingDocks();
    void addProfilerActions(QMenu *analyse);
    void addRunExports(QMenu *exports);
    void sweepOver(const QList<SweepAxis> &axes);
    void restoreRun(const RunRecord &record);

    // In learning.cpp
    void createLessonDock();
    void createLearnMenu();
    void showGlossary();
    void handIn();
    void followLesson();
    void arrangeForLesson();
    void arrangeForPresentation();
    void setPresenting(bool on);

    // In menus.cpp
    void createFileMenu();
    void createEditMenu();
    void createRunMenu();
    void createAnalyseMenu();
    void createViewMenu();
    void createHelpMenu();

    Workbench m_workbench;
    Profiles m_profiles{m_workbench};
    RunHistory m_history{m_workbench, m_profiles};
    EditorTabs *m_editor;
    OpenExperiments m_experiments;
    Classroom m_classroom{m_workbench, *m_editor};
    QTabWidget *m_pages;
    Library *m_library;
    QMap<QString, QDockWidget *> m_docks;
    QList<QDockWidget *> m_docksPutAside; ///< those of the editor, while another page has their room
    QByteArray m_layoutPutAside;          ///< while a page has the whole window
    bool m_learning = false;              ///< the layout is a lesson's

    /// What to go back to afterwards.
    struct Presentation {
        QFont font;
        QByteArray layout;
        QByteArray geometry;
    };
    std::optional<Presentation> m_presentation;
};

} // namespace clwb
