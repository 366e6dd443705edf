// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/timelinechart.h"

#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"

#include <QToolTip>

namespace clwb {

/// Draws the commands directly, and at most one for each pixel: a plot item for each would not scale to long runs.
class TimelineChart::Bars : public QCPLayerable
{
public:
    explicit Bars(TimelineChart *chart) : QCPLayerable(chart), m_chart(chart) {}

protected:
    QRect clipRect() const override { return m_chart->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter *painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter *painter) override
    {
        const std::shared_ptr<const ShownRun> run = m_chart->m_profiles.latest();
        if (!run)
            return;
        painter->setFont(m_chart->font());
        const std::vector<LaneRow> &rows = run->lanes.rows;
        const double height = clipRect().height() / (static_cast<double>(rows.size()) + 1);
        drawTrack(painter, *run, run->lanes.host, 0, 0.7 * height, QColor(0x999999), false);
        for (size_t index = 0; index < rows.size(); ++index) {
            const double row = static_cast<double>(index) + 1;
            if (index == 0 || rows[index].queue != rows[index - 1].queue)
                painter->fillRect(
                    QRectF(clipRect().left(), m_chart->yAxis->coordToPixel(row - 0.5), clipRect().width(), 1),
                    m_chart->palette().placeholderText());
            drawTrack(painter, *run, rows[index].waiting, row, std::min(2.0, height / 4), colorOf(rows[index].kind),
                      false);
            drawTrack(painter, *run, rows[index].running, row, 0.7 * height, colorOf(rows[index].kind), true);
        }
        drawSelection(painter);
    }

private:
    void drawTrack(QCPPainter *painter, const ShownRun &run, const Track &track, double row, double height,
                   QColor color, bool named) const
    {
        const QRectF area = clipRect();
        painter->setPen(QColor(Qt::black));
        for (double covered = area.left() - 1; covered < area.right();) {
            const std::span<const Track::Span> rest = track.after(m_chart->timeAt(covered));
            if (rest.empty())
                return;
            const double left = std::max(m_chart->pixelOf(rest[0].from), covered);
            const double right = std::min(std::max(m_chart->pixelOf(rest[0].to), left + 1), area.right() + 1);
            covered = right;
            const QRectF shape(left, m_chart->yAxis->coordToPixel(row) - height / 2, right - left,
                               std::max(height, 1.0));
            color.setAlpha(rest[0].to <= run.lanes.timedFrom ? 110 : 255);
            if (left < right)
                painter->fillRect(shape, color);
            if (!named || shape.width() < 12 || height < 0.8 * painter->fontMetrics().height())
                continue;
            if (const QString label = run.record.commands.at(rest[0].command).label;
                shape.width() > painter->fontMetrics().horizontalAdvance(label) + 6)
                painter->drawText(shape, Qt::AlignCenter, label);
        }
    }

    void drawSelection(QCPPainter *painter) const
    {
        if (m_chart->m_totals.isEmpty())
            return;
        const QRectF area = clipRect();
        const QPalette &palette = m_chart->palette();
        QColor shade = palette.color(QPalette::Highlight);
        shade.setAlpha(60);
        const auto edge = [&](qint64 ns) { return std::clamp(m_chart->pixelOf(ns), area.left(), area.right()); };
        painter->fillRect(QRectF(QPointF(edge(m_chart->m_selection.first), area.top()),
                                 QPointF(edge(m_chart->m_selection.second), area.bottom())),
                          shade);
        const QRectF text = painter->boundingRect(area.adjusted(4, 0, -4, 0), Qt::TextWordWrap, m_chart->m_totals);
        shade = palette.color(QPalette::Base);
        shade.setAlpha(230);
        painter->fillRect(text.adjusted(-4, 0, 4, 1), shade);
        painter->setPen(palette.color(QPalette::Text));
        painter->drawText(text, Qt::TextWordWrap, m_chart->m_totals);
    }

