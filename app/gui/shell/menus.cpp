// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/menus.h"

#include "app/gui/accesses/accessfiles.h"
#include "app/gui/core/commandsearch.h"
#include "app/gui/core/icons.h"
#include "app/gui/core/languagemenu.h"
#include "app/gui/core/taborder.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "app/gui/doctor/doctorpage.h"
#include "app/gui/exchange/exchangemenus.h"
#include "app/gui/profiler/runexports.h"
#include "app/gui/profiler/sweeppage.h"
#include "app/gui/shell/library.h"
#include "app/gui/shell/mainwindow.h"
#include "app/gui/shell/manualwindow.h"
#include "engine/base/paths.h"
#include "engine/experiment/modes.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace clwb {
namespace {

constexpr auto newKernel = R"(__kernel void example(__global const float *in, __global float *out, int n)
{
    int i = get_global_id(0);
    if (i < n)
        out[i] = 2.0f * in[i];
}
)";

QWidget *editorCorner(QAction *asTyped, QMenu *examples)
{
    auto *box = new QCheckBox(asTyped->iconText());
    box->setToolTip(asTyped->toolTip());
    QObject::connect(box, &QCheckBox::toggled, asTyped, &QAction::setChecked);
    QObject::connect(asTyped, &QAction::toggled, box, &QCheckBox::setChecked);
    auto *button = new QPushButton(icon("bookmarks"), Tr::tr("Examples"));
    button->setFlat(true);
    button->setMenu(examples);
    auto *corner = new QWidget;
    corner->setLayout(rowOf({button, box}));
    corner->layout()->setContentsMargins(0, 0, Space::medium, 0);
    return corner;
}

void addImportAndExport(MainWindow &window, QMenu *menu)
{
    QMenu *importMenu = menu->addMenu(Tr::tr("&Import"));
    QMenu *exportMenu = menu->addMenu(Tr::tr("E&xport"));
    auto *exports = new RunExports(window.workbench(), window, *exportMenu);
    QObject::connect(exports, &RunExports::failed, &window, &MainWindow::showFailure);
    auto *exchange = new ExchangeMenus(window.workbench(), importMenu, exportMenu, &window);
    QObject::connect(exchange, &ExchangeMenus::experimentImported, &window, &MainWindow::open);
    QObject::connect(exchange, &ExchangeMenus::warned, &window, &MainWindow::showFailure);
    QObject::connect(exchange, &ExchangeMenus::saved, &window, &MainWindow::notify);
    QObject::connect(&window.workspace(), &Workspace::changed, exports, [=, &window] {
        Profiles &shown = window.workspace().profilesOf(window.workspace().current().ids[0]);
        exports->setSubject(shown, &shown == &window.profiles() ? &window.adviser() : nullptr);
        exchange->setShownRun(shown.latest() ? shown.latest()->record : RunRecord());
    });
}

void addFileMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&New Kernel"), QKeySequence::New, &window, [&window] {
        window.editor().openUntitled(QString::fromUtf8(newKernel));
        window.showEditor();
    });
    menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, &window, &MainWindow::askToOpen);
    auto *library = new Library(&window);
    menu->addMenu(library->examples());
    menu->addMenu(library->recent());
    QObject::connect(library, &Library::chosen, &window, &MainWindow::open);
    QObject::connect(&window.experiments(), &OpenExperiments::opened, &Library::addRecent);
    window.editor().setCorner(editorCorner(window.runActions().asTyped, library->examples()));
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
    addImportAndExport(window, menu);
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
    const RunActions &actions = window.runActions();
    menu->addActions({actions.run, actions.stop, actions.findFaults, actions.asTyped});
    menu->addSeparator();
    menu->addActions({actions.coldCache, actions.guardZones, actions.sizeSearch});
    // What they lead to must be in sight.
    QObject::connect(actions.run, &QAction::triggered, &window, [&window] {
        if (window.workspace().current().subject != Subject::Run)
            window.workspace().show<EditorTabs>();
    });
    for (QAction *action : {actions.findFaults, actions.guardZones, actions.sizeSearch})
        QObject::connect(action, &QAction::triggered, &window, [&window] { window.workspace().show<EditorTabs>(); });
}

void addDebugMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&Debug"));
    const DebugActions &actions = window.debugActions();
    menu->addActions({actions.debug, actions.findInput});
    menu->addSeparator();
    menu->addActions(actions.moves + QList{actions.end});
    menu->addSeparator();
    menu->addActions(actions.breakpoints);
    menu->addSeparator();
    menu->addAction(Tr::tr("Show &Memory Accesses"), &window, [&window] { window.workspace().show("inside"); });
    menu->addAction(Tr::tr("Record and &Save Accesses…"), &window,
                    [&window] { recordAndSaveAccesses(&window, window.workbench()); });
    for (QAction *action : menu->actions())
        QObject::connect(action, &QAction::triggered, &window, [&window] { window.workspace().show<EditorTabs>(); });
}

void addOptimiseMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&Optimise"));
    menu->addAction(window.lineProfiler().action());
    QObject::connect(window.lineProfiler().action(), &QAction::triggered, &window, [&window] {
        if (window.workspace().current().subject != Subject::Run)
            window.workspace().show<EditorTabs>();
    });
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
}

/// Alt and a digit count the pages or panels of the mode that is on the screen.
void addViewsOf(const ModeLook &look, MainWindow &window, QMenu &parent)
{
    constexpr int digits = 9;
    Workspace &workspace = window.workspace();
    QMenu *menu = parent.addMenu(Tr::tr("In %1").arg(look.title));
    for (const View &view : workspace.viewsOf(look.mode)) {
        const auto place = static_cast<int>(menu->actions().size());
        QAction *action = menu->addAction(view.title, &window, [&workspace, view, mode = look.mode] {
            if (view.isPanel() && workspace.mode() != mode)
                workspace.showMode(mode);
            focusWithin(*workspace.show(view.ids[0]));
        });
        QObject::connect(&workspace, &Workspace::changed, action, [&workspace, action, place, mode = look.mode] {
            const bool hasKey = workspace.mode() == mode && place < digits;
            action->setShortcut(hasKey ? QKeySequence(Qt::ALT | Qt::Key(Qt::Key_1 + place)) : QKeySequence());
        });
    }
}

void addViewMenu(MainWindow &window)
{
    QMenu *menu = window.menuBar()->addMenu(Tr::tr("&View"));
    menu->addActions(window.workspace().modeActions());
    menu->addSeparator();
    for (const ModeLook &look : allModes())
        addViewsOf(look, window, *menu);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Reset Layout"), &window, [&window] { window.workspace().codeArea().resetSizes(); });
    QAction *present =
        menu->addAction(Tr::tr("&Presentation Mode"), QKeySequence(Qt::Key_F11), &window, &MainWindow::setPresenting);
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
    menu->addAction(Tr::tr("&Manual"), QKeySequence(Qt::SHIFT | Qt::Key_F1), &window,
                    [&window, manual = QPointer<ManualWindow>()]() mutable {
                        if (!manual)
                            manual = new ManualWindow(&window);
                        manual->show();
                        manual->raise();
                        manual->activateWindow();
                    });
    menu->addAction(Tr::tr("&Welcome"), &window.workspace(), &Workspace::showWelcome);
    menu->addAction(Tr::tr("&Search Commands…"), QKeySequence(Tr::tr("Ctrl+K")), &window,
                    [&window] { (new CommandSearch(entriesOf(*window.menuBar()), &window))->open(); });
    menu->addAction(Tr::tr("&Doctor"), &window, [&window] { window.workspace().show<DoctorPage>().showMachine(); });
    menu->addAction(Tr::tr("&Explain an Error…"), QKeySequence(Tr::tr("Ctrl+E")), &window,
                    [&window] { window.workspace().show<DoctorPage>().showExplainer(); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&About CL Workbench"), &window, [&window] {
        QMessageBox::about(
            &window, Tr::tr("About CL Workbench"),
            Tr::tr("CL Workbench %1\n\nEdit, build, run and time OpenCL kernels.\n\nFree software under the GNU "
                   "General Public License, version 3 or later. It uses Qt, QCustomPlot, KSyntaxHighlighting and the "
                   "Breeze icons. "
                   "The credits for the speech data are in %2.")
                .arg(QApplication::applicationVersion(), bundledPath("lpcnet/CREDITS.md")));
    });
    menu->addAction(Tr::tr("About &Qt"), &QApplication::aboutQt);
}

} // namespace

void addMenus(MainWindow &window)
{
    for (const auto add :
         {addFileMenu, addEditMenu, addRunMenu, addDebugMenu, addOptimiseMenu, addLearnMenu, addViewMenu, addHelpMenu})
        add(window);
}

} // namespace clwb
