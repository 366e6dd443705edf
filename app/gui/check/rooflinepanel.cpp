// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/check/rooflinepanel.h"

#include "app/gui/core/chart.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"

namespace clwb {
namespace {

constexpr double giga = 1e9;

void makeLogarithmic(QCPAxis *axis, const QString &label)
{
    axis->setScaleType(QCPAxis::stLogarithmic);
    axis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    axis->setLabel(label);
}

} // namespace

RooflinePanel::RooflinePanel(Workbench &workbench)
    : m_workbench(workbench), m_chart(new Chart(tr("Roofline chart"))), m_text(plainLabel()),
      m_measure(new QPushButton(tr("Measure Peaks"))), m_count(new QPushButton(tr("Count Work")))
{
    makeLogarithmic(m_chart->xAxis, tr("Operations per byte"));
    makeLogarithmic(m_chart->yAxis, tr("Gop/s"));
    m_text->setAccessibleName(tr("Roofline summary"));
    m_measure->setAccessibleName(m_measure->text());
    m_count->setAccessibleName(m_count->text());

    QHBoxLayout *row = rowOf({m_measure, m_count});
    row->addWidget(m_text, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(m_chart, 1);

    connect(m_measure, &QPushButton::clicked, &workbench, &Workbench::peaksWanted);
    connect(m_count, &QPushButton::clicked, this, &RooflinePanel::count);
    connect(&workbench, &Workbench::lastRunChanged, this, [this] { takeRun(m_workbench.lastRun()); });
    connect(&workbench, &Workbench::peaksChanged, this, &RooflinePanel::refresh);
    connect(&workbench, &Workbench::busyChanged, m_measure, &QWidget::setDisabled);
    connect(&workbench, &Workbench::busyChanged, m_count, &QWidget::setDisabled);
    connect(&workbench, &Workbench::devicesChanged, this, [this] {
        if (m_record && m_record->queues[0].device.name != m_workbench.device().value_or(Device()).name)
            m_record.reset();
        refresh();
    });
    takeRun(workbench.lastRun());
}

void RooflinePanel::takeRun(const RunRecord &record)
{
    if (m_experiment.path != m_workbench.experiment().path)
        m_record.reset();
    // A run on another device is not under this roof.
    if (record.commands.size() == 0 || record.queues.isEmpty() ||
        record.queues[0].device.name != m_workbench.device().value_or(Device()).name)
        return refresh();
    if (m_counts && (m_experiment != m_workbench.experiment() || m_counts->sources != record.build.sources))
        m_counts.reset();
    m_record = record;
    m_experiment = m_workbench.experiment();
    m_trouble.clear();
    refresh();
    m_hasAsked = false;
    QTimer::singleShot(0, this, &RooflinePanel::getWhatIsMissing);
}

void RooflinePanel::showEvent(QShowEvent *)
{
    QTimer::singleShot(0, this, &RooflinePanel::getWhatIsMissing);
}

void RooflinePanel::getWhatIsMissing()
{
    if (!isVisible() || !m_record || m_workbench.isBusy() || std::exchange(m_hasAsked, true))
        return;
    if (!m_counts && !rooflinePoint(*m_record, m_counts))
        count();
    if (!m_workbench.peaks())
        emit m_workbench.peaksWanted();
}

void RooflinePanel::count()
{
    if (!m_record)
        return;
    if (m_experiment != m_workbench.experiment() || m_record->build.sources != m_workbench.build().sources) {
        m_trouble = tr("The experiment has changed since it ran. Press F5 to run it again.");
        refresh();
        return;
    }
    m_workbench.start(
        {this},
        [](Session &session, const Job &job, const Control &control) { return countWork(session, job, control); },
        [this](const Result<Counts> &counts) {
            m_trouble = counts.ok() ? QString() : outcomeText(counts.outcome);
            if (counts.ok())
                m_counts = counts.value;
            refresh();
        });
}

void RooflinePanel::refresh()
{
    const DevicePeaks peaks = m_workbench.peaks().value_or(DevicePeaks());
    const bool hasRoof = peaks.bytesPerSecond > 0 && peaks.operationsPerSecond > 0;
    const std::optional<RooflinePoint> point = m_record ? rooflinePoint(*m_record, m_counts) : std::nullopt;
    m_measure->setVisible(!hasRoof);
    m_count->setVisible(m_record && !point && !m_counts);
    m_text->setText(m_trouble.isEmpty() ? explain(point) : m_trouble);
    m_chart->clearPlottables();
    m_chart->clearItems();
    m_chart->setPlaceholder(hasRoof ? QString() : tr("Measure this device's peaks to draw the roofline."));
    if (hasRoof)
        draw(peaks, point);
}

QString RooflinePanel::explain(const std::optional<RooflinePoint> &point) const
{
    if (!m_record)
        return tr("Press F5 to run the kernel. Its position on the roofline chart will show here.");
    if (!point && m_counts)
        return tr("This run does no arithmetic or uses no global memory, so it cannot be plotted.");
    if (!point)
        return tr("The experiment's byte count or operation count is missing. Press Count Work to find them.");

    QStringList lines = {tr("%1 at %L2 op/byte, by events; %3.")
                             .arg(formatPrefixed(point->operationsPerSecond, tr("op/s")))
                             .arg(point->intensity, 0, 'g', 3)
                             .arg(describeVerdict(*m_record))};
    if (const std::optional<DevicePeaks> &peaks = m_workbench.peaks(); peaks && point->roof(*peaks) > 0) {
        const double share = 100 * point->operationsPerSecond / point->roof(*peaks);
        const QString text = !point->isUnderSlope(*peaks) ? tr("%L1 % of the arithmetic peak.")
                             : share > 100 ? tr("%L1 % of the memory bandwidth limit: some data comes from caches.")
                                           : tr("%L1 % of the memory bandwidth limit.");
        lines.append(text.arg(share, 0, 'f', share < 10 ? 1 : 0));
    }
    return (lines << point->origin + u'.').join(u' ');
}

void RooflinePanel::draw(const DevicePeaks &peaks, const std::optional<RooflinePoint> &point)
{
    const double ridge = peaks.operationsPerSecond / peaks.bytesPerSecond;
    const double intensity = point ? point->intensity : ridge;
    const double top = peaks.operationsPerSecond / giga;
    const double rate = point ? point->operationsPerSecond / giga : top;
    const QCPRange across(std::min(ridge / 100, intensity / 4), std::max(ridge * 30, intensity * 4));
    const double foot = top * across.lower / ridge;
    m_chart->xAxis->setRange(across);
    m_chart->yAxis->setRange(std::min(foot, rate / 4), std::max(top, rate) * 6);

    QCPGraph *roof = m_chart->addGraph();
    roof->setName(tr("Roof"));
    roof->setPen(QPen(seriesColor(0), 2));
    roof->setData({across.lower, ridge, across.upper}, {foot, top, top});
    const auto caption = [&](const QString &text, const QPointF &place, Qt::Alignment alignment) {
        auto *item = new QCPItemText(m_chart);
        item->setText(text);
        item->setFont(font());
        item->setColor(palette().color(QPalette::Text));
        item->setPadding({4, 0, 4, 1});
        item->setPositionAlignment(alignment);
        item->position->setCoords(place);
    };
    const double slope = std::sqrt(across.lower * ridge);
    caption(tr("Memory: %1").arg(formatPrefixed(peaks.bytesPerSecond, tr("B/s"))), {slope, top * slope / ridge},
            Qt::AlignRight | Qt::AlignBottom);
    caption(tr("Arithmetic: %1").arg(formatPrefixed(peaks.operationsPerSecond, tr("op/s"))), {across.upper, top},
            Qt::AlignRight | Qt::AlignBottom);

    if (point && m_record) {
        QCPGraph *kernel = m_chart->addGraph();
        kernel->setName(m_record->title);
        kernel->setLineStyle(QCPGraph::lsNone);
        kernel->setScatterStyle({QCPScatterStyle::ssDisc, seriesColor(1), 10});
        kernel->addData(intensity, rate);
        // On the side that is away from the roof.
        caption(m_record->title, {intensity, rate},
                point->operationsPerSecond > point->roof(peaks) ? Qt::AlignRight | Qt::AlignBottom
                                                                : Qt::AlignLeft | Qt::AlignTop);
    }
    m_chart->restyle();
}

} // namespace clwb
