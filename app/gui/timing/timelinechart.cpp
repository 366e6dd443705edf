// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/timing/timelinechart.h"

#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/analysis/summary.h"
#include "engine/analysis/units.h"

#include <QToolTip>

#include <array>

namespace clwb {
namespace {

constexpr int hostLane = 0;

int laneOf(const Command &command)
{
    return 1 + std::clamp(static_cast<int>(command.kind), 0, 2);
}

} // namespace

/// Draws the commands directly: a plot item for each would not scale to long runs.
class TimelineChart::Bars : public QCPLayerable
{
public:
    explicit Bars(TimelineChart *chart) : QCPLayerable(chart), m_chart(chart) {}

protected:
    QRect clipRect() const override { return m_chart->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter *painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter *painter) override
    {
        const QRectF area = clipRect();
        const double laneHeight = area.height() / 4;
        std::array<double, 8> drawnUpTo{};
        const auto bar = [&](int lane, qint64 from, qint64 to, bool thin, const QColor &color) {
            const double left = std::max(m_chart->pixelOf(from), area.left() - 1);
            const double right = std::min(std::max(m_chart->pixelOf(to), m_chart->pixelOf(from) + 1), area.right());
            double &covered = drawnUpTo.at(2 * lane + (thin ? 1 : 0));
            if (right <= left || right < covered + 0.5)
                return QRectF();
            covered = right;
            const double height = thin ? 2 : 0.7 * laneHeight;
            const QRectF shape(left, m_chart->yAxis->coordToPixel(lane) - height / 2, right - left, height);
            painter->fillRect(shape, color);
            return shape;
        };
        painter->setFont(m_chart->font());
        painter->setPen(QColor(Qt::black));
        for (const Command &command : std::as_const(m_chart->m_commands)) {
            QColor color = colorOf(command.kind);
            color.setAlpha(command.repeat == Command::warmUp ? 110 : 255);
            bar(hostLane, command.queued, command.queued + command.enqueueNs, false, QColor(0x999999));
            bar(laneOf(command), command.queued, command.start, true, color);
            const QRectF shape = bar(laneOf(command), command.start, command.end, false, color);
            if (shape.width() > 12 && shape.width() > painter->fontMetrics().horizontalAdvance(command.label) + 6)
                painter->drawText(shape, Qt::AlignCenter, command.label);
        }
    }

private:
    TimelineChart *m_chart;
};

TimelineChart::TimelineChart() : Chart(tr("Timeline"))
{
    setPlaceholder(tr("Press F5 to run the kernel. Each write, launch and read will show here."));
    new Bars(this);
    auto lanes = QSharedPointer<QCPAxisTickerText>::create();
    lanes->addTick(hostLane, tr("enqueue (host)"));
    for (const CommandKind kind : {CommandKind::Write, CommandKind::Kernel, CommandKind::Read})
        lanes->addTick(laneOf({kind}), describe(kind));
    yAxis->setTicker(lanes);
    yAxis->setRange(-0.5, 3.5);
    yAxis->setRangeReversed(true);
    yAxis->setTickLength(0);
    yAxis->grid()->setVisible(false);
    xAxis->setNumberPrecision(9);
}

void TimelineChart::showRun(const RunRecord &record)
{
    m_commands = record.commands.unpack();
    setPlaceholder(m_commands.isEmpty() ? tr("No events: %1.").arg(describeVerdict(record)) : QString());
    if (m_commands.isEmpty())
        return;

    // Zero is the start of the first timed repeat. The warm-up lies before it, and is often far longer.
    const auto timed = std::ranges::find(m_commands, 0, &Command::repeat);
    const qint64 origin = (timed == m_commands.end() ? m_commands.first() : *timed).queued;
    qint64 last = 1;
    for (Command &command : m_commands) {
        for (qint64 *time : {&command.queued, &command.submitted, &command.start, &command.end})
            *time -= origin;
        last = std::max(last, command.end);
    }
    const TimeUnit unit = timeUnitFor(static_cast<double>(last));
    m_unitNs = unit.ns;
    const double end = 1.01 * static_cast<double>(last) / m_unitNs;
    setZoomable({static_cast<double>(m_commands.first().queued) / m_unitNs, end});
    xAxis->setRange(0, end);
    xAxis->setLabel(
        tr("Event time after the warm-up (%1) · %2 · the wheel zooms").arg(unit.symbol, describeVerdict(record)));
    restyle();
}

QString TimelineChart::describeAt(const QPoint &point) const
{
    constexpr double reach = 3;
    const int lane = qRound(yAxis->pixelToCoord(point.y()));
    for (const Command &command : m_commands) {
        const qint64 from = lane == hostLane ? command.queued : command.start;
        const qint64 to = lane == hostLane ? command.queued + command.enqueueNs : command.end;
        if ((lane != hostLane && lane != laneOf(command)) || point.x() < pixelOf(from) - reach ||
            point.x() > pixelOf(to) + reach)
            continue;
        const auto time = [](qint64 ns) { return formatTime(static_cast<double>(ns)); };
        const QString repeat =
            command.repeat == Command::warmUp ? tr("warm-up") : tr("repeat %1").arg(command.repeat + 1);
        return tr("%1 %2, %3\nran for %4\nqueued at %5\nsubmitted %6 later\nstarted %7 after queuing\nended %8 after "
                  "queuing\n"
                  "the enqueue call took %9 on the host")
            .arg(describe(command.kind), command.label, repeat, time(command.duration()), time(command.queued),
                 time(command.submitted - command.queued), time(command.start - command.queued),
                 time(command.end - command.queued), time(command.enqueueNs));
    }
    return {};
}

void TimelineChart::mouseMoveEvent(QMouseEvent *event)
{
    Chart::mouseMoveEvent(event);
    const QString text = event->buttons() == Qt::NoButton ? describeAt(event->pos()) : QString();
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(text), this);
}

} // namespace clwb
