// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/window/mainwindow.h"

#include "app/gui/check/editormarks.h"
#include "app/gui/core/widgets.h"
#include "app/gui/devices/devicespage.h"
#include "app/gui/doctor/doctorpage.h"
#include "app/gui/launch/launchpanel.h"
#include "app/gui/limits/peakskeeper.h"
#include "app/gui/problems/buildlogview.h"
#include "app/gui/problems/problemsview.h"
#include "app/gui/results/resultspanel.h"
#include "app/gui/window/library.h"
#include "app/gui/window/pages.h"
#include "app/gui/window/statusline.h"
#include "app/gui/window/taborder.h"
#include "engine/course/studentwork.h"
#include "engine/doctor/sizesearch.h"
#include "engine/model/paths.h"

#include <QDockWidget>
#include <QLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTabWidget>
#include <QToolBar>

namespace clwb {
namespace {

constexpr int layoutVersion = 1;
constexpr int editorPage = 0;

} // namespace

MainWindow::MainWindow(const QStringList &files)
    : m_editor(new EditorTabs), m_experiments(m_workbench, *m_editor), m_pages(new QTabWidget), m_library(new Library)
{
    setAcceptDrops(true);
    setStatusBar(new StatusLine(m_workbench, m_profiles));
    PeaksKeeper::of(m_workbench);
    createPages();
    createDocks();
    createTimingDocks();
    createLessonDock();
    for (const Panel &panel : furtherPanels())
        addDock(panel.name, panel.title, panel.create(m_workbench));
    createFileMenu();
    createEditMenu();
    createRunMenu();
    createPageBar();
    createAnalyseMenu();
    createLearnMenu();
    createViewMenu();
    createHelpMenu();

    m_workbench.setTextSource([this] { return m_editor->texts(); });
    keepEditorMarked(m_workbench, *m_editor);
    connect(&m_workbench, &Workbench::openRequested, this, &MainWindow::open);
    connect(&m_workbench, &Workbench::needsDoctor, this, [this] { showDoctor()->showMachine(); });
    connect(m_library, &Library::chosen, this, &MainWindow::open);
    connect(&m_experiments, &OpenExperiments::opened, m_library, &Library::addRecent);
    connect(&m_experiments, &OpenExperiments::stateChanged, this, &MainWindow::updateTitle);
    connect(&m_experiments, &OpenExperiments::failed, this, &MainWindow::showFailure);
    connect(m_editor, &EditorTabs::failed, this, &MainWindow::showFailure);

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(QSize(1500, 940).boundedTo(screen()->availableSize() - QSize(2, 24)));
    m_learning = m_classroom.course().indexOf(settings.value("lesson").toString()) >= 0;
    resetLayout();
    restoreState(settings.value("layout").toByteArray(), layoutVersion);
    // A layout of an earlier release does not know this bar.
    auto *pageBar = findChild<QToolBar *>("pages");
    if (!toolBarBreak(pageBar))
        insertToolBarBreak(pageBar);
    m_classroom.restore();
    m_workbench.refreshDevices();
    openAtStart(files);
    updateTitle();
}

MainWindow::~MainWindow()
{
    // The panels refer to the workbench, a member, which would otherwise go before them.
    m_editor->disconnect();
    m_classroom.disconnect();
    m_pages->disconnect();
    qDeleteAll(m_docks);
    delete m_pages;
    delete statusBar();
}

void MainWindow::createPages()
{
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setDocumentMode(true);
    const auto add = [this](QWidget *widget, const Page &page) {
        widget->setObjectName(page.name);
        widget->setProperty("key", page.key);
        m_pages->addTab(widget, page.title);
    };
    add(m_editor, {"editor", tr("Editor"), "Ctrl+1"});
    add(new DevicesPage(m_workbench), {"devices", tr("Devices"), "Ctrl+2"});
    for (const Page &page : profilerPages() + furtherPages()) {
        auto *holder = new QScrollArea;
        holder->setProperty("fillsWindow", page.fillsWindow);
        holder->setWidgetResizable(true);
        holder->setFrameShape(QFrame::NoFrame);
        add(holder, page);
        connect(m_pages, &QTabWidget::currentChanged, holder, [this, holder, create = page.create] {
            if (m_pages->currentWidget() == holder && !holder->widget())
                holder->setWidget(create(m_workbench));
        });
    }
    connect(m_pages, &QTabWidget::currentChanged, this, &MainWindow::followPage);
    setCentralWidget(m_pages);
}

/// The pages' tabs have the window's whole width, since between the docks they would not fit.
void MainWindow::createPageBar()
{
    auto *tabs = new QTabBar;
    tabs->setAccessibleName(tr("Pages"));
    tabs->setDocumentMode(true);
    tabs->setExpanding(false);
    tabs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    for (int index = 0; index < m_pages->count(); ++index) {
        tabs->addTab(m_pages->tabText(index));
        tabs->setTabToolTip(
            index, QKeySequence(m_pages->widget(index)->property("key").toString()).toString(QKeySequence::NativeText));
    }
    connect(tabs, &QTabBar::currentChanged, m_pages, &QTabWidget::setCurrentIndex);
    connect(m_pages, &QTabWidget::currentChanged, tabs, &QTabBar::setCurrentIndex);
    m_pages->tabBar()->hide();
    addToolBarBreak();
    QToolBar *bar = addToolBar(tr("Pages"));
    bar->setObjectName("pages");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->layout()->setContentsMargins(0, 0, 0, 0);
    bar->addWidget(tabs);
}

QDockWidget *MainWindow::addDock(const QString &name, const QString &title, QWidget *panel)
{
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    return m_docks[name] = dock;
}

void MainWindow::createDocks()
{
    addDock("library", tr("Library"), m_library);
    addDock("launch", tr("Launch"), new LaunchPanel(m_workbench));
    addDock("results", tr("Results"), new ResultsPanel(m_workbench));
    addDock("log", tr("Build log"), new BuildLogView(m_workbench));

    auto *problems = new ProblemsView(m_workbench);
    QDockWidget *dock = addDock("problems", tr("Problems"), problems);
    connect(problems, &ProblemsView::countChanged, dock,
            [dock](int count) { dock->setWindowTitle(count > 0 ? tr("Problems (%L1)").arg(count) : tr("Problems")); });
    connect(problems, &ProblemsView::placeChosen, this, [this](const QString &path, int line, int column) {
        m_pages->setCurrentIndex(editorPage);
        m_editor->goTo(path, line, column);
    });
    connect(problems, &ProblemsView::sizeSearchChosen, this, [this] { m_workbench.runWith(searchSizes); });
    connect(&m_workbench, &Workbench::ran, dock, [dock](const RunRecord &record) {
        if (!record.outcome.ok() && record.outcome.status != Status::Cancelled)
            dock->raise();
    });
}

void MainWindow::resetLayout()
{
    m_pages->setCurrentIndex(editorPage);
    for (QDockWidget *dock : std::as_const(m_docks)) {
        removeDockWidget(dock);
        dock->setFloating(false);
    }
    setDockNestingEnabled(true);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDockWidget(Qt::LeftDockWidgetArea, m_docks["library"]);
    addDockWidget(Qt::RightDockWidgetArea, m_docks["lesson"]);
    addDockWidget(Qt::RightDockWidgetArea, m_docks["launch"]);
    addDockWidget(Qt::RightDockWidgetArea, m_docks["results"]);
    addDockWidget(Qt::BottomDockWidgetArea, m_docks["log"]);
    addDockWidget(Qt::BottomDockWidgetArea, m_docks["timing"]);
    addDockWidget(Qt::LeftDockWidgetArea, m_docks["problems"]);
    splitDockWidget(m_docks["log"], m_docks["problems"], Qt::Vertical);
    tabifyDockWidget(m_docks["problems"], m_docks["advice"]);
    tabifyDockWidget(m_docks["timing"], m_docks["breakdown"]);
    tabifyDockWidget(m_docks["timing"], m_docks["timeline"]);
    tabifyDockWidget(m_docks["timing"], m_docks["history"]);
    for (const Panel &panel : furtherPanels())
        tabifyDockWidget(m_docks[panel.beside], m_docks[panel.name]);
    for (QDockWidget *dock : std::as_const(m_docks))
        dock->setVisible(m_learning || dock != m_docks["lesson"]);
    if (m_presentation)
        return arrangeForPresentation();
    if (m_learning)
        return arrangeForLesson();
    for (const QString &first : QStringList{"timing", "log", "problems"})
        m_docks[first]->raise();

    const int em = fontMetrics().height();
    resizeDocks({m_docks["library"], m_docks["launch"], m_docks["log"], m_docks["timing"]},
                {13 * em, width() / 4, width() * 3 / 10, width() * 9 / 20}, Qt::Horizontal);
    resizeDocks({m_docks["launch"], m_docks["results"], m_docks["log"], m_docks["problems"], m_docks["timing"]},
                {height() / 2, height() / 2, height() / 8, height() / 4, height() / 3}, Qt::Vertical);
}

void MainWindow::followPage(int index)
{
    const bool fillsWindow = m_pages->widget(index)->property("fillsWindow").toBool();
    // Docks that share a place with others, or all go at once, come back right only from a saved state.
    if (!m_layoutPutAside.isEmpty())
        restoreState(std::exchange(m_layoutPutAside, {}));
    if (index == editorPage && !m_docksPutAside.isEmpty()) {
        QList<int> heights; // A saved state forgets those of hidden docks.
        for (QDockWidget *dock : std::as_const(m_docksPutAside)) {
            heights.append(dock->property("heightPutAside").toInt());
            dock->show();
        }
        resizeDocks(std::exchange(m_docksPutAside, {}), heights, Qt::Vertical);
    }
    if (index == editorPage && m_learning)
        m_docks["lesson"]->raise();
    if (fillsWindow) {
        m_layoutPutAside = saveState();
        std::ranges::for_each(m_docks, &QWidget::hide);
    }
    for (QDockWidget *dock : {m_docks["launch"], m_docks["results"]}) {
        if (index != editorPage && !dock->isHidden()) {
            m_docksPutAside.append(dock);
            dock->setProperty("heightPutAside", dock->height());
            dock->hide();
        }
    }
}

QWidget *MainWindow::showPage(const QString &title)
{
    for (int index = 0; index < m_pages->count(); ++index) {
        if (m_pages->tabText(index) == title)
            m_pages->setCurrentIndex(index);
    }
    return static_cast<QScrollArea *>(m_pages->currentWidget())->widget();
}

void MainWindow::showNamed(const QString &name)
{
    if (QDockWidget *dock = m_docks.value(name)) {
        if (!m_layoutPutAside.isEmpty() || m_docksPutAside.contains(dock))
            m_pages->setCurrentIndex(editorPage);
        dock->show();
        dock->raise();
    }
    for (int index = 0; index < m_pages->count(); ++index) {
        if (m_pages->widget(index)->objectName() == name)
            m_pages->setCurrentIndex(index);
    }
}

DoctorPage *MainWindow::showDoctor()
{
    return static_cast<DoctorPage *>(showPage(m_pages->tabText(m_pages->count() - 1)));
}

void MainWindow::showEditor()
{
    m_pages->setCurrentIndex(editorPage);
    if (QPlainTextEdit *text = m_editor->currentEditor())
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
    // A lesson's launch follows its answer, and is not meant to be saved.
    const bool unsaved = m_experiments.isModified() && !course::StudentWork::holds(experiment.path);
    m_docks["launch"]->setWindowTitle(unsaved ? tr("Launch (not saved)") : tr("Launch"));
}

void MainWindow::showFailure(const QString &message)
{
    if (auto *shown = findChild<QMessageBox *>("failure"); shown && shown->isVisible()) {
        if (!shown->text().contains(message))
            shown->setText(shown->text() + u'\n' + message);
        return;
    }
    showWarning(this, message)->setObjectName("failure");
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
    m_pages->setCurrentIndex(editorPage);
    setPresenting(false);
    QSettings settings;
    settings.setValue("open", paths);
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState(layoutVersion));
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
