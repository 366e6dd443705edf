// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/timelinepage.h"

#include "app/gui/core/widgets.h"
#include "app/gui/profiler/breakdownchart.h"
#include "app/gui/profiler/loadpanel.h"
#include "app/gui/profiler/timelinechart.h"

#include <QSplitter>

namespace clwb {

QWidget *gpuLoadPanel(Workbench &workbench, const Profiles &profiles)
{
    auto *panel = new LoadPanel(workbench, profiles);
    const auto isGpu = [&workbench] { return workbench.device().value_or(Device()).type == "gpu"; };
    if (!isGpu())
        panel->hide();
    QObject::connect(&workbench, &Workbench::devicesChanged, panel, [=] { panel->setVisible(isGpu()); });
    return panel;
}

QWidget *timelinePage(Workbench &workbench, Profiles &profiles)
{
    auto *repeat = new BreakdownChart(profiles, BreakdownChart::Span::OneRepeat);
    QSplitter *below = splitterOf(Qt::Horizontal, {repeat, new BreakdownChart(profiles, BreakdownChart::Span::WholeRun),
                                                   gpuLoadPanel(workbench, profiles)});
    QSplitter *page = splitterOf(Qt::Vertical, {new TimelineChart(profiles), below}, {3, 2});
    profiles.follow(page, [repeat, below](const ShownRun *run) {
        below->setVisible(run && !run->timing.stages.isEmpty());
        // With one repeat, as in a trace, the whole run says it all.
        repeat->setVisible(run && run->timing.total.values.size() > 1);
    });
    return page;
}

} // namespace clwb