    TimelineChart *m_chart;
};

TimelineChart::TimelineChart(Profiles &profiles) : Chart(tr("Timeline")), m_profiles(profiles)
{
    new Bars(this);
    useRows();
    xAxis->setNumberPrecision(9);
    profiles.follow(this, [this](const ShownRun *run) {
        if (run)
            showRun();
        else
            setPlaceholder(tr("Press F5 to run the kernel. Each write, launch and read will show here."));
    });
}

// Zero is the start of the first timed repeat. The warm-up lies before it, and is often far longer.
double TimelineChart::pixelOf(qint64 ns) const
{
    return xAxis->coordToPixel(static_cast<double>(ns - m_profiles.latest()->lanes.timedFrom) / m_unitNs);
}

qint64 TimelineChart::timeAt(double pixel) const
{
    return m_profiles.latest()->lanes.timedFrom + std::llround(xAxis->pixelToCoord(pixel) * m_unitNs);
}

void TimelineChart::showRun()
{
    const ShownRun &run = *m_profiles.latest();
    m_totals.clear();
    setPlaceholder(run.lanes.rows.empty() ? tr("No events: %1.").arg(describeVerdict(run.record)) : QString());
    if (run.lanes.rows.empty())
        return;
    const auto length = static_cast<double>(std::max<qint64>(run.lanes.last - run.lanes.timedFrom, 1));
    const TimeUnit unit = timeUnitFor(length);
    m_unitNs = unit.ns;
    const double end = 1.01 * length / m_unitNs;
    setZoomable({static_cast<double>(run.lanes.first - run.lanes.timedFrom) / m_unitNs, end});
    xAxis->setRange(0, end);
    xAxis->setLabel(tr("Event time (%1) · %2 · scroll to zoom, Shift+drag for totals")
                        .arg(unit.symbol, describeVerdict(run.record)));
    labelLanes();
    restyle();
}

void TimelineChart::labelLanes()
{
    const ShownRun &run = *m_profiles.latest();
    const std::vector<LaneRow> &rows = run.lanes.rows;
    const double rowHeight = (height() - 3.0 * fontMetrics().height()) / (static_cast<double>(rows.size()) + 1);
    const bool roomForKinds = rowHeight >= 0.8 * fontMetrics().height();
    auto queues = QSharedPointer<QCPAxisTickerText>::create();
    auto kinds = QSharedPointer<QCPAxisTickerText>::create();
    queues->addTick(0, tr("host"));
    if (roomForKinds)
        kinds->addTick(0, tr("enqueue"));
    double labelled = 0;
    for (size_t index = 0, number = 1; index < rows.size(); ++index) {
        if (roomForKinds)
            kinds->addTick(static_cast<double>(index) + 1, describe(rows[index].kind));
        if (index > 0 && rows[index].queue == rows[index - 1].queue)
            continue;
        const double middle = static_cast<double>(index) + 0.5 +
                              static_cast<double>(std::ranges::count(rows, rows[index].queue, &LaneRow::queue)) / 2;
        const QString name =
            fontMetrics().elidedText(run.record.queues.value(rows[index].queue).name, Qt::ElideRight, 110);
        const QString plain = tr("queue %1").arg(number);
        const QString label = name.isEmpty()                                ? plain
                              : name.startsWith(plain, Qt::CaseInsensitive) ? name
                                                                            : QString("%1: %2").arg(number).arg(name);
        if ((middle - labelled) * rowHeight >= 0.8 * fontMetrics().height())
            queues->addTick(labelled = middle, label);
        ++number;
    }
    yAxis->setTicker(queues);
    yAxis2->setTicker(kinds);
    yAxis->setRange(-0.5, static_cast<double>(rows.size()) + 0.5);
    yAxis2->setRange(yAxis->range());
}

QString TimelineChart::describeAt(const QPoint &point) const
{
    constexpr double reach = 3;
    const std::shared_ptr<const ShownRun> run = m_profiles.latest();
    const int row = qRound(yAxis->pixelToCoord(point.y()));
    if (!run || row < 0 || row > std::ssize(run->lanes.rows))
        return {};
    const Track &track = row == 0 ? run->lanes.host : run->lanes.rows[row - 1].running;
    std::span<const Track::Span> near = track.after(timeAt(point.x()));
    if (near.empty() || pixelOf(near[0].from) > point.x())
        near = track.after(timeAt(point.x() - reach));
    if (near.empty() || pixelOf(near[0].from) > point.x() + reach)
        return {};
    const Command command = onRunClock(run->record, near[0].command);
    const auto time = [](qint64 ns) { return formatTime(static_cast<double>(ns)); };
    const QString repeat = command.repeat == Command::warmUp ? tr("warm-up") : tr("repeat %1").arg(command.repeat + 1);
    return tr("%1 %2, %3\nran for %4\nqueued at %5\nsubmitted %6 later\nstarted %7 after queuing\nended %8 after "
              "queuing\n"
              "the enqueue call took %9 on the host")
        .arg(describe(command.kind), command.label, repeat, time(command.duration()),
             time(command.queued - run->lanes.timedFrom), time(command.submitted - command.queued),
             time(command.start - command.queued), time(command.end - command.queued), time(command.enqueueNs));
}

void TimelineChart::select(qint64 from, qint64 to)
{
    const ShownRun &run = *m_profiles.latest();
    m_selection = {std::min(from, to), std::max(from, to)};
    qsizetype commands = 0;
    for (const LaneRow &row : run.lanes.rows)
        commands += row.running.countBetween(m_selection.first, m_selection.second);
    const Breakdown breakdown = run.occupancy.between(m_selection.first, m_selection.second);
    m_totals = from == to ? QString()
                          : tr("%1, commands started: %L2 · %3")
                                .arg(formatTime(static_cast<double>(breakdown.total())))
                                .arg(commands)
                                .arg(summarise(breakdown));
    setAccessibleDescription(m_totals);
    replot(rpQueuedReplot);
}

void TimelineChart::mousePressEvent(QMouseEvent *event)
{
    if (placeholder().isEmpty() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_dragFrom = timeAt(event->position().x());
        select(*m_dragFrom, *m_dragFrom);
    } else {
        Chart::mousePressEvent(event);
    }
}

void TimelineChart::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragFrom)
        return select(*m_dragFrom, timeAt(event->position().x()));
    Chart::mouseMoveEvent(event);
    const QString text = event->buttons() == Qt::NoButton ? describeAt(event->pos()) : QString();
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(text), this);
}

void TimelineChart::mouseReleaseEvent(QMouseEvent *event)
{
    if (const std::optional<qint64> from = std::exchange(m_dragFrom, {}))
        select(*from, timeAt(event->position().x()));
    else
        Chart::mouseReleaseEvent(event);
}

void TimelineChart::keyPressEvent(QKeyEvent *event)
{
    if (placeholder().isEmpty() && event->key() == Qt::Key_Space) // all that is in view
        select(timeAt(axisRect()->left()), timeAt(axisRect()->right()));
    else if (placeholder().isEmpty() && event->key() == Qt::Key_Escape)
        select(0, 0);
    else
        Chart::keyPressEvent(event);
}

void TimelineChart::resizeEvent(QResizeEvent *event)
{
    if (placeholder().isEmpty())
        labelLanes();
    Chart::resizeEvent(event);
}

} // namespace clwb
