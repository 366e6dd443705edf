// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/tuner/tuningcharts.h"

#include "app/gui/core/theme.h"
#include "engine/base/quantities.h"

namespace clwb {
namespace {

/// Milliseconds on a logarithmic axis, at 1, 2 and 5 of each power of ten where there is room.
class MillisecondTicker : public QCPAxisTicker
{
protected:
    QString getTickLabel(double tick, const QLocale &locale, QChar, int) override
    {
        const TimeUnit unit = timeUnitFor(tick * 1e6);
        return locale.toString(tick * 1e6 / unit.ns, 'g', 4) + u' ' + unit.symbol;
    }

    int getSubTickCount(double) override { return 0; }

    QVector<double> createTickVector(double step, const QCPRange &range) override
    {
        const double span = range.upper / range.lower;
        if (span < 6 || range.lower <= 0)
            return QCPAxisTicker::createTickVector(step, range);
        QVector<double> ticks;
        for (auto power = static_cast<int>(std::floor(std::log10(range.lower))); std::pow(10, power) < range.upper;
             ++power) {
            for (const double digit : span > 300 ? QList<double>{1} : QList<double>{1, 2, 5})
                ticks.append(digit * std::pow(10, power));
        }
        return ticks;
    }
};

/// Each name at its place in the list; of many, only every few.
void labelPlaces(QCPAxis *axis, const QStringList &names, qsizetype most)
{
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype index = 0; index < names.size(); index += (names.size() + most - 1) / most)
        ticker->addTick(static_cast<double>(index),
                        axis->parentPlot()->fontMetrics().elidedText(names[index], Qt::ElideRight, 130));
    axis->setTicker(ticker);
    axis->setRange(-0.5, static_cast<double>(names.size()) - 0.5);
    axis->grid()->setVisible(false);
}

} // namespace

ProgressChart::ProgressChart() : Chart(tr("Best so far"))
{
    yAxis->setScaleType(QCPAxis::stLogarithmic);
    yAxis->setTicker(QSharedPointer<MillisecondTicker>::create());
    yAxis->setLabel(tr("Correct tries, and the best"));
    QColor faint = seriesColor(0);
    faint.setAlpha(130);
    addGraph()->setLineStyle(QCPGraph::lsNone);
    graph(0)->setScatterStyle({QCPScatterStyle::ssDisc, faint, 5});
    addGraph()->setLineStyle(QCPGraph::lsStepLeft);
    graph(1)->setPen(QPen(seriesColor(1), 2));
}

void ProgressChart::showResult(const TuningResult &result)
{
    std::multimap<double, double> times;
    for (qsizetype index = 0; index < result.trials.size(); ++index) {
        if (const Trial &trial = result.trials[index]; trial.ok())
            times.emplace(result.recorded ? static_cast<double>(index + 1) : trial.atSeconds, trial.ms);
    }
    graph(0)->data()->clear();
    graph(1)->data()->clear();
    double best = qInf();
    double worst = 0;
    for (const auto &[when, ms] : times) {
        best = std::min(best, ms);
        worst = std::max(worst, ms);
        graph(0)->addData(when, ms);
        graph(1)->addData(when, best);
    }
    setPlaceholder(times.empty() ? tr("The best time so far will show here.") : QString());
    if (times.empty())
        return;
    xAxis->setLabel(result.recorded ? tr("Tries") : tr("Seconds of searching"));
    xAxis->setRange(0, 1.03 * times.rbegin()->first);
    yAxis->setRange(best / 1.15, worst * 1.15);
    restyle();
}

HeatMap::HeatMap() : Chart(tr("Heat map")), m_scale(new QCPColorScale(this))
{
    plotLayout()->addElement(0, 1, m_scale);
    auto *margins = new QCPMarginGroup(this);
    axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    axisRect()->setMinimumMargins({6, 8, 0, 4});
    m_scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    m_scale->setBarWidth(10);
    m_scale->setDataScaleType(QCPAxis::stLogarithmic);
    m_scale->axis()->setTicker(QSharedPointer<MillisecondTicker>::create());
    m_scale->setLabel(tr("Best correct time"));
    // Bright is fast. Lightness alone tells the order, so it reads without colour too.
    QCPColorGradient gradient;
    gradient.setColorStops(
        {{0, QColor(0xFDE725)}, {0.35, QColor(0x35B779)}, {0.7, QColor(0x31688E)}, {1, QColor(0x440154)}});
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    m_scale->setGradient(gradient);
    setToolTip(tr("A ring marks the best pair. A cross means that every try failed, and a blank means not tried."));
}

