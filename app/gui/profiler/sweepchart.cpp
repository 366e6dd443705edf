// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/sweepchart.h"

#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/model/statistics/units.h"

namespace clwb {
namespace {

constexpr qsizetype maxSeries = 12;

/// Labels such as "20 µs" and "1 M", which stay short over many powers of ten.
template <class Ticker>
class WordedTicker : public Ticker
{
public:
    explicit WordedTicker(bool isTime) : m_isTime(isTime) {}

protected:
    QString getTickLabel(double tick, const QLocale &locale, QChar, int) override
    {
        if (!m_isTime && std::abs(tick) < 1e4)
            return locale.toString(tick, 'g', 4);
        const int power = std::clamp(static_cast<int>(std::log10(std::max(std::abs(tick), 1.0)) / 3 + 1e-9), 0, 5);
        const TimeUnit unit =
            m_isTime ? timeUnitFor(tick) : TimeUnit{std::pow(1e3, power), QString(" kMGTP").mid(power, 1)};
        return tick == 0 ? QString("0") : locale.toString(tick / unit.ns, 'g', 4) + u' ' + unit.symbol;
    }

private:
    bool m_isTime;
};

void fitAxis(QCPAxis *axis, bool logarithmic, bool isTime, bool fromZero)
{
    axis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->rescale();
    const QCPRange range = axis->range();
    // Within a power of ten, ticks at the powers would leave the axis bare.
    if (logarithmic && range.upper > 12 * range.lower)
        axis->setTicker(QSharedPointer<WordedTicker<QCPAxisTickerLog>>::create(isTime));
    else
        axis->setTicker(QSharedPointer<WordedTicker<QCPAxisTicker>>::create(isTime));
    axis->setSubTicks(true);
    axis->scaleRange(1.12);
    if (!logarithmic && fromZero)
        axis->setRangeLower(0);
}

} // namespace

SweepChart::SweepChart() : Chart(tr("Sweep chart"))
{
    showSweep({}, {});
    setToolTip(plainToolTip(whiskersMeaning()));
    placeLegend(Qt::BottomEdge);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setWrap(2);
    legend->setIconSize(26, 12);
}

void SweepChart::addSeries(const Sweep &sweep, const SweepSeries &series, int number,
                           const std::function<double(const SweepPoint &, double)> &valueOf)
{
    const Axis &axis = sweep.plan.axes[0];
    const bool numeric = axis.numbers().has_value();
    const QColor color = series.device.isEmpty() ? QColor(0x888888) : seriesColor(number);
    for (const bool withTransfers : series.device.isEmpty() ? QList{false} : QList{false, true}) {
        QCPGraph *graph = addGraph();
        const QString name = fontMetrics().elidedText(sweep.nameOf(series), Qt::ElideRight, 240);
        graph->setName(withTransfers ? tr("%1, with transfers").arg(name) : name);
        graph->setPen(QPen(color, 2, withTransfers ? Qt::DashLine : Qt::SolidLine));
        graph->setLineStyle(numeric ? QCPGraph::lsLine : QCPGraph::lsNone);
        graph->setScatterStyle(
            {seriesShape(number), QPen(color), withTransfers ? QBrush() : QBrush(color), numeric ? 7.0 : 10.0});
        QCPErrorBars *range = addWhiskers(graph);
        std::map<double, const SweepPoint *> ordered;
        for (const SweepPoint &point : series.points) {
            if (point.counts())
                ordered[numeric ? point.values[0].toDouble()
                                : static_cast<double>(axis.values.indexOf(point.values[0]))] = &point;
        }
        for (const auto &[x, point] : ordered) {
            const Samples ns{withTransfers ? point->totalNs : point->kernelNs};
            const double middle = valueOf(*point, ns.median());
            const auto [low, high] = std::minmax({valueOf(*point, std::max(ns.min(), ns.median() - ns.spread())),
                                                  valueOf(*point, ns.median() + ns.spread())});
            if (middle > 0) {
                graph->addData(x, middle);
                range->addData(middle - low, high - middle);
            }
        }
    }
}

void SweepChart::addWrongPoints(const Sweep &sweep, const std::function<double(const SweepPoint &, double)> &valueOf)
{
    const Axis axis = sweep.plan.axes.value(0);
    QCPGraph *graph = nullptr;
    for (const SweepPoint &point : sweep.points) {
        const double y = point.verdict == Verdict::Wrong && !point.kernelNs.isEmpty()
                             ? valueOf(point, Samples{point.kernelNs}.median())
                             : 0;
        if (y <= 0)
            continue;
        if (!graph) {
            graph = addGraph();
            graph->setName(tr("wrong result"));
            graph->setLineStyle(QCPGraph::lsNone);
            graph->setScatterStyle({QCPScatterStyle::ssCross, QPen(verdictColor(palette(), false), 3), QBrush(), 12});
        }
        graph->addData(
            axis.numbers() ? point.values[0].toDouble() : static_cast<double>(axis.values.indexOf(point.values[0])), y);
    }
}

void SweepChart::addBreakEvens(const Sweep &sweep)
{
    for (const BreakEven &each : sweep.breakEvens()) {
        if (each.kind != BreakEven::Kind::From)
            continue;
        auto *line = new QCPItemStraightLine(this);
        line->point1->setCoords(each.value, 1);
        line->point2->setCoords(each.value, 2);
        line->setPen(
            QPen(palette().color(QPalette::PlaceholderText), 1, each.withTransfers ? Qt::DashLine : Qt::SolidLine));
        auto *label = new QCPItemText(this);
        const bool onTheRight = xAxis->coordToPixel(each.value) > axisRect()->center().x();
        label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        label->position->setCoords(each.value, each.withTransfers ? 0.09 : 0);
        label->setPositionAlignment(Qt::AlignTop | (onTheRight ? Qt::AlignRight : Qt::AlignLeft));
        label->setPadding({4, 0, 4, 0});
        label->setText(each.withTransfers ? tr("break-even with transfers") : tr("break-even"));
        label->setFont(font());
        label->setColor(palette().color(QPalette::Text));
    }
}

void SweepChart::showSweep(const Sweep &sweep, const Style &style)
{
    clearPlottables();
    clearItems();
    const auto valueOf = [&](const SweepPoint &point, double ns) {
        // A host's own timings have no counts, and take those of a device at the same value.
        const auto same = std::ranges::find_if(sweep.points, [&](const SweepPoint &other) {
            return !other.device.isEmpty() && other.values[0].toDouble() == point.values[0].toDouble();
        });
        const SweepPoint &counted =
            point.device.isEmpty() && point.bytes + point.operations == 0 && same != sweep.points.end() ? *same : point;
        const double work = style.measure == Measure::Bytes        ? counted.bytes
                            : style.measure == Measure::Operations ? counted.operations
                                                                   : point.values[0].toDouble();
        return style.measure == Measure::Time ? std::max(ns, 1.0) : work / std::max(ns, 1.0) * 1e9;
    };
    int shown = 0;
    for (const SweepSeries &series : sweep.series().mid(0, maxSeries))
        addSeries(sweep, series, shown++, valueOf);
    addWrongPoints(sweep, valueOf);
    bool empty = true;
    for (int index = 0; index < graphCount(); ++index)
        empty = empty && graph(index)->dataCount() == 0;
    setPlaceholder(sweep.points.isEmpty()           ? tr("Choose what to vary, and press Sweep.")
                   : !empty                         ? QString()
                   : style.measure == Measure::Time ? tr("No point has run correctly. The table says why.")
                                                    : tr("There is no such rate here. The experiment's bytes and "
                                                         "operations are under Settings in Launch."));
    if (empty)
        return;

    const Axis &axis = sweep.plan.axes[0];
    if (const std::optional<QList<double>> numbers = axis.numbers()) {
        fitAxis(xAxis, style.logX && std::ranges::min(*numbers) > 0, false, false);
        if (style.logX && numbers->size() <= 12) {
            auto ticks = QSharedPointer<QCPAxisTickerText>::create();
            for (const double number : *numbers)
                ticks->addTick(number, locale().toString(number, 'g', 10));
            xAxis->setTicker(ticks);
            // A label that reaches past the chart's edge would be left out.
            QMargins margins = axisRect()->minimumMargins();
            margins.setRight(std::max(margins.right(), fontMetrics().horizontalAdvance(ticks->ticks().last()) / 2));
            axisRect()->setMinimumMargins(margins);
        }
    } else {
        auto names = QSharedPointer<QCPAxisTickerText>::create();
        for (qsizetype index = 0; index < axis.values.size(); ++index)
            names->addTick(static_cast<double>(index), axis.values[index]);
        xAxis->setScaleType(QCPAxis::stLinear);
        xAxis->setTicker(names);
        xAxis->setRange(-0.5, static_cast<double>(axis.values.size()) - 0.5);
    }
    yAxis->rescale();
    // Stretched over the whole axis, a few per cent would look like a great difference.
    fitAxis(yAxis, style.logY && yAxis->range().upper > 3 * yAxis->range().lower, style.measure == Measure::Time, true);
    xAxis->setLabel(tr("%1 · times by events · %2").arg(axis.name, sweep.verdictText()));
    yAxis->setLabel(QStringList{tr("Time"), tr("Bytes per second"), tr("Operations per second"),
                                tr("%1 per second").arg(axis.name)}[static_cast<int>(style.measure)]);
    addBreakEvens(sweep);
    restyle();
}

} // namespace clwb
