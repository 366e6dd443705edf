// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/timingchart.h"

#include "app/gui/core/theme.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"

namespace clwb {

TimingChart::TimingChart() : Chart(tr("Timing chart"))
{
    setPlaceholder(tr("Press F5 to run the kernel. Its times will show here."));
    useRows();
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
    for (const Row &row : rows) // One stray repeat must not flatten the bars.
        longest = std::max(longest, std::min(row.ns.max(), 2 * row.ns.median()));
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
        auto *range = new QCPErrorBars(yAxis, xAxis);
        range->setDataPlottable(bar);
        range->setSymbolGap(0);
        range->setWhiskerWidth(6);
        range->addData(median - row.ns.min() / unit.ns, row.ns.max() / unit.ns - median);
        names->addTick(place, row.label);
        figures->addTick(place++, formatSamples(row.ns));
        spoken.append(tr("%1: %2").arg(row.label, formatSamples(row.ns)));
    }
    yAxis->setTicker(names);
    yAxis2->setTicker(figures);
    yAxis->setRange(-0.6, place - 0.4);
    yAxis2->setRange(yAxis->range());
    xAxis->setRange(0, 1.05 * longest / unit.ns);
    xAxis->setLabel(tr("Event time (%1): median, min and max of %2 · %3")
                        .arg(unit.symbol, QString::number(timing.kernel.values.size()), describeVerdict(record)));
    setAccessibleDescription((spoken << xAxis->label()).join(u'\n'));
    restyle();
}

} // namespace clwb
