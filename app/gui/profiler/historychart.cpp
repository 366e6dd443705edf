// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/historychart.h"

#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/model/statistics/units.h"

#include <QToolTip>

namespace clwb {
namespace {

/// The shape tells the device. It is filled if the run was correct, and a wrong one is a cross.
QCPScatterStyle markerFor(Verdict verdict, int device)
{
    const QColor color = seriesColor(device);
    return {verdict == Verdict::Wrong ? QCPScatterStyle::ssCross : seriesShape(device), QPen(color, 2),
            verdict == Verdict::Correct ? QBrush(color) : QBrush(), 8};
}

} // namespace

HistoryChart::HistoryChart(RunHistory &history)
    : Chart(tr("History of runs")), m_history(history), m_entries(history.entries())
{
    auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    xAxis->setTicker(ticker);
    xAxis->setSubTicks(false);
    xAxis->setLabel(tr("Run"));
    yAxis->ticker()->setTickCount(3);
    placeLegend(Qt::RightEdge);
    connect(&history, &RunHistory::changed, this, [this, &history] {
        plot();
        if (!history.error().isEmpty())
            setPlaceholder(history.error());
    });
    plot();
}

void HistoryChart::plot()
{
    clearPlottables();
    setPlaceholder(m_entries.isEmpty() ? tr("Each run of this experiment will show here.") : QString());
    double longest = 1;
    QStringList devices;
    for (const HistoryEntry &entry : std::as_const(m_entries)) {
        longest = std::max(longest, Samples{entry.kernelNs}.median() + Samples{entry.kernelNs}.spread());
        devices.append(entry.device);
    }
    devices.removeDuplicates();
    const TimeUnit unit = timeUnitFor(longest);

    std::map<std::pair<qsizetype, Verdict>, std::pair<QCPGraph *, QCPErrorBars *>> series;
    double number = 0;
    for (const HistoryEntry &entry : std::as_const(m_entries)) {
        const qsizetype device = devices.indexOf(entry.device);
        auto &[graph, range] = series[{device, entry.verdict}];
        if (!graph) {
            graph = addGraph();
            graph->setLineStyle(QCPGraph::lsNone);
            graph->setScatterStyle(markerFor(entry.verdict, static_cast<int>(device)));
            const QString where = fontMetrics().elidedText(entry.device, Qt::ElideRight, 110);
            graph->setName(devices.size() > 1 ? describe(entry.verdict) + ", " + where : describe(entry.verdict));
            range = addWhiskers(graph);
        }
        const Samples ns{entry.kernelNs};
        graph->addData(++number, ns.median() / unit.ns);
        range->addData(std::min(ns.median(), ns.spread()) / unit.ns, ns.spread() / unit.ns);
    }
    if (const auto pinned = std::ranges::find(m_entries, m_history.baselineId(), &HistoryEntry::id);
        pinned != m_entries.end()) {
        QCPGraph *level = addGraph();
        level->setName(tr("baseline"));
        level->setPen(QPen(seriesColor(1), 1.5, Qt::DashLine));
        level->setData({0, number + 5}, QList<double>(2, Samples{pinned->kernelNs}.median() / unit.ns));
    }
    setZoomable({0.5, std::max(number, 5.0) + 0.5});
    yAxis->setRange(0, 1.1 * longest / unit.ns);
    yAxis->setLabel(tr("Kernel time by events (%1)").arg(unit.symbol));
    restyle();
}

void HistoryChart::mouseMoveEvent(QMouseEvent *event)
{
    Chart::mouseMoveEvent(event);
    const qsizetype index = qRound64(xAxis->pixelToCoord(event->position().x())) - 1;
    QString text;
    if (index >= 0 && index < m_entries.size()) {
        const HistoryEntry &entry = m_entries[index];
        text = QStringList{QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry.startedMs), QLocale::ShortFormat),
                           entry.device, describe(entry.verdict) + " · " + formatSamples({entry.kernelNs})}
                   .join(u'\n');
    }
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(text), this);
}

} // namespace clwb
