// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/mainwindow.h"

#include "app/gui/accesses/accessfiles.h"
#include "app/gui/check/editormarks.h"
#include "app/gui/core/taborder.h"
#include "app/gui/core/widgets.h"
#include "app/gui/doctor/doctorpage.h"
#include "app/gui/editor/language/buildcontext.h"
#include "app/gui/profiler/sweeppage.h"
#include "app/gui/shell/codearea.h"
#include "app/gui/shell/devicebar.h"
#include "app/gui/shell/library.h"
#include "app/gui/shell/menus.h"
#include "engine/base/language.h"
#include "engine/base/paths.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSettings>

namespace clwb {

MainWindow::MainWindow(const QStringList &files)
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addMenus(*this);
    menuBar()->setCornerWidget(deviceBar(m_workbench, m_runActions));

    m_workbench.setTextSource([this] { return m_editor->texts(); });
    keepEditorMarked(m_workbench, *m_editor);
    keepEditorInformed(m_workbench, *m_editor);
    connect(&m_workbench, &Workbench::openRequested, this, &MainWindow::open);
    connect(&m_workbench, &Workbench::needsDoctor, this, [this] { m_workspace.show<DoctorPage>().showMachine(); });
    connect(&m_experiments, &OpenExperiments::stateChanged, this, &MainWindow::updateTitle);
    connect(&m_experiments, &OpenExperiments::failed, this, &MainWindow::showFailure);
    connect(&m_classroom, &Classroom::openRequested, this, &MainWindow::open);
    connect(&m_classroom, &Classroom::failed, this, &MainWindow::showFailure);
    connect(&m_peaks, &PeaksKeeper::failed, this, &MainWindow::showFailure);
    connect(&m_adviser, &Adviser::sweepChosen, this,
            [this](const QList<Axis> &axes) { m_workspace.show<SweepPage>().sweepOver(axes); });
    connect(&m_lineProfiler, &LineProfiler::changed, &m_adviser, [this] {
        const lines::LineProfile *profile = m_lineProfiler.current();
        m_adviser.setCounts(profile ? profile->forAdvice() : WorkCounts());
    });
    connect(m_editor, &EditorTabs::failed, this, &MainWindow::showFailure);

    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1500, 940).boundedTo(screen()->availableSize() - QSize(2, 24)));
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
    m_workbench.disconnect();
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
    else if (path.endsWith(".accesses", Qt::CaseInsensitive))
        openAccesses(this, m_workbench, path);
    else if (m_experiments.open(path))
        showEditor();
}

void MainWindow::askToOpen()
{
    const QString current = m_editor->currentPath();
    const QString folder = isBundled(current) || !QFile::exists(current) ? QString() : QFileInfo(current).path();
    const QString filters = tr("Kernels and experiments (*.cl *.clwb *.clcpp *.spv *.ocl *.opencl *.h);;Recorded "
                               "accesses (*.accesses);;All files (*)");
    for (const QString &path : QFileDialog::getOpenFileNames(this, tr("Open"), folder, filters))
        open(path);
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
    if (!m_editor->currentPath().isEmpty())
        return;
    open(firstExample());
    if (!QSettings().contains("open"))
        m_workspace.showWelcome();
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

void MainWindow::notify(const QString &message)
{
    constexpr int noticeMs = 8000;
    delete m_notice;
    m_notice = plainLabel(message);
    m_notice->setParent(this);
    m_notice->setObjectName("notice");
    m_notice->setMargin(Space::medium);
    m_notice->setBackgroundRole(QPalette::Highlight);
    m_notice->setForegroundRole(QPalette::HighlightedText);
    m_notice->setAutoFillBackground(true);
    const int wide = std::min(fontMetrics().horizontalAdvance(message) + 2 * Space::large, width() * 2 / 3);
    m_notice->setGeometry((width() - wide) / 2, height() / 8, wide, m_notice->heightForWidth(wide));
    m_notice->show();
    QTimer::singleShot(noticeMs, m_notice, &QObject::deleteLater);
}

void MainWindow::setPresenting(bool on)
{
    constexpr double enlargement = 1.6;
    if (on == m_usualFont.has_value())
        return;
    QFont font = m_usualFont.value_or(QApplication::font());
    m_usualFont = on ? std::optional(font) : std::nullopt;
    const double points = QFontInfo(font).pointSizeF();
    if (on)
        font.setPointSizeF(enlargement * points);
    setInterfaceFont(font);
    m_editor->setEnlargement(on ? qRound(points * (enlargement - 1)) : 0);
    // Only this flag changes, so the window manager gives a maximised window its own size back.
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
    m_workspace.codeArea().setPresenting(on);
}

void MainWindow::restartWith(const Entries &variables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
        if (variable->isEmpty())
            environment.remove(variable.key());
        else
            environment.insert(variable.key(), *variable);
    }
    if (!close())
        return;
    QSettings().sync();
    QProcess again;
    again.setProgram(QCoreApplication::applicationDirPath() + "/clworkbench");
    again.setArguments({"--language", currentLanguage()});
    again.setProcessEnvironment(environment);
    if (!again.startDetached()) {
        show();
        showFailure(again.errorString());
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
    if (!m_usualFont)
        QSettings().setValue("geometry", saveGeometry());
    setPresenting(false);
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
