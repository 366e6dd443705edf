// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/breakdownchart.h"

#include "app/gui/core/theme.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"

namespace clwb {
namespace {

QColor colorOfActivity(Activity activity)
{
    const QList<QColor> colors = {
        seriesColor(3), colorOf(CommandKind::Write), seriesColor(4),  colorOf(CommandKind::Kernel),
        seriesColor(5), colorOf(CommandKind::Read),  QColor(0x999999)};
    return colors[static_cast<int>(activity)];
}

} // namespace

BreakdownChart::BreakdownChart(const Profiles &profiles, Span span)
    : Chart(span == Span::WholeRun ? tr("Breakdown of the whole run") : tr("Breakdown of one timed run")), m_span(span)
{
    useRows();
    xAxis->setRange(0, 100);
    profiles.follow(this, [this](const ShownRun *run) {
        if (run)
            showProfile(*run);
        else
            setPlaceholder(tr("Press F5 to run the kernel. Where its time goes will show here."));
    });
}

void BreakdownChart::showProfile(const Profile &profile)
{
    clearPlottables();
    setPlaceholder(profile.timing.stages.isEmpty() ? tr("No times: %1.").arg(describeVerdict(profile.record))
                                                   : QString());
    const Breakdown &parts = m_span == Span::WholeRun ? profile.whole : profile.repeat;
    auto names = QSharedPointer<QCPAxisTickerText>::create();
    auto figures = QSharedPointer<QCPAxisTickerText>::create();
    double row = 0;
    for (int index = 0; index < activityCount; ++index) {
        const auto activity = static_cast<Activity>(index);
        if (parts[activity] == 0)
            continue;
        auto *bar = new QCPBars(yAxis, xAxis);
        bar->setPen(Qt::NoPen);
        bar->setBrush(colorOfActivity(activity));
        bar->setWidth(0.7);
        bar->addData(row, 100 * parts.share(activity));
        names->addTick(row, describe(activity));
        figures->addTick(row++, formatTime(static_cast<double>(parts[activity])));
    }
    yAxis->setTicker(names);
    yAxis2->setTicker(figures);
    yAxis->setRange(-0.6, row - 0.4);
    yAxis2->setRange(yAxis->range());
    xAxis->setLabel((m_span == Span::WholeRun ? tr("% of the whole run, which took %1 · %2")
                                              : tr("% of one timed run, which took %1 · %2"))
                        .arg(formatTime(static_cast<double>(parts.total())), describeVerdict(profile.record)));
    setAccessibleDescription(summarise(parts));
    restyle();
}

} // namespace clwb