void HeatMap::showResult(const TuningResult &result, const Axis &across, const Axis &up)
{
    constexpr qsizetype maxCells = 1'000'000;
    clearPlottables();
    const std::optional<Trial> fastest = result.best();
    const QString obstacle = !fastest ? tr("A heat map of two parameters will show here.")
                             : across.values.size() < 2 || up.values.size() < 2 || across.name == up.name
                                 ? tr("A heat map needs two different parameters that vary.")
                             : across.values.size() * up.values.size() > maxCells
                                 ? tr("These have too many values for a heat map.")
                                 : QString();
    setPlaceholder(obstacle);
    if (!fastest || !obstacle.isEmpty())
        return;
    const auto cellOf = [&](const Trial &trial) {
        return std::pair<int, int>(across.values.indexOf(trial.values.value(across.name)),
                                   up.values.indexOf(trial.values.value(up.name)));
    };
    std::map<std::pair<int, int>, double> cells;
    for (const Trial &trial : result.trials) {
        double &best = cells.try_emplace(cellOf(trial), qInf()).first->second;
        best = std::min(best, trial.ok() ? trial.ms : qInf());
    }
    auto *map = new QCPColorMap(xAxis, yAxis);
    map->setInterpolate(false);
    map->setColorScale(m_scale);
    map->data()->setSize(static_cast<int>(across.values.size()), static_cast<int>(up.values.size()));
    map->data()->setRange({0, static_cast<double>(across.values.size() - 1)},
                          {0, static_cast<double>(up.values.size() - 1)});
    map->data()->fill(qQNaN());
    QCPGraph *failures = addGraph();
    failures->setLineStyle(QCPGraph::lsNone);
    failures->setScatterStyle({QCPScatterStyle::ssCross, verdictColor(palette(), false), 9});
    QList<double> times;
    for (const auto &[cell, ms] : cells) {
        if (qIsFinite(ms))
            map->data()->setCell(cell.first, cell.second, times.emplace_back(ms));
        else
            failures->addData(cell.first, cell.second);
    }
    QCPGraph *winner = addGraph();
    winner->setScatterStyle({QCPScatterStyle::ssCircle, QPen(Qt::black, 2), QBrush(Qt::white), 10});
    const auto [column, row] = cellOf(*fastest);
    winner->addData(column, row);
    const auto [least, most] = std::ranges::minmax(times);
    m_scale->setDataRange({least, std::max(most, 1.1 * least)});
    labelPlaces(xAxis, across.values, 8);
    labelPlaces(yAxis, up.values, 10);
    xAxis->setLabel(across.name);
    yAxis->setLabel(up.name);
    restyle();
}

ImportanceChart::ImportanceChart() : Chart(tr("Importance of the parameters"))
{
    xAxis->setLabel(tr("Importance, %"));
    xAxis->ticker()->setTickCount(3);
    yAxis->setRangeReversed(true);
    setToolTip(tr("How much of the variation in time between correct tries is due to each parameter."));
}

void ImportanceChart::showShares(const QList<std::pair<QString, double>> &shares)
{
    constexpr qsizetype mostBars = 12;
    clearPlottables();
    setPlaceholder(shares.isEmpty() ? tr("How much each parameter matters will show here.") : QString());
    if (shares.isEmpty())
        return;
    auto *bars = new QCPBars(yAxis, xAxis);
    bars->setPen(Qt::NoPen);
    bars->setBrush(seriesColor(0));
    QStringList names;
    for (const auto &[name, share] : shares.mid(0, mostBars)) {
        bars->addData(static_cast<double>(names.size()), 100 * share);
        names.append(name);
    }
    labelPlaces(yAxis, names, mostBars);
    xAxis->setRange(0, std::max(105 * shares[0].second, 1.0));
    restyle();
}

} // namespace clwb
