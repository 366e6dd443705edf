// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/languagemenu.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "app/gui/devices/devicebox.h"
#include "app/gui/doctor/doctorpage.h"
#include "app/gui/exchange/exchangemenus.h"
#include "app/gui/window/library.h"
#include "app/gui/window/mainwindow.h"
#include "app/gui/window/pages.h"
#include "engine/check/check.h"
#include "engine/doctor/sizesearch.h"
#include "engine/model/paths.h"

#include <QActionGroup>
#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QPainter>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace clwb {
namespace {

constexpr auto newKernel = R"(__kernel void example(__global const float *in, __global float *out, int n)
{
    int i = get_global_id(0);
    if (i < n)
        out[i] = 2.0f * in[i];
}
)";

QIcon shapeIcon(const QPolygon &shape, const QColor &color)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(shape);
    painter.end();
    return picture;
}

} // namespace

void MainWindow::createFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New Kernel"), QKeySequence::New, this, [this] {
        m_editor->openUntitled(QString::fromUtf8(newKernel));
        showEditor();
    });
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        const QString current = m_editor->currentPath();
        const QString folder = isBundled(current) || !QFile::exists(current) ? QString() : QFileInfo(current).path();
        const QString filters = tr("Kernels and experiments (*.cl *.clwb *.ocl *.opencl *.h);;All files (*)");
        for (const QString &path : QFileDialog::getOpenFileNames(this, tr("Open"), folder, filters))
            open(path);
    });
    menu->addAction(tr("Clear &Recent Files"), m_library, &Library::clearRecent);
    menu->addSeparator();
    const QList<QAction *> forTab = {
        menu->addAction(tr("&Save"), QKeySequence::Save, &m_experiments, &OpenExperiments::save),
        menu->addAction(tr("Save &As…"), QKeySequence(tr("Ctrl+Shift+S")), this, [this] { m_editor->saveAs(); }),
        menu->addAction(tr("&Close"), QKeySequence(tr("Ctrl+W")), this, [this] { m_editor->closeCurrent(); }),
        menu->addSeparator(),
        menu->addAction(tr("Save &Experiment As…"), this, [this] { m_experiments.saveExperimentAs(); })};
    QAction *asText = menu->addAction(tr("Edit Experiment as &Text"), this, [this] {
        m_editor->open(m_workbench.experiment().path);
        showEditor();
    });
    QAction *revert = menu->addAction(tr("Re&vert Experiment"), &m_experiments, &OpenExperiments::revert);
    menu->addSeparator();
    QMenu *importMenu = menu->addMenu(tr("&Import"));
    QMenu *exportMenu = menu->addMenu(tr("E&xport"));
    addRunExports(exportMenu);
    const auto *exchange = new ExchangeMenus(m_workbench, importMenu, exportMenu, this);
    connect(exchange, &ExchangeMenus::experimentImported, this, &MainWindow::open);
    connect(exchange, &ExchangeMenus::warned, this, &MainWindow::showFailure);
    connect(exchange, &ExchangeMenus::saved, this,
            [this](const QString &text) { statusBar()->showMessage(text, 6000); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);

    connect(&m_experiments, &OpenExperiments::stateChanged, this, [=, this] {
        for (QAction *action : forTab)
            action->setEnabled(!m_workbench.experiment().path.isEmpty());
        asText->setEnabled(!m_workbench.experiment().isBare());
        revert->setEnabled(m_experiments.isModified());
    });
}

void MainWindow::createEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    menu->addActions(m_editor->editActions());
    // From another page they would change a text that is out of sight.
    connect(menu, &QMenu::triggered, this, [this] { m_pages->setCurrentWidget(m_editor); });
}

