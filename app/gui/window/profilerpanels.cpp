// SPDX-License-Identifier: GPL-3.0-or-later
// The main window's wiring of everything that shows the latest run or the history.
#include "app/gui/core/widgets.h"
#include "app/gui/profiler/adviceview.h"
#include "app/gui/profiler/comparepage.h"
#include "app/gui/profiler/runexports.h"
#include "app/gui/profiler/sweeppage.h"
#include "app/gui/timing/breakdownchart.h"
#include "app/gui/timing/historychart.h"
#include "app/gui/timing/timelinechart.h"
#include "app/gui/timing/timingchart.h"
#include "app/gui/window/mainwindow.h"
#include "app/gui/window/pages.h"
#include "engine/experiment/modes.h"
#include "engine/model/tr.h"

#include <QDockWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace clwb {
namespace {

/// A chart keeps its run when another experiment is opened, and must not pass for that one's.
QWidget *withOrigin(Chart *chart, Workbench &workbench, Profiles &profiles)
{
    QLabel *origin = plainLabel();
    origin->setAccessibleName(Tr::tr("Origin of the run"));
    origin->setIndent(4);
    origin->hide();
    const auto follow = [origin, &workbench, &profiles] {
        const std::shared_ptr<const ShownRun> run = profiles.latest();
        const bool foreign =
            run && !run->record.title.isEmpty() && run->record.experiment != workbench.experiment().path;
        origin->setText(foreign ? Tr::tr("This run is of “%1”.").arg(run->record.title) : QString());
        origin->setVisible(foreign);
    };
    QObject::connect(&profiles, &Profiles::changed, origin, follow);
    QObject::connect(&workbench, &Workbench::experimentChanged, origin, follow);

    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(origin);
    layout->addWidget(chart, 1);
    return panel;
}

} // namespace

QList<Page> MainWindow::profilerPages()
{
    const auto createCompare = [this](Workbench &workbench) {
        auto *page = new ComparePage(workbench, m_history);
        connect(page, &ComparePage::restoreChosen, this, &MainWindow::restoreRun);
        return page;
    };
    return {{"compare", tr("Compare"), "Ctrl+3", createCompare},
            {"sweep", tr("Sweep"), "Ctrl+4", [](Workbench &workbench) { return new SweepPage(workbench); }, true}};
}

void MainWindow::createTimingDocks()
{
    auto *timing = new TimingChart;
    addDock("timing", tr("Timing"), withOrigin(timing, m_workbench, m_profiles));
    addDock("breakdown", tr("Breakdown"), withOrigin(new BreakdownChart(m_profiles), m_workbench, m_profiles));
    addDock("timeline", tr("Timeline"), withOrigin(new TimelineChart(m_profiles), m_workbench, m_profiles));
    addDock("history", tr("History"), new HistoryChart(m_history));
    connect(&m_profiles, &Profiles::changed, timing,
            [this, timing] { timing->showRun(m_profiles.latest()->record, m_profiles.latest()->timing); });

    auto *advice = new AdviceView(m_workbench, m_profiles);
    QDockWidget *dock = addDock("advice", tr("Advice"), advice);
    connect(advice, &AdviceView::countChanged, dock,
            [dock](int count) { dock->setWindowTitle(count > 0 ? tr("Advice (%1)").arg(count) : tr("Advice")); });
    connect(advice, &AdviceView::sweepChosen, this, &MainWindow::sweepOver);
}

void MainWindow::addProfilerActions(QMenu *analyse)
{
    QAction *pin = analyse->addAction(tr("&Pin the Last Run as Baseline"), QKeySequence(tr("Ctrl+B")), this, [this] {
        m_history.pin(m_history.entries().value(m_history.entries().size() - 1).id);
    });
    QAction *unpin = analyse->addAction(tr("&Unpin the Baseline"), this, [this] { m_history.pin(0); });
    const auto followHistory = [this, pin, unpin] {
        pin->setEnabled(!m_history.entries().isEmpty());
        unpin->setEnabled(m_history.baseline().has_value());
    };
    connect(&m_history, &RunHistory::changed, unpin, followHistory);
    followHistory();
    analyse->addAction(tr("Try Every &Memory Mode"), this,
                       [this] { sweepOver({{"@memory", memoryModesOf(m_workbench.device().value_or(Device()))}}); });
    analyse->addAction(tr("Try Every Use of &Queues"), this,
                       [this] { sweepOver({{"@queues", queueModesOf(m_workbench.device().value_or(Device()))}}); });
    analyse->addSeparator();
}

void MainWindow::addRunExports(QMenu *exports)
{
    auto *saver = new RunExports(m_workbench, m_profiles, *findChild<AdviceView *>(), *this, *exports);
    connect(saver, &RunExports::failed, this, &MainWindow::showFailure);
}

void MainWindow::sweepOver(const QList<SweepAxis> &axes)
{
    static_cast<SweepPage *>(showPage(tr("Sweep")))->sweepOver(axes);
}

void MainWindow::restoreRun(const RunRecord &record)
{
    Experiment experiment;
    if (!attempt([&] { experiment = parseExperiment(record.settings, m_workbench.experiment().path); }).ok())
        return showFailure(tr("That run cannot be read from the history."));
    Entries present = m_workbench.build().sources;
    present.insert(m_editor->texts());
    for (auto source = record.build.sources.begin(); source != record.build.sources.end(); ++source) {
        if (present.value(source.key()) == source.value())
            continue;
        if (!m_editor->texts().contains(source.key()) && !QFile::exists(source.key())) {
            m_editor->openUntitled(source.value());
            continue;
        }
        m_editor->goTo(source.key(), 0, 0);
        if (m_editor->currentPath() != source.key())
            continue;
        QTextCursor cursor(m_editor->currentEditor()->document());
        cursor.select(QTextCursor::Document);
        cursor.insertText(source.value());
    }
    m_editor->goTo(experiment.sourcePath(), 0, 0);
    m_workbench.setExperiment(experiment);
    showEditor();
}

} // namespace clwb
