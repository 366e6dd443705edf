// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/rc5/corechart.h"

#include "app/gui/core/theme.h"
#include "engine/workloads/rc5/client.h"

namespace clwb {

CoreChart::CoreChart() : Chart(tr("Speed of the RC5 cores")), m_bars(new QCPBars(yAxis, xAxis))
{
    m_bars->setPen(Qt::NoPen);
    m_bars->setBrush(seriesColor(0));
    m_bars->setWidth(0.6);
    yAxis->setLabel(tr("Core"));
    yAxis2->setVisible(true);
    for (QCPAxis *axis : {yAxis, yAxis2}) {
        axis->setRangeReversed(true);
        axis->setTickLength(0);
        axis->grid()->setVisible(false);
    }
    setCores({});
}

void CoreChart::setCores(const QList<rc5::CoreReport> &cores)
{
    double fastest = 0;
    for (const rc5::CoreReport &core : cores)
        fastest = std::max(fastest, core.keysPerSecond());
    const bool billions = fastest >= 1e9;
    const double unit = billions ? 1e9 : 1e6;

    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const auto verdicts = QSharedPointer<QCPAxisTickerText>::create();
    QStringList spoken;
    m_bars->data()->clear();
    for (int row = 0; row < cores.size(); ++row) {
        const rc5::CoreReport &core = cores[row];
        const QString verdict =
            core.passed ? rc5::formatRates(core) + u'\n' + tr("self-test passed") : tr("self-test FAILED");
        names->addTick(row, core.name);
        verdicts->addTick(row, verdict);
        spoken.append(tr("%1: %2").arg(core.name, verdict.simplified()));
        m_bars->addData(row, core.keysPerSecond() / unit);
    }
    yAxis->setTicker(names);
    yAxis2->setTicker(verdicts);
    for (QCPAxis *axis : {yAxis, yAxis2})
        axis->setRange(-0.6, static_cast<double>(cores.size()) - 0.4);
    xAxis->setRange(0, fastest > 0 ? 1.05 * fastest / unit : 1);
    xAxis->setLabel(billions ? tr("Gkeys/s, median by the host's clock") : tr("Mkeys/s, median by the host's clock"));
    setAccessibleDescription(spoken.join(u'\n'));
    setPlaceholder(cores.isEmpty() ? tr("Benchmark self-tests each core on the device and compares their speeds.")
                                   : QString());
    restyle();
}

} // namespace clwb
