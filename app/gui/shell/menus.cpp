// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/menus.h"

#include "app/gui/core/languagemenu.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "app/gui/devices/devicebox.h"
#include "app/gui/doctor/doctorpage.h"
#include "app/gui/exchange/exchangemenus.h"
#include "app/gui/profiler/adviceview.h"
#include "app/gui/profiler/comparepage.h"
#include "app/gui/profiler/runexports.h"
#include "app/gui/profiler/sweeppage.h"
#include "app/gui/shell/library.h"
#include "app/gui/shell/mainwindow.h"
#include "engine/base/paths.h"
#include "engine/experiment/modes.h"
#include "engine/tools/check/check.h"
#include "engine/tools/doctor/sizesearch.h"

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

void addFileMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&New Kernel"), QKeySequence::New, &window, [&window] {
        window.editor().openUntitled(QString::fromUtf8(newKernel));
        window.showEditor();
    });
    menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, &window, [&window] {
        const QString current = window.editor().currentPath();
        const QString folder = isBundled(current) || !QFile::exists(current) ? QString() : QFileInfo(current).path();
        const QString filters = Tr::tr("Kernels and experiments (*.cl *.clwb *.ocl *.opencl *.h);;All files (*)");
        for (const QString &path : QFileDialog::getOpenFileNames(&window, Tr::tr("Open"), folder, filters))
            window.open(path);
    });
    menu->addAction(Tr::tr("Clear &Recent Files"), &window.workspace().panel<Library>(), &Library::clearRecent);
    menu->addSeparator();
    const QList<QAction *> forTab = {
        menu->addAction(Tr::tr("&Save"), QKeySequence::Save, &window.experiments(), &OpenExperiments::save),
        menu->addAction(Tr::tr("Save &As…"), QKeySequence(Tr::tr("Ctrl+Shift+S")), &window,
                        [&window] { window.editor().saveAs(); }),
        menu->addAction(Tr::tr("&Close"), QKeySequence(Tr::tr("Ctrl+W")), &window,
                        [&window] { window.editor().closeCurrent(); }),
        menu->addSeparator(), menu->addAction(Tr::tr("Save &Experiment As…"), &window, [&window] {
            window.experiments().saveExperimentAs();
        })};
    QAction *asText = menu->addAction(Tr::tr("Edit Experiment as &Text"), &window, [&window] {
        window.editor().open(window.workbench().experiment().path);
        window.showEditor();
    });
    QAction *revert = menu->addAction(Tr::tr("Re&vert Experiment"), &window.experiments(), &OpenExperiments::revert);
    menu->addSeparator();
    QMenu *importMenu = menu->addMenu(Tr::tr("&Import"));
    QMenu *exportMenu = menu->addMenu(Tr::tr("E&xport"));
    const auto *exports = new RunExports(window.workbench(), window.profiles(), window.workspace().panel<AdviceView>(),
                                         window.workspace().docksAt(Place::Timing), window, *exportMenu);
    QObject::connect(exports, &RunExports::failed, &window, &MainWindow::showFailure);
    const auto *exchange = new ExchangeMenus(window.workbench(), importMenu, exportMenu, &window);
    QObject::connect(exchange, &ExchangeMenus::experimentImported, &window, &MainWindow::open);
    QObject::connect(exchange, &ExchangeMenus::warned, &window, &MainWindow::showFailure);
    QObject::connect(exchange, &ExchangeMenus::saved, &window,
                     [&window](const QString &text) { window.statusBar()->showMessage(text, 6000); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), QKeySequence(Tr::tr("Ctrl+Q")), &window, &QWidget::close);

    QObject::connect(&window.experiments(), &OpenExperiments::stateChanged, &window, [=, &window] {
        for (QAction *action : forTab)
            action->setEnabled(!window.workbench().experiment().path.isEmpty());
        asText->setEnabled(!window.workbench().experiment().isBare());
        revert->setEnabled(window.experiments().isModified());
    });
}

void addEditMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&Edit"));
    menu->addActions(window.editor().editActions());
    // From another page they would change a text that is out of sight.
    QObject::connect(menu, &QMenu::triggered, &window, [&window] { window.workspace().show<EditorTabs>(); });
}

void addRunMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&Run", "the menu's title, a noun"));
    QAction *run = menu->addAction(shapeIcon({{{12, 6}, {58, 32}, {12, 58}}}, QColor(0x2E9E4F)), Tr::tr("&Run"),
                                   QKeySequence(Qt::Key_F5), &window, [&window] {
                                       if (!window.workspace().isCurrent<ComparePage>())
                                           window.workspace().show<EditorTabs>();
                                       window.workbench().run();
                                   });
    run->setIconText(Tr::tr("Run (F5)"));
    QAction *stop = menu->addAction(shapeIcon(QPolygon(QRect(10, 10, 44, 44)), QColor(0xD0453B)), Tr::tr("&Stop"),
                                    QKeySequence(Qt::SHIFT | Qt::Key_F5), &window.workbench(), &Workbench::stop);
    stop->setIconText(Tr::tr("Stop")); // A button would show the letter that Japanese puts in brackets.
    stop->setEnabled(false);
    const QPolygon tick({{2, 36}, {12, 26}, {24, 38}, {52, 8}, {62, 18}, {24, 58}});
    QAction *check = menu->addAction(shapeIcon(tick, QColor(0x2F7FD0)), Tr::tr("&Check"), QKeySequence(Qt::Key_F7),
                                     &window, [&window] {
                                         window.workspace().show<EditorTabs>();
                                         window.workbench().run(checkExperiment);
                                     });
    check->setIconText(Tr::tr("Check (F7)"));
    check->setToolTip(Tr::tr("Looks for bad accesses, races, uninitialised values and divergent barriers."));
    QObject::connect(&window.workbench(), &Workbench::busyChanged, check, &QAction::setDisabled);
    QAction *asTyped = menu->addAction(Tr::tr("Run as I &Type"));
    asTyped->setCheckable(true);
    menu->addSeparator();
    QAction *guard = menu->addAction(Tr::tr("Check with &Guard Zones"), &window,
                                     [&window] { window.workbench().run(checkWithGuardZones); });
    QObject::connect(&window.workbench(), &Workbench::busyChanged, guard, &QAction::setDisabled);
    QAction *search = menu->addAction(Tr::tr("Search Si&zes for the Cause"), &window,
                                      [&window] { window.workbench().run(searchSizes); });
    QObject::connect(&window.workbench(), &Workbench::busyChanged, search, &QAction::setDisabled);
    auto *asTypedBox = new QCheckBox(Tr::tr("Run as I type"));
    asTypedBox->setToolTip(Tr::tr("Runs after every edit that builds. A crash or a time-out switches it off."));
    QObject::connect(asTyped, &QAction::toggled, &window.workbench(), &Workbench::setRunsAsTyped);
    QObject::connect(asTypedBox, &QCheckBox::toggled, &window.workbench(), &Workbench::setRunsAsTyped);
    QObject::connect(&window.workbench(), &Workbench::runsAsTypedChanged, asTyped, &QAction::setChecked);
    QObject::connect(&window.workbench(), &Workbench::runsAsTypedChanged, asTypedBox, &QCheckBox::setChecked);
    QObject::connect(&window.workbench(), &Workbench::busyChanged, run, &QAction::setDisabled);
    QObject::connect(&window.workbench(), &Workbench::busyChanged, stop, &QAction::setEnabled);

    QToolBar *bar = window.addToolBar(Tr::tr("Run"));
    bar->setObjectName("run");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    bar->addWidget(new DeviceBox(window.workbench()));
    bar->addActions({run, stop, check});
    bar->addSeparator();
    bar->addWidget(asTypedBox);
}

void addAnalyseMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&Analyse"));
    QAction *pin =
        menu->addAction(Tr::tr("&Pin the Last Run as Baseline"), QKeySequence(Tr::tr("Ctrl+B")), &window, [&window] {
            window.history().pin(window.history().entries().value(window.history().entries().size() - 1).id);
        });
    QAction *unpin = menu->addAction(Tr::tr("&Unpin the Baseline"), &window, [&window] { window.history().pin(0); });
    const auto followHistory = [&window, pin, unpin] {
        pin->setEnabled(!window.history().entries().isEmpty());
        unpin->setEnabled(window.history().baseline().has_value());
    };
    QObject::connect(&window.history(), &RunHistory::changed, unpin, followHistory);
    followHistory();
    menu->addAction(Tr::tr("Try Every &Memory Mode"), &window, [&window] {
        window.workspace().show<SweepPage>().sweepOver(
            {{"@memory", memoryModesOf(window.workbench().device().value_or(Device()))}});
    });
    menu->addAction(Tr::tr("Try Every Use of &Queues"), &window, [&window] {
        window.workspace().show<SweepPage>().sweepOver(
            {{"@queues", queueModesOf(window.workbench().device().value_or(Device()))}});
    });
    menu->addSeparator();
    for (const QDockWidget *dock : window.workspace().docksAt(Place::Timing))
        menu->addActions(dock->widget()->actions());
}

void addViewMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&View"));
    bool amongPages = true;
    for (const Workspace::Entry &entry : window.workspace().entries()) {
        if (std::exchange(amongPages, entry.view.isPage()) != entry.view.isPage())
            menu->addSeparator();
        if (entry.view.place == Place::Lesson) // The Learn menu opens it.
            continue;
        menu->addAction(entry.view.title, QKeySequence(entry.view.key), &window, [&window, entry] {
            window.workspace().show(entry.view.id);
            if (entry.dock())
                focusWithin(entry.widget);
            else if (window.workspace().isCurrent<EditorTabs>())
                window.showEditor();
        });
    }
    menu->addAction(Tr::tr("&Reset Layout"), &window.layouts(), &Layouts::reset);
    QAction *present = menu->addAction(Tr::tr("&Presentation Mode"), QKeySequence(Qt::Key_F11), &window.layouts(),
                                       &Layouts::setPresenting);
    present->setCheckable(true);
    menu->addSeparator();

    QMenu *themes = menu->addMenu(Tr::tr("&Theme"));
    auto *group = new QActionGroup(themes);
    const QStringList titles = {Tr::tr("&System"), Tr::tr("&Light"), Tr::tr("&Dark")};
    for (int theme = 0; theme < titles.size(); ++theme) {
        QAction *action = group->addAction(titles[theme]);
        action->setCheckable(true);
        QObject::connect(action, &QAction::toggled, &window, [theme](bool chosen) {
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

void addHelpMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Search Commands…"), QKeySequence(Tr::tr("Ctrl+K")), &window, [&window] {
        (new CommandSearch(entriesOf(*window.menuBar()) + window.workspace().panel<Library>().searchEntries(), &window))
            ->open();
    });
    menu->addAction(Tr::tr("&Doctor"), &window, [&window] { window.workspace().show<DoctorPage>().showMachine(); });
    menu->addAction(Tr::tr("&Explain an Error…"), QKeySequence(Tr::tr("Ctrl+E")), &window,
                    [&window] { window.workspace().show<DoctorPage>().showExplainer(); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&About CL Workbench"), &window, [&window] {
        QMessageBox::about(
            &window, Tr::tr("About CL Workbench"),
            Tr::tr("CL Workbench %1\n\nEdit, build, run and time OpenCL kernels.\n\nFree software under the GNU "
                   "General Public License, version 3 or later. It uses Qt, QCustomPlot and KSyntaxHighlighting. "
                   "The credits for the speech data are in %2.")
                .arg(QApplication::applicationVersion(), bundledPath("lpcnet/CREDITS.md")));
    });
    menu->addAction(Tr::tr("About &Qt"), &QApplication::aboutQt);
}

} // namespace

void addMenus(MainWindow &window)
{
    for (const auto add :
         {addFileMenu, addEditMenu, addRunMenu, addAnalyseMenu, addLearnMenu, addViewMenu, addHelpMenu})
        add(window);
}

} // namespace clwb
