// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/hostcallsview.h"

#include "app/gui/accesses/codeview.h"
#include "app/gui/core/chart.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/model/statistics/breakdown.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"
#include "engine/tools/exchange/hostprogram.h"

namespace clwb::inside {

namespace {

constexpr qsizetype mostBars = 1000;
constexpr double hostRow = 0;
constexpr double deviceRow = 1;

} // namespace

HostCallsView::HostCallsView(Workbench &workbench, const Profiles &profiles)
    : m_workbench(workbench), m_language(new QComboBox), m_code(new CodeView(tr("Host calls"))),
      m_reading(plainLabel()), m_chart(new Chart(tr("Timeline of the host calls")))
{
    m_language->setAccessibleName(tr("Language of the host calls"));
    m_language->addItems({"C", "C++"});
    m_reading->setAccessibleName(tr("Times of the call"));
    auto *copy = new QPushButton(tr("Copy"));
    auto rows = QSharedPointer<QCPAxisTickerText>::create();
    rows->addTick(hostRow, tr("host: the call"));
    rows->addTick(deviceRow, tr("device: its command"));
    m_chart->yAxis->setTicker(rows);
    m_chart->yAxis->setRange(-0.5, 1.5);
    m_chart->yAxis->setRangeReversed(true);
    m_chart->yAxis->grid()->setVisible(false);
    m_chart->setFixedHeight(9 * fontMetrics().height());

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 4, 0);
    bar->addWidget(m_language);
    bar->addWidget(copy);
    bar->addWidget(m_reading, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_code, 1);
    layout->addLayout(bar);
    layout->addWidget(m_chart);

    connect(copy, &QPushButton::clicked, this, [this] { QGuiApplication::clipboard()->setText(m_listing.text); });
    connect(m_language, &QComboBox::currentIndexChanged, this, &HostCallsView::showListing);
    connect(m_code, &CodeView::lineChosen, this, &HostCallsView::markCall);
    connect(m_chart, &QCustomPlot::mousePress, this, [this](const QMouseEvent *event) { chooseAt(event->pos()); });
    connect(&workbench, &Workbench::built, this, &HostCallsView::describeHost);
    profiles.follow(this, [this](const ShownRun *run) {
        const bool fits = run && run->record.kind == RunKind::Experiment && !m_workbench.isEditedSinceRun();
        showRun(fits ? run->record : RunRecord());
    });
    connect(&workbench, &Workbench::editedSinceRunChanged, this, [this] {
        if (m_workbench.isEditedSinceRun())
            showRun({});
    });
}

void HostCallsView::showEvent(QShowEvent *)
{
    if (m_stale)
        describeHost();
}

void HostCallsView::describeHost()
{
    m_stale = !isVisible();
    if (m_stale)
        return;
    if (m_describing)
        m_describing->request_stop();
    const auto show = [this](const Result<HostProgram> &described) {
        if (described.outcome.status == Status::Cancelled)
            return;
        m_program = described.ok() ? std::optional(described.value) : std::nullopt;
        m_code->setPlaceholderText(outcomeText(described.outcome));
        showListing();
    };
    if (m_workbench.experiment().path.isEmpty() || !m_workbench.device())
        return show({Outcome::badInput(tr("Open a kernel and choose a device to see its host calls.")), {}});
    const Job job{m_workbench.experiment(), *m_workbench.device(), m_workbench.build().sources};
    const auto work = [job](Session &session, const Control &control) {
        HostProgram program = describeHostProgram(session, job, control);
        program.files.clear();
        return program;
    };
    m_describing = m_workbench.start({this, Queue::Results}, work, show);
}

void HostCallsView::showListing()
{
    const int marked = m_code->markedLine();
    const qsizetype call = std::ranges::find(m_listing.links, marked, &HostLink::line) - m_listing.links.begin();
    const bool wasMarked = call < m_listing.links.size();
    m_listing = m_program ? listHostCalls(*m_program, m_workbench.device().value_or(Device()),
                                          static_cast<HostLanguage>(m_language->currentIndex()))
                          : HostListing();
    m_code->setPlainText(abridged(m_listing.text));
    m_lines = m_listing.linesOf(m_commands);
    const auto kernel = std::ranges::find(m_listing.links, CommandKind::Kernel, &HostLink::kind);
    markCall(m_listing.links.value(wasMarked ? call : kernel - m_listing.links.begin()).line);
}

void HostCallsView::showRun(const RunRecord &record)
{
    m_run = record;
    m_commands.clear();
    const qsizetype count = record.commands.size();
    for (qsizetype index = count - 1; index >= 0; --index) {
        const Command command = onRunClock(record, index);
        if (!m_commands.isEmpty() && command.repeat != m_commands[0].repeat)
            break;
        m_commands.prepend(command);
    }
    const qint64 zero = m_commands.isEmpty() ? 0 : std::ranges::min(m_commands, {}, &Command::queued).queued;
    for (Command &command : m_commands) {
        for (qint64 *time : {&command.queued, &command.submitted, &command.start, &command.end})
            *time -= zero;
    }
    m_lines = m_listing.linesOf(m_commands);
    draw();
    markCall(m_code->markedLine());
}