void MainWindow::createRunMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Run", "the menu's title, a noun"));
    QAction *run = menu->addAction(shapeIcon({{{12, 6}, {58, 32}, {12, 58}}}, QColor(0x2E9E4F)), tr("&Run"),
                                   QKeySequence(Qt::Key_F5), this, [this] {
                                       if (m_pages->currentWidget()->objectName() != "compare")
                                           m_pages->setCurrentWidget(m_editor);
                                       m_workbench.run();
                                   });
    run->setIconText(tr("Run (F5)"));
    QAction *stop = menu->addAction(shapeIcon(QPolygon(QRect(10, 10, 44, 44)), QColor(0xD0453B)), tr("&Stop"),
                                    QKeySequence(Qt::SHIFT | Qt::Key_F5), &m_workbench, &Workbench::stop);
    stop->setIconText(tr("Stop")); // A button would show the letter that Japanese puts in brackets.
    stop->setEnabled(false);
    const QPolygon tick({{2, 36}, {12, 26}, {24, 38}, {52, 8}, {62, 18}, {24, 58}});
    QAction *check =
        menu->addAction(shapeIcon(tick, QColor(0x2F7FD0)), tr("&Check"), QKeySequence(Qt::Key_F7), this, [this] {
            m_pages->setCurrentWidget(m_editor);
            m_workbench.runWith(checkExperiment);
        });
    check->setIconText(tr("Check (F7)"));
    check->setToolTip(tr("Looks for bad accesses, races, uninitialised values and divergent barriers."));
    connect(&m_workbench, &Workbench::busyChanged, check, &QAction::setDisabled);
    QAction *asTyped = menu->addAction(tr("Run as I &Type"));
    asTyped->setCheckable(true);
    menu->addSeparator();
    QAction *guard =
        menu->addAction(tr("Check with &Guard Zones"), this, [this] { m_workbench.runWith(checkWithGuardZones); });
    connect(&m_workbench, &Workbench::busyChanged, guard, &QAction::setDisabled);
    QAction *search =
        menu->addAction(tr("Search Si&zes for the Cause"), this, [this] { m_workbench.runWith(searchSizes); });
    connect(&m_workbench, &Workbench::busyChanged, search, &QAction::setDisabled);
    auto *asTypedBox = new QCheckBox(tr("Run as I type"));
    asTypedBox->setToolTip(tr("Runs after every edit that builds. A crash or a time-out switches it off."));
    connect(asTyped, &QAction::toggled, &m_workbench, &Workbench::setRunsAsTyped);
    connect(asTypedBox, &QCheckBox::toggled, &m_workbench, &Workbench::setRunsAsTyped);
    connect(&m_workbench, &Workbench::runsAsTypedChanged, asTyped, &QAction::setChecked);
    connect(&m_workbench, &Workbench::runsAsTypedChanged, asTypedBox, &QCheckBox::setChecked);
    connect(&m_workbench, &Workbench::busyChanged, run, &QAction::setDisabled);
    connect(&m_workbench, &Workbench::busyChanged, stop, &QAction::setEnabled);

    QToolBar *bar = addToolBar(tr("Run"));
    bar->setObjectName("run");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    bar->addWidget(new DeviceBox(m_workbench));
    bar->addActions({run, stop, check});
    bar->addSeparator();
    bar->addWidget(asTypedBox);
}

void MainWindow::createAnalyseMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Analyse"));
    addProfilerActions(menu);
    for (const Panel &panel : furtherPanels())
        menu->addActions(m_docks[panel.name]->widget()->actions());
}

void MainWindow::createViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    for (int index = 0; index < m_pages->count(); ++index) {
        const QKeySequence key(m_pages->widget(index)->property("key").toString());
        menu->addAction(m_pages->tabText(index), key, this, [this, index] {
            m_pages->setCurrentIndex(index);
            if (m_pages->currentWidget() == m_editor)
                showEditor();
        });
    }
    menu->addSeparator();
    QStringList names = {"library", "launch", "results", "problems", "log", "timing", "timeline", "history"};
    names << "advice" << "breakdown";
    constexpr qsizetype withKeys = 9;
    std::ranges::transform(furtherPanels(), std::back_inserter(names), &Panel::name);
    for (qsizetype index = 0; index < names.size(); ++index) {
        QDockWidget *dock = m_docks[names[index]];
        menu->addAction(dock->windowTitle(),
                        QKeySequence(index < withKeys ? QString("Alt+%1").arg(index + 1) : QString()), this,
                        [this, dock] {
                            showNamed(dock->objectName());
                            focusWithin(dock->widget());
                        });
    }
    menu->addAction(tr("&Reset Layout"), this, &MainWindow::resetLayout);
    QAction *present =
        menu->addAction(tr("&Presentation Mode"), QKeySequence(Qt::Key_F11), this, &MainWindow::setPresenting);
    present->setCheckable(true);
    menu->addSeparator();

    QMenu *themes = menu->addMenu(tr("&Theme"));
    auto *group = new QActionGroup(themes);
    const QStringList titles = {tr("&System"), tr("&Light"), tr("&Dark")};
    for (int theme = 0; theme < titles.size(); ++theme) {
        QAction *action = group->addAction(titles[theme]);
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, [theme](bool chosen) {
            if (!chosen)
                return;
            applyTheme(static_cast<Theme>(theme));
            QSettings().setValue("theme", theme);
        });
        action->setChecked(theme == QSettings().value("theme").toInt());
    }
    themes->addActions(group->actions());
    addLanguageMenu(*menu);
}

void MainWindow::createHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Search Commands…"), QKeySequence(tr("Ctrl+K")), this,
                    [this] { (new CommandSearch(entriesOf(*menuBar()) + m_library->searchEntries(), this))->open(); });
    menu->addAction(tr("&Doctor"), this, [this] { showDoctor()->showMachine(); });
    menu->addAction(tr("&Explain an Error…"), QKeySequence(tr("Ctrl+E")), this,
                    [this] { showDoctor()->showExplainer(); });
    menu->addSeparator();
    menu->addAction(tr("&About CL Workbench"), this, [this] {
        QMessageBox::about(
            this, tr("About CL Workbench"),
            tr("CL Workbench %1\n\nEdit, build, run and time OpenCL kernels.\n\nFree software under the GNU "
               "General Public License, version 3 or later. It uses Qt, QCustomPlot and KSyntaxHighlighting. "
               "The credits for the speech data are in %2.")
                .arg(QApplication::applicationVersion(), bundledPath("lpcnet/CREDITS.md")));
    });
    menu->addAction(tr("About &Qt"), &QApplication::aboutQt);
}

} // namespace clwb
