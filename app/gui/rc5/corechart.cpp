// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/rc5/corechart.h"

#include "app/gui/core/theme.h"
#include "engine/workloads/rc5/client.h"

namespace clwb {
namespace {

/// Beside a GPU, a CPU's bars would be too short to see on a linear axis.
constexpr double widestLinearRatio = 100;
constexpr qsizetype mostRoomyRows = 4;

} // namespace

CoreChart::CoreChart() : Chart(tr("Speed of the RC5 cores"))
{
    yAxis->setLabel(tr("Core"));
    useRows();
    placeLegend(Qt::BottomEdge);
    legend->setIconSize(18, 18);
    setDevices({});
}

double CoreChart::scaleTo(const QList<rc5::DevicePart> &devices)
{
    QList<double> rates;
    for (const rc5::DevicePart &device : devices)
        std::ranges::transform(device.results.cores, std::back_inserter(rates), &rc5::CoreReport::keysPerSecond);
    rates.removeIf([](double rate) { return rate <= 0; });
    const auto [slowest, fastest] = std::ranges::minmax(rates.isEmpty() ? QList{1e6} : rates);
    const bool billions = fastest >= 1e9;
    const double unit = billions ? 1e9 : 1e6;
    const bool logarithmic = fastest > widestLinearRatio * slowest;
    xAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    xAxis->setTicker(logarithmic ? QSharedPointer<QCPAxisTicker>(new QCPAxisTickerLog)
                                 : QSharedPointer<QCPAxisTicker>::create());
    xAxis->setRange(logarithmic ? slowest / unit / 3 : 0, (logarithmic ? 1.3 : 1.05) * fastest / unit);
    xAxis->setLabel(billions ? tr("Gkeys/s, median by the host's clock") : tr("Mkeys/s, median by the host's clock"));
    return unit;
}

void CoreChart::setDevices(QList<rc5::DevicePart> devices)
{
    devices.removeIf([](const rc5::DevicePart &device) { return device.results.cores.isEmpty(); });
    const double unit = scaleTo(devices);
    qsizetype rows = 0;
    for (const rc5::DevicePart &device : std::as_const(devices))
        rows += device.results.cores.size();

    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const auto verdicts = QSharedPointer<QCPAxisTickerText>::create();
    QStringList spoken;
    double row = 0;
    clearPlottables();
    for (const rc5::DevicePart &device : std::as_const(devices)) {
        auto *bars = new QCPBars(yAxis, xAxis);
        bars->setName(device.label());
        bars->setPen(Qt::NoPen);
        bars->setBrush(seriesBrush(plottableCount() - 1, seriesColor(plottableCount() - 1)));
        bars->setWidth(0.6);
        bars->setBaseValue(xAxis->range().lower);
        for (const rc5::CoreReport &core : device.results.cores) {
            const QString rates = rc5::formatRates(core);
            const QString verdict = core.passed ? rates + u'\n' + tr("self-test passed") : tr("self-test FAILED");
            names->addTick(row, core.name);
            verdicts->addTick(row, core.passed && rows > mostRoomyRows ? tr("%1, passed").arg(rates) : verdict);
            spoken.append(tr("%1: %2").arg(device.id + u' ' + core.name, verdict.simplified()));
            bars->addData(row++, std::max(core.keysPerSecond() / unit - bars->baseValue(), 0.0));
        }
    }
    yAxis->setTicker(names);
    yAxis2->setTicker(verdicts);
    for (QCPAxis *axis : {yAxis, yAxis2})
        axis->setRange(-0.6, row - 0.4);
    constexpr qsizetype axisLines = 4;
    const qsizetype lines = (rows > mostRoomyRows ? rows : 2 * rows) + devices.size() + axisLines;
    setMinimumHeight(static_cast<int>(lines) * fontMetrics().height());
    setAccessibleDescription(spoken.join(u'\n'));
    setPlaceholder(rows == 0 ? tr("Press Benchmark to self-test each core on the device and compare their speeds.")
                             : QString());
    restyle();
}

} // namespace clwb