void HostCallsView::draw()
{
    m_chart->clearItems();
    m_bars.clear();
    m_chart->setPlaceholder(!m_run.outcome.ok() && m_commands.isEmpty() ? outcomeText(m_run.outcome)
                            : m_commands.isEmpty() ? tr("Press F5. Each call's command will show here.")
                                                   : QString());
    if (m_commands.isEmpty())
        return;
    const auto length = static_cast<double>(std::max<qint64>(std::ranges::max(m_commands, {}, &Command::end).end, 1));
    const TimeUnit unit = timeUnitFor(length);
    const auto x = [&](qint64 ns) { return static_cast<double>(ns) / unit.ns; };
    for (qsizetype index = 0; index < m_commands.size(); ++index) {
        if (index >= mostBars / 2 && index < m_commands.size() - mostBars / 2)
            continue;
        const Command &command = m_commands[index];
        const auto addBar = [&](double row, qint64 from, qint64 to) {
            auto *bar = new QCPItemRect(m_chart);
            bar->topLeft->setCoords(x(from), row - 0.28);
            bar->bottomRight->setCoords(x(to), row + 0.28);
            m_bars.append({index, bar});
        };
        addBar(hostRow, command.queued, command.queued + command.enqueueNs);
        addBar(deviceRow, command.start, command.end);
        auto *wait = new QCPItemLine(m_chart);
        wait->start->setCoords(x(command.queued), hostRow + 0.28);
        wait->end->setCoords(x(command.start), deviceRow - 0.28);
        wait->setPen(QPen(colorOf(command.kind), 0, Qt::DotLine));
        if (static_cast<double>(command.duration()) < length / 100 * static_cast<double>(command.label.size() + 1))
            continue;
        auto *label = new QCPItemText(m_chart);
        label->setText(command.label);
        label->setFont(font());
        label->position->setCoords(x(command.start + command.end) / 2, deviceRow);
    }
    m_chart->setZoomable({-0.005 * length / unit.ns, 1.01 * length / unit.ns});
    QString axis = tr("Event time of the last repeat (%1) · %2").arg(unit.symbol, describeVerdict(m_run));
    if (m_commands.size() > mostBars)
        axis += " · " + tr("only the first and the last %1 commands").arg(mostBars / 2);
    m_chart->xAxis->setLabel(axis);
}

QList<Command> HostCallsView::markedCommands() const
{
    QList<Command> commands;
    for (qsizetype index = 0; index < m_commands.size(); ++index) {
        if (m_lines[index] > 0 && m_lines[index] == m_code->markedLine())
            commands.append(m_commands[index]);
    }
    return commands;
}

void HostCallsView::markCall(int line)
{
    m_code->markLine(line);
    for (const auto &[index, bar] : std::as_const(m_bars)) {
        const bool marked = line > 0 && m_lines[index] == line;
        QColor color = colorOf(m_commands[index].kind);
        bar->setPen(marked ? QPen(palette().text(), 2) : QPen(color, 0));
        color.setAlpha(marked ? 255 : 170);
        bar->setBrush(color);
    }
    m_chart->restyle();

    const QList<Command> commands = markedCommands();
    QStringList parts = {tr("Click an enqueue call or a bar to see what belongs to it.")};
    if (!commands.isEmpty()) {
        double calls = 0;
        double work = 0;
        for (const Command &command : commands) {
            calls += static_cast<double>(command.enqueueNs);
            work += static_cast<double>(command.duration());
        }
        const QString name = describe(commands[0].kind) + u' ' + commands[0].label;
        parts = {tr("%1: the call took %2 by the host's clock, and the device worked for %3 by events. One repeat, %4.")
                     .arg(commands.size() > 1 ? QString("%1 × %2").arg(commands.size()).arg(name) : name,
                          formatTime(calls), formatTime(work), describeVerdict(m_run))};
    }
    if (m_program && contains<ExportPlain>(m_program->findings))
        parts.append(outcomeText({Status::Ok, {withSeverity(Severity::Error, ExportPlain{})}}));
    m_reading->setText(parts.join(u' '));
}

QPoint HostCallsView::placeOf(qsizetype command) const
{
    const QCPItemRect *bar =
        (std::ranges::find(m_bars, command, [](const auto &entry) { return entry.first; }) + 1)->second;
    return ((bar->topLeft->pixelPosition() + bar->bottomRight->pixelPosition()) / 2).toPoint();
}

void HostCallsView::chooseAt(const QPoint &point)
{
    double nearest = 5; // pixels
    std::optional<qsizetype> chosen;
    for (const auto &[index, bar] : std::as_const(m_bars)) {
        const QRectF box = QRectF(bar->topLeft->pixelPosition(), bar->bottomRight->pixelPosition()).normalized();
        const double distance = std::max({box.left() - point.x(), point.x() - box.right(), 0.0});
        if (point.y() >= box.top() && point.y() <= box.bottom() && distance < nearest) {
            nearest = distance;
            chosen = index;
        }
    }
    if (chosen)
        markCall(m_lines[*chosen]);
}

} // namespace clwb::inside
