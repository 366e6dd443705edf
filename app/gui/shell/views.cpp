// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/views.h"

#include "app/gui/accesses/hostcallsview.h"
#include "app/gui/check/rooflinepanel.h"
#include "app/gui/core/widgets.h"
#include "app/gui/course/authorpage.h"
#include "app/gui/course/coursepage.h"
#include "app/gui/course/gradepage.h"
#include "app/gui/course/lessonpanel.h"
#include "app/gui/devices/devicespage.h"
#include "app/gui/doctor/doctorpage.h"
#include "app/gui/isa/assemblypanel.h"
#include "app/gui/isa/isapage.h"
#include "app/gui/launch/launchpanel.h"
#include "app/gui/lines/linespage.h"
#include "app/gui/lpcnet/lpcnetpage.h"
#include "app/gui/probes/limitspage.h"
#include "app/gui/problems/buildlogview.h"
#include "app/gui/problems/logpanel.h"
#include "app/gui/profiler/comparepage.h"
#include "app/gui/profiler/restorerun.h"
#include "app/gui/profiler/sweeppage.h"
#include "app/gui/profiler/timelinepage.h"
#include "app/gui/profiler/timingchart.h"
#include "app/gui/programs/programpage.h"
#include "app/gui/rc5/rc5page.h"
#include "app/gui/results/resultspanel.h"
#include "app/gui/shell/mainwindow.h"
#include "app/gui/tuner/tunerpage.h"
#include "engine/base/tr.h"
#include "engine/session/workerfailures.h"
#include "engine/tools/check/check.h"
#include "engine/tools/doctor/sizesearch.h"

#include <QSplitter>
#include <QTabWidget>

