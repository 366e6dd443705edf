// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/views.h"

#include "app/gui/accesses/insidepage.h"
#include "app/gui/check/rooflinepanel.h"
#include "app/gui/course/lessonpanel.h"
#include "app/gui/devices/devicespage.h"
#include "app/gui/doctor/doctorpage.h"
#include "app/gui/launch/launchpanel.h"
#include "app/gui/lpcnet/lpcnetpage.h"
#include "app/gui/probes/limitspage.h"
#include "app/gui/problems/buildlogview.h"
#include "app/gui/problems/problemsview.h"
#include "app/gui/profiler/adviceview.h"
#include "app/gui/profiler/assemblypanel.h"
#include "app/gui/profiler/breakdownchart.h"
#include "app/gui/profiler/comparepage.h"
#include "app/gui/profiler/historychart.h"
#include "app/gui/profiler/latestrun.h"
#include "app/gui/profiler/loadpanel.h"
#include "app/gui/profiler/sweeppage.h"
#include "app/gui/profiler/timelinechart.h"
#include "app/gui/profiler/timingchart.h"
#include "app/gui/programs/programpage.h"
#include "app/gui/rc5/rc5page.h"
#include "app/gui/results/resultspanel.h"
#include "app/gui/shell/library.h"
#include "app/gui/shell/mainwindow.h"
#include "app/gui/tuner/tunerpage.h"
#include "engine/tools/course/studentwork.h"
#include "engine/tools/doctor/sizesearch.h"

