// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/probes/curvechart.h"

#include "app/gui/core/theme.h"

namespace clwb {

CurveChart::CurveChart() : Chart(tr("Curves of the measurement"))
{
    xAxis->setScaleType(QCPAxis::stLogarithmic);
    placeLegend(Qt::RightEdge);
}

void CurveChart::addCurve(const probes::Curve &curve)
{

    const int index = graphCount();
    QCPGraph *line = addGraph();
    line->setName(probes::curveTitle(curve.name));
    line->setPen(QPen(seriesColor(index), 1.5));
    line->setScatterStyle({seriesShape(index), seriesColor(index), seriesColor(index), 6});
    auto *spreads = new QCPErrorBars(xAxis, yAxis);
    spreads->removeFromLegend();
    spreads->setDataPlottable(line);
    spreads->setWhiskerWidth(4);
    for (const probes::Point &point : curve.points) {
        line->addData(point.x, point.value);
        spreads->addData(point.spread);
    }
}

void CurveChart::showCurves(const probes::Topic &topic, const probes::Measurement &measurement)
{
    clearPlottables();
    QCPRange across(1e15, 1e15);
    across.upper = 0;
    double lowest = std::numeric_limits<double>::max();
    double highest = 0;
    for (const probes::Curve &curve : measurement.curves) {
        addCurve(curve);
        for (const probes::Point &point : curve.points) {
            across.lower = std::min(across.lower, point.x);
            across.upper = std::max(across.upper, point.x);
            lowest = std::min(lowest, point.value);
            highest = std::max(highest, point.value);
        }
    }
    setPlaceholder(highest > 0     ? QString()
                   : topic.isProbe ? tr("Run the probes to see this for the chosen device.")
                                   : tr("Measure the peaks to see this for the chosen device."));
    if (highest <= 0)
        return;

    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    const int doublings = qRound(std::log2(across.upper / across.lower));
    for (int power = 0; power <= doublings; power += doublings > 12 ? 3 : topic.xIsBytes ? 2 : 1)
        ticks->addTick(std::ldexp(across.lower, power), topic.formatX(std::ldexp(across.lower, power)));
    xAxis->setTicker(ticks);
    xAxis->setRange(across.lower / 1.3, across.upper * 1.3);
    xAxis->setLabel(topic.xLabel);

    // On a linear axis, the step of the first cache would be lost beside that of the last.
    const bool logarithmic = topic.id == "caches" && lowest > 0 && highest > 10 * lowest;
    yAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    yAxis->setTicker(QSharedPointer<QCPAxisTicker>(logarithmic ? new QCPAxisTickerLog : new QCPAxisTicker));
    yAxis->setRange(logarithmic ? lowest / 1.5 : 0, highest * (logarithmic ? 1.5 : 1.1));
    yAxis->setLabel(topic.unit);

    restyle();
}

} // namespace clwb
