// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/timingchart.h"

#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"

namespace clwb {

TimingChart::TimingChart(const Profiles &profiles) : Chart(tr("Timing chart")), m_profiles(profiles)
{
    useRows();
    setToolTip(plainToolTip(whiskersMeaning()));
    profiles.follow(this, [this](const ShownRun *run) {
        if (run)
            showRun(run->record, run->timing);
        else
            setPlaceholder(tr("Press F5 to run the kernel. Its times will show here."));
    });
}

void TimingChart::setOutdated(bool outdated)
{
    if (std::exchange(m_outdated, outdated) != outdated && m_profiles.latest())
        showRun(m_profiles.latest()->record, m_profiles.latest()->timing);
}

QList<TimingChart::Row> TimingChart::rowsOf(const Timing &timing) const
{
    // With many stages, first the transfers and then the kernels are added up, so that every label has room.
    constexpr qsizetype mostRows = 5;
    const qsizetype kernels = std::ranges::count(timing.stages, CommandKind::Kernel, &StageTiming::kind);
    QList<Row> rows;
    const auto add = [&](CommandKind kind, bool together, const QString &label, const Samples &sum) {
        if (together && !sum.isEmpty())
            rows.append({label, sum, colorOf(kind)});
        for (const StageTiming &stage : together ? QList<StageTiming>() : timing.stages) {
            const QString name = fontMetrics().elidedText(stage.label, Qt::ElideMiddle, 150);
            if (stage.kind == kind)
                rows.append({describe(kind) + u' ' + name, stage.ns, colorOf(kind)});
        }
    };
    const bool crowded = timing.stages.size() > mostRows;
    add(CommandKind::Write, crowded, tr("all writes"), timing.write);
    add(CommandKind::Kernel, kernels > mostRows - 1, tr("all kernels"), timing.kernel);
    add(CommandKind::Read, crowded, tr("all reads"), timing.read);
    rows.append({tr("enqueue call (host clock)"), timing.enqueue, QColor(0x999999)});
    return rows;
}

void TimingChart::showRun(const RunRecord &record, const Timing &timing)
{
    clearPlottables();
    setPlaceholder(timing.kernel.isEmpty() ? tr("No times: %1.").arg(describeVerdict(record)) : QString());
    if (timing.kernel.isEmpty())
        return;

    const QList<Row> rows = rowsOf(timing);
    double longest = 1;
    for (const Row &row : rows)
        longest = std::max(longest, row.ns.median() + row.ns.spread());
    const TimeUnit unit = timeUnitFor(longest);
    auto names = QSharedPointer<QCPAxisTickerText>::create();
    auto figures = QSharedPointer<QCPAxisTickerText>::create();
    QStringList spoken;
    double place = 0;
    for (const Row &row : rows) {
        const double median = row.ns.median() / unit.ns;
        auto *bar = new QCPBars(yAxis, xAxis);
        bar->setName(row.label);
        bar->setPen(Qt::NoPen);
        bar->setBrush(row.color);
        bar->setWidth(0.7);
        bar->addData(place, median);
        addWhiskers(bar)->addData(std::min(median, row.ns.spread() / unit.ns), row.ns.spread() / unit.ns);
        names->addTick(place, row.label);
        figures->addTick(place++, formatSamples(row.ns));
        spoken.append(tr("%1: %2").arg(row.label, formatSamples(row.ns)));
    }
    yAxis->setTicker(names);
    yAxis2->setTicker(figures);
    yAxis->setRange(-0.6, place - 0.4);
    yAxis2->setRange(yAxis->range());
    xAxis->setRange(0, 1.05 * longest / unit.ns);
    const qsizetype runs = timing.kernel.values.size();
    xAxis->setLabel(
        (runs > 1 ? tr("%1 by events, median of %2 runs · %3") : tr("%1 by events, %2 run · %3"))
            .arg(unit.symbol, QString::number(runs), m_outdated ? tr("an earlier run") : describeVerdict(record)));
    setAccessibleDescription((spoken << xAxis->label()).join(u'\n'));
    restyle();
}

} // namespace clwb