namespace clwb {
namespace {

template <class Widget>
Widget *onWorkbench(MainWindow &window)
{
    return new Widget(window.workbench());
}

template <class Chart>
QWidget *ofLatestRun(MainWindow &window)
{
    return withOrigin(new Chart(window.profiles()), window.workbench(), window.profiles());
}

ComparePage *comparePage(MainWindow &window)
{
    auto *page = new ComparePage(window.workbench(), window.history());
    QObject::connect(page, &ComparePage::restoreChosen, &window, [&window](const RunRecord &record) {
        if (restoreRun(record, window.workbench(), window.editor()))
            window.showEditor();
        else
            window.showFailure(Tr::tr("That run cannot be read from the history."));
    });
    return page;
}

Library *library(MainWindow &window)
{
    auto *panel = new Library;
    Classroom *classroom = &window.classroom();
    QObject::connect(panel, &Library::chosen, &window, &MainWindow::open);
    QObject::connect(panel, &Library::lessonChosen, classroom, &Classroom::openLesson);
    QObject::connect(&window.experiments(), &OpenExperiments::opened, panel, &Library::addRecent);
    for (const auto signal : {&Classroom::progressChanged, &Classroom::lessonChanged})
        QObject::connect(classroom, signal, panel, [=] { panel->listLessons(*classroom); });
    return panel;
}

LessonPanel *lessonPanel(MainWindow &window)
{
    auto *panel = new LessonPanel(window.classroom(), window.workbench());
    QObject::connect(panel, &LessonPanel::showRequested, &window,
                     [&window](const QString &id) { window.workspace().show(id); });
    QObject::connect(panel, &LessonPanel::lineChosen, &window, [&window](int line) {
        window.classroom().resume();
        window.editor().goTo(window.editor().currentPath(), line, 0);
    });
    QObject::connect(&window.classroom(), &Classroom::checking, panel, [panel] { panel->parentWidget()->raise(); });
    return panel;
}

LaunchPanel *launchPanel(MainWindow &window)
{
    auto *panel = new LaunchPanel(window.workbench());
    QObject::connect(&window.experiments(), &OpenExperiments::stateChanged, panel, [&window, panel] {
        // A lesson's launch follows its answer, and is not meant to be saved.
        const bool unsaved =
            window.experiments().isModified() && !course::StudentWork::holds(window.workbench().experiment().path);
        panel->setWindowTitle(unsaved ? Tr::tr("Launch (not saved)") : Tr::tr("Launch"));
    });
    return panel;
}

ProblemsView *problemsView(MainWindow &window)
{
    auto *panel = new ProblemsView(window.workbench());
    QObject::connect(panel, &ProblemsView::countChanged, panel, [panel](int count) {
        panel->setWindowTitle(count > 0 ? Tr::tr("Problems (%L1)").arg(count) : Tr::tr("Problems"));
    });
    QObject::connect(panel, &ProblemsView::placeChosen, &window, [&window](const QString &path, int line, int column) {
        window.workspace().show<EditorTabs>().goTo(path, line, column);
    });
    QObject::connect(panel, &ProblemsView::sizeSearchChosen, &window,
                     [&window] { window.workbench().run(searchSizes); });
    QObject::connect(&window.workbench(), &Workbench::ran, panel, [panel](const RunRecord &record) {
        if (!record.outcome.ok() && record.outcome.status != Status::Cancelled)
            panel->parentWidget()->raise();
    });
    return panel;
}

AdviceView *adviceView(MainWindow &window)
{
    auto *panel = new AdviceView(window.workbench(), window.profiles());
    QObject::connect(panel, &AdviceView::countChanged, panel, [panel](int count) {
        panel->setWindowTitle(count > 0 ? Tr::tr("Advice (%1)").arg(count) : Tr::tr("Advice"));
    });
    QObject::connect(panel, &AdviceView::sweepChosen, &window,
                     [&window](const QList<Axis> &axes) { window.workspace().show<SweepPage>().sweepOver(axes); });
    return panel;
}

QWidget *timingChart(MainWindow &window)
{
    auto *chart = new TimingChart;
    Profiles *profiles = &window.profiles();
    QObject::connect(profiles, &Profiles::changed, chart,
                     [=] { chart->showRun(profiles->latest()->record, profiles->latest()->timing); });
    return withOrigin(chart, window.workbench(), *profiles);
}

} // namespace

QList<View> allViews()
{
    using enum Place;

    return {
        {"editor", Tr::tr("Editor"), "Ctrl+1", Page, [](MainWindow &window) { return &window.editor(); },
         View::MadeAtOnce},
        {"devices", Tr::tr("Devices"), "Ctrl+2", Page, onWorkbench<DevicesPage>, View::MadeAtOnce},
        {"compare", Tr::tr("Compare"), "Ctrl+3", Page, comparePage},
        {"sweep", Tr::tr("Sweep"), "Ctrl+4", WholeWindow, onWorkbench<SweepPage>},
        {"tuner", Tr::tr("Tuner"), "Ctrl+T", WholeWindow, onWorkbench<TunerPage>},
        {"program", Tr::tr("Program"), "Ctrl+Shift+P", Page, onWorkbench<ProgramPage>},
        {"inside", Tr::tr("Inside"), "Ctrl+I", WholeWindow,
         [](MainWindow &window) { return new InsidePage(window.workbench(), window.profiles()); }},
        {"rc5", Tr::tr("RC5-72"), "Ctrl+5", Page, onWorkbench<Rc5Page>},
        {"lpcnet", Tr::tr("LPCNet"), "Ctrl+6", Page, onWorkbench<LpcnetPage>},
        {"limits", Tr::tr("Limits"), "Ctrl+7", WholeWindow,
         [](MainWindow &window) { return new LimitsPage(window.workbench(), window.peaks()); }},
        {"doctor", Tr::tr("Doctor"), "Ctrl+8", WholeWindow, onWorkbench<DoctorPage>},

        {"library", Tr::tr("Library"), "Alt+1", Library, library},
        {"lesson", Tr::tr("Lesson"), "", Lesson, lessonPanel, View::InPresentation},
        {"launch", Tr::tr("Launch"), "Alt+2", Launch, launchPanel},
        {"results", Tr::tr("Results"), "Alt+3", Results, onWorkbench<ResultsPanel>, View::InPresentation},
        {"problems", Tr::tr("Problems"), "Alt+4", Problems, problemsView, View::InPresentation},
        {"log", Tr::tr("Build log"), "Alt+5", Log, onWorkbench<BuildLogView>},
        {"timing", Tr::tr("Timing"), "Alt+6", Timing, timingChart, View::InPresentation},
        {"breakdown", Tr::tr("Breakdown"), "", Timing, ofLatestRun<BreakdownChart>},
        {"timeline", Tr::tr("Timeline"), "Alt+7", Timing, ofLatestRun<TimelineChart>},
        {"history", Tr::tr("History"), "Alt+8", Timing,
         [](MainWindow &window) { return new HistoryChart(window.history()); }, View::NotInLessons},
        {"advice", Tr::tr("Advice"), "Alt+9", Problems, adviceView},
        {"roofline", Tr::tr("Roofline"), "", Timing, onWorkbench<RooflinePanel>, View::NotInLessons},
        {"assembly", Tr::tr("Assembly"), "", Timing, onWorkbench<AssemblyPanel>, View::NotInLessons},
        {"load", Tr::tr("Load"), "", Timing, onWorkbench<LoadPanel>, View::NotInLessons},
    };
}

} // namespace clwb