namespace clwb {

namespace {

template <class Widget>
Widget *onWorkbench(MainWindow &window)
{
    return new Widget(window.workbench());
}

template <class Page>
Page *forTeacher(MainWindow &window)
{
    return new Page(window.classroom(), window.workbench());
}

QList<ProblemsView::Offer> offersFor(const Finding &finding, MainWindow &window)
{
    if (finding.isWordedAs(SizeSearchOffered{}))
        return {{Tr::tr("Search sizes for the cause"), [&window] { window.workbench().run(searchSizes); }}};
    // Check names the bad access, and leads on to the debugger.
    if (finding.isWordedAs(KernelWentOutside{}))
        return {{Tr::tr("Find the line that crashed"), [&window] { window.workbench().run(checkExperiment); }}};
    QList<ProblemsView::Offer> offers;
    for (const auto &[text, follow] : window.debugger().leadsFrom(finding))
        offers.append({text, follow});
    return offers;
}

ResultsPanel *resultsPanel(MainWindow &window)
{
    auto *panel = new ResultsPanel(window.workbench());
    QObject::connect(panel, &ResultsPanel::elementQuestioned, &window.debugger(),
                     qOverload<const QString &, qint64>(&Debugger::explain));
    return panel;
}

LogPanel *logPanel(MainWindow &window)
{
    auto *panel = new LogPanel(window.workbench());
    ProblemsView *problems = &panel->problems();
    QObject::connect(problems, &ProblemsView::placeChosen, &window.editor(), &EditorTabs::goTo);
    problems->setOffers([&window](const Finding &finding) { return offersFor(finding, window); });
    Adviser *adviser = &window.adviser();
    LineProfiler *lines = &window.lineProfiler();
    QObject::connect(adviser, &Adviser::changed, problems, [=, &window] {
        QList<ProblemsView::Tip> tips;
        for (const LineProfiler::Tip &tip : lines->tips())
            tips.append({tip.finding, {tip.offer, tip.take}, tip.trial});
        for (const Advice &advice : adviser->advice())
            tips.append({advice.finding, {Adviser::offerOf(advice), [=] { adviser->take(advice); }}});
        if (tips.isEmpty() && !lines->current() && window.profiles().latest() && !window.classroom().isLessonCurrent())
            tips.append({lines::LinesUnknown{}, {lines->action()->iconText(), [=] { lines->action()->trigger(); }}});
        problems->setAdvice(tips);
    });
    return panel;
}

TimingChart *timingChart(MainWindow &window)
{
    auto *chart = new TimingChart(window.profiles());
    const auto follow = [chart, &window] {
        const std::shared_ptr<const ShownRun> run = window.profiles().latest();
        const Workbench &workbench = window.workbench();
        chart->setOutdated(workbench.isEditedSinceRun() ||
                           (run && run->record.startedMs != workbench.lastRun().startedMs));
    };
    QObject::connect(&window.workbench(), &Workbench::editedSinceRunChanged, chart, follow);
    QObject::connect(&window.workbench(), &Workbench::lastRunChanged, chart, follow);
    QObject::connect(&window.profiles(), &Profiles::changed, chart, follow);
    return chart;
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
    QObject::connect(&window.classroom(), &Classroom::debugRequested, panel, [&window](const Finding &finding) {
        const QList<Debugger::Lead> leads = window.debugger().leadsFrom(finding);
        leads.isEmpty() ? window.debugger().start() : leads[0].follow();
    });
    QObject::connect(&window.classroom(), &Classroom::checking, panel,
                     [&window] { window.workspace().show<LessonPanel>(); });
    return panel;
}

LaunchPanel *launchPanel(MainWindow &window)
{
    auto *panel = new LaunchPanel(window.workbench());
    QObject::connect(&window.experiments(), &OpenExperiments::stateChanged, panel, [&window, panel] {
        // A lesson's launch follows its answer, and is not meant to be saved.
        panel->setUnsaved(window.experiments().isModified() &&
                          !course::StudentWork::holds(window.workbench().experiment().path));
    });
    return panel;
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
    QObject::connect(page, &ComparePage::chartsChosen, &window, [&window] { window.workspace().show("timeline"); });
    return page;
}

SweepPage *sweepPage(MainWindow &window)
{
    auto *page = new SweepPage(window.workbench());
    QObject::connect(page, &SweepPage::pointOpened, &window, &MainWindow::showEditor);
    return page;
}

LinesPage *linesPage(MainWindow &window)
{
    auto *page = new LinesPage(window.lineProfiler());
    QObject::connect(page, &LinesPage::lineChosen, &window, [&window](const QString &path, int line) {
        window.showEditor();
        window.editor().goTo(path, line, 0);
    });
    return page;
}

QWidget *assemblyPage(MainWindow &window)
{
    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(Tr::tr("Assembly"));
    tabs->setDocumentMode(true);
    tabs->addTab(new AssemblyPanel(window.workbench()), Tr::tr("This device"));
    tabs->addTab(new IsaPage(window.workbench()), Tr::tr("Other GPUs"));
    return tabs;
}

DoctorPage *doctorPage(MainWindow &window)
{
    auto *page = new DoctorPage(window.workbench());
    QObject::connect(page, &DoctorPage::restartWanted, &window, &MainWindow::restartWith);
    return page;
}

/// `below` appears under the page once there is a run to show.
QWidget *withRunBelow(QWidget *page, QWidget *below, const Profiles &profiles, int share)
{
    QSplitter *splitter = splitterOf(Qt::Vertical, {page, below}, {100 - share, share});
    profiles.follow(below, [below](const ShownRun *run) { below->setVisible(run != nullptr); });
    return splitter;
}

template <class Page>
View workloadView(const QString &name, const QString &title, const QString &heading, const Workbench &workbench)
{
    View view({name}, title, Mode::Workloads, Subject::Own, [name](MainWindow &window) {
        const Profiles &profiles = window.workspace().profilesOf(name);
        auto *log = new BuildLogView;
        profiles.follow(log, [log](const ShownRun *run) { log->showBuild(run ? run->record.build : BuildResult()); });
        QSplitter *below = splitterOf(
            Qt::Horizontal, {log, new TimingChart(profiles), gpuLoadPanel(window.workbench(), profiles)}, {2, 3, 2});
        return withRunBelow(new Page(window.workbench()), below, profiles, 24);
    });
    view.heading = heading;
    view.runs = [name, &workbench](const RunRecord &record) {
        return record.kind == RunKind::WorkloadJob && record.experiment == workbench.workloadPath(name);
    };
    return view;
}

/// For a run that is no experiment's, and so has no build log to hold its advice.
QWidget *timelineWithAdvice(Workbench &workbench, Profiles &profiles)
{
    QLabel *advice = plainLabel();
    advice->setAccessibleName(Tr::tr("Advice"));
    advice->setMargin(Space::small);
    profiles.follow(advice, [advice](const ShownRun *run) {
        Outcome told;
        for (const Advice &each : run ? advise(*run, {}, std::nullopt) : QList<Advice>())
            told.findings.append(each.finding);
        advice->setText(outcomeText(told).replace(u'\n', u' '));
        advice->setVisible(!told.findings.isEmpty());
    });
    return columnOf({advice, timelinePage(workbench, profiles)});
}

View programView()
{
    View view({"program"}, Tr::tr("Record a program"), Mode::Optimise, Subject::Own, [](MainWindow &window) {
        Profiles &profiles = window.workspace().profilesOf("program");
        return withRunBelow(new ProgramPage(window.workbench()), timelineWithAdvice(window.workbench(), profiles),
                            profiles, 48);
    });
    view.heading = Tr::tr("Another program's OpenCL calls");
    view.runs = [](const RunRecord &record) { return record.kind == RunKind::Recording; };
    return view;
}

View traceView()
{
    View view({"trace"}, Tr::tr("Imported trace"), Mode::Optimise, Subject::Own, [](MainWindow &window) {
        return timelineWithAdvice(window.workbench(), window.workspace().profilesOf("trace"));
    });
    view.runs = [](const RunRecord &record) { return record.kind == RunKind::Trace; };
    view.waitsForRun = true;
    return view;
}

} // namespace

QList<ModeLook> allModes()
{
    return {
        {Mode::Code, Tr::tr("Code", "a mode"), Tr::tr("Edit and run a kernel, and find its faults"), "code-context"},
        {Mode::Optimise, Tr::tr("Optimise"), Tr::tr("See where the time goes, and make the kernel faster"),
         "speedometer"},
        {Mode::Learn, Tr::tr("Learn"), Tr::tr("Follow the course"), "games-hint"},
        {Mode::Machine, Tr::tr("Machine"), Tr::tr("See the devices, and why OpenCL does not work"), "computer"},
        {Mode::Workloads, Tr::tr("Workloads"), Tr::tr("Run two real programs: a key search and a speech decoder"),
         "run-build"}};
}

QList<View> allViews(const Workbench &workbench)
{
    using enum Mode;
    constexpr Subject ofFile = Subject::Experiment;
    return {
        {{"editor", "library"}, Tr::tr("Editor"), Code, ofFile, [](MainWindow &window) { return &window.editor(); }},
        {{"log", "problems", "advice"}, Tr::tr("Build log"), Code, ofFile, logPanel},
        {{"timing"}, Tr::tr("Timing chart"), Code, ofFile, timingChart},
        {{"lesson"}, Tr::tr("Lesson"), Learn, ofFile, lessonPanel},
        {{"launch"}, Tr::tr("Launch", "the panel of launch settings"), Code, ofFile, launchPanel},
        {{"results"}, Tr::tr("Results"), Code, ofFile, resultsPanel},

        {{"course"},
         Tr::tr("Overview"),
         Learn,
         Subject::Course,
         [](MainWindow &window) { return new CoursePage(window.classroom()); }},
        {{"authoring"}, Tr::tr("Teacher: write lessons"), Learn, Subject::Course, forTeacher<AuthorPage>},
        {{"grading"}, Tr::tr("Teacher: grade"), Learn, Subject::Course, forTeacher<GradePage>},

        {{"compare", "history"}, Tr::tr("Runs and baseline"), Optimise, Subject::Run, comparePage},
        {{"timeline", "breakdown", "load"},
         Tr::tr("Timeline"),
         Optimise,
         Subject::Run,
         [](MainWindow &window) { return timelinePage(window.workbench(), window.profiles()); }},
        {{"lines"}, Tr::tr("Lines"), Optimise, Subject::Run, linesPage},
        {{"roofline"}, Tr::tr("Roofline"), Optimise, Subject::Run, onWorkbench<RooflinePanel>},
        {{"sweep"}, Tr::tr("Sweep"), Optimise, ofFile, sweepPage},
        {{"tuner"}, Tr::tr("Tuner"), Optimise, ofFile, onWorkbench<TunerPage>},
        {{"assembly"}, Tr::tr("Assembly"), Optimise, ofFile, assemblyPage},
        {{"host"},
         Tr::tr("Host calls"),
         Optimise,
         Subject::Run,
         [](MainWindow &window) { return new inside::HostCallsView(window.workbench(), window.profiles()); }},
        programView(),
        traceView(),

        {{"devices"}, Tr::tr("Devices"), Machine, Subject::Machine, onWorkbench<DevicesPage>},
        {{"limits"},
         Tr::tr("Peak speeds"),
         Machine,
         Subject::Device,
         [](MainWindow &window) { return new LimitsPage(window.workbench(), window.peaks()); }},
        {{"doctor"}, Tr::tr("Doctor"), Machine, Subject::Machine, doctorPage},

        workloadView<Rc5Page>("rc5", Tr::tr("RC5-72"), Tr::tr("RC5-72 key search"), workbench),
        workloadView<LpcnetPage>("lpcnet", Tr::tr("LPCNet"), Tr::tr("LPCNet speech decoder"), workbench),
    };
}

} // namespace clwb
