// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/mainwindow.h"

#include "app/gui/check/editormarks.h"
#include "app/gui/core/widgets.h"
#include "app/gui/doctor/doctorpage.h"
#include "app/gui/shell/menus.h"
#include "app/gui/shell/statusline.h"
#include "app/gui/shell/taborder.h"
#include "engine/base/paths.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>

namespace clwb {

MainWindow::MainWindow(const QStringList &files)
{
    setAcceptDrops(true);
    setStatusBar(new StatusLine(m_workbench, m_profiles));
    addMenus(*this);

    m_workbench.setTextSource([this] { return m_editor->texts(); });
    keepEditorMarked(m_workbench, *m_editor);
    connect(&m_workbench, &Workbench::openRequested, this, &MainWindow::open);
    connect(&m_workbench, &Workbench::needsDoctor, this, [this] { m_workspace.show<DoctorPage>().showMachine(); });
    connect(&m_experiments, &OpenExperiments::stateChanged, this, &MainWindow::updateTitle);
    connect(&m_experiments, &OpenExperiments::failed, this, &MainWindow::showFailure);
    connect(&m_classroom, &Classroom::openRequested, this, &MainWindow::open);
    connect(&m_classroom, &Classroom::failed, this, &MainWindow::showFailure);
    connect(m_editor, &EditorTabs::failed, this, &MainWindow::showFailure);

    m_layouts.restore();
    m_classroom.restore();
    m_workbench.refreshDevices();
    openAtStart(files);
    updateTitle();
}

MainWindow::~MainWindow()
{
    // These refer to members, which would otherwise go before them.
    m_editor->disconnect();
    m_classroom.disconnect();
    delete statusBar();
}

void MainWindow::showEditor()
{
    if (QPlainTextEdit *text = m_workspace.show<EditorTabs>().currentEditor())
        text->setFocus();
}

void MainWindow::open(const QString &path)
{
    if (QFileInfo(path).isDir())
        m_classroom.openCourse(path);
    else if (m_experiments.open(path))
        showEditor();
}

void MainWindow::openAtStart(const QStringList &files)
{
    QStringList paths = files;
    if (paths.isEmpty()) {
        paths = QSettings().value("open").toStringList();
        paths.removeIf([](const QString &path) { return !QFile::exists(path); });
    }
    for (const QString &path : std::as_const(paths))
        open(path);
    m_editor->restoreUnsaved();
    m_experiments.restoreUnsaved();
    if (m_editor->currentPath().isEmpty())
        open(bundledPath("kernels/examples/vector_add.clwb"));
}

void MainWindow::updateTitle()
{
    const Experiment &experiment = m_workbench.experiment();
    setWindowTitle(experiment.path.isEmpty()
                       ? QString("CL Workbench")
                       : tr("%1 – CL Workbench").arg(experiment.displayName().replace("[*]", "[*][*]")));
}

void MainWindow::showFailure(const QString &message)
{
    if (!m_failure || !m_failure->isVisible()) {
        m_failure = showWarning(this, message);
        m_failure->setObjectName("failure");
    } else if (!m_failure->text().contains(message)) {
        m_failure->setText(m_failure->text() + u'\n' + message);
    }
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocusIn(*this, next);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_classroom.saveAnswer();
    const bool confirmed = m_experiments.confirmClosing();
    const QStringList paths = m_experiments.openPaths();
    if (!confirmed || !m_editor->closeAll()) {
        event->ignore();
        return;
    }
    m_experiments.discardUnsaved();
    m_layouts.save();
    QSettings().setValue("open", paths);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            open(url.toLocalFile());
    }
}

} // namespace clwb
