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

BreakdownChart::BreakdownChart(Profiles &profiles) : Chart(tr("Breakdown"))
{
    setPlaceholder(tr("Press F5 to run the kernel. Where its time goes will show here."));
    useRows();
    xAxis->setRange(0, 100);
    connect(&profiles, &Profiles::changed, this, [this, &profiles] { showProfile(*profiles.latest()); });
}

void BreakdownChart::showProfile(const Profile &profile)
{
    clearPlottables();
    setPlaceholder(profile.timing.stages.isEmpty() ? tr("No times: %1.").arg(describeVerdict(profile.record))
                                                   : QString());
    // With one repeat, as in a trace, the whole run says it all.
    const bool repeats = profile.timing.total.values.size() > 1;
    const auto time = [](qint64 ns) { return ns > 0 ? formatTime(static_cast<double>(ns)) : QString("—"); };
    auto names = QSharedPointer<QCPAxisTickerText>::create();
    auto figures = QSharedPointer<QCPAxisTickerText>::create();
    double row = 0;
    for (int index = 0; index < activityCount; ++index) {
        const auto activity = static_cast<Activity>(index);
        if (activity == Activity::Copy && profile.whole[activity] == 0)
            continue;
        const auto addBar = [&](const Breakdown &breakdown, double shift, double width, int alpha) {
            auto *bar = new QCPBars(yAxis, xAxis);
            QColor color = colorOfActivity(activity);
            color.setAlpha(alpha);
            bar->setPen(Qt::NoPen);
            bar->setBrush(color);
            bar->setWidth(width);
            bar->addData(row + shift, 100 * breakdown.share(activity));
        };
        addBar(repeats ? profile.repeat : profile.whole, repeats ? -0.13 : 0, 0.55, 255);
        if (repeats)
            addBar(profile.whole, 0.29, 0.22, 130);
        names->addTick(row, describe(activity));
        figures->addTick(row++, repeats
                                    ? tr("%1 | %2").arg(time(profile.repeat[activity]), time(profile.whole[activity]))
                                    : time(profile.whole[activity]));
    }
    yAxis->setTicker(names);
    yAxis2->setTicker(figures);
    yAxis->setRange(-0.6, row - 0.4);
    yAxis2->setRange(yAxis->range());
    const QString verdict = describeVerdict(profile.record);
    xAxis->setLabel(repeats ? tr("% of one repeat, %1 | of the whole run, %2 (thin) · %3")
                                  .arg(time(profile.repeat.total()), time(profile.whole.total()), verdict)
                            : tr("% of the whole run, %1 · %2").arg(time(profile.whole.total()), verdict));
    setAccessibleDescription(summarise(profile.whole));
    restyle();
}

} // namespace clwb
