// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/lpcnet/ladderview.h"

#include "app/gui/core/chart.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/workloads/lpcnet/ladder.h"

#include <QProgressBar>
#include <QPushButton>

namespace clwb {

LadderView::LadderView(Workbench &workbench, std::function<Transcoding::Files()> files)
    : m_workbench(workbench), m_files(std::move(files)), m_climb(primary(new QPushButton(tr("Climb the Ladder")))),
      m_progress(new QProgressBar), m_lessons(plainLabel()), m_chart(new Chart(tr("The offload ladder")))
{
    m_progress->setAccessibleName(tr("Progress up the ladder"));
    m_lessons->setAccessibleName(tr("What the ladder shows"));
    m_chart->setPlaceholder(tr("Why can a GPU be slower than the CPU? Press Climb the Ladder to decode the same speech "
                               "in six steps, from the first naive port to the tuned kernel."));
    m_chart->useRows();
    m_chart->xAxis->setLabel(tr("µs per sample, in one run"));
    m_chart->setToolTip(tr("Copying and computing are timed by events, and the rest by the host's clock."));
    m_chart->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    m_chart->legend->setIconSize(18, 18);
    m_chart->placeLegend(Qt::BottomEdge);

    auto *controls = new QHBoxLayout;
    controls->addWidget(m_climb);
    controls->addWidget(m_progress, 1);
    controls->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->addLayout(controls);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_lessons);

    connect(m_climb, &QPushButton::clicked, this, [this] { m_climbing ? m_workbench.stop() : climb(); });
    connect(&m_workbench, &Workbench::busyChanged, this, &LadderView::updateControls);
    updateControls();
}

void LadderView::climb()
{
    m_climbing = true;
    m_progress->setValue(0);
    const auto work = [files = m_files()](Session &session, const Job &job, const Control &control) {
        return lpcnet::climb(session, job, Transcoding{files}.prepare(control), control);
    };
    const auto follow = [this](const Progress &progress) {
        if (progress.total > 0 && !Transcoding::isEncoding(progress))
            m_progress->setValue(qRound(100 * progress.done / progress.total));
    };
    m_workbench.start({this, Queue::Device, follow, "lpcnet"}, work, [this](Result<lpcnet::Ladder> ladder) {
        ladder.value.lastRun.outcome = ladder.value.outcome;
        showLadder(ladder.value, m_workbench.showResult({ladder.outcome, ladder.value.lastRun}).outcome);
    });
    updateControls();
}

void LadderView::showLadder(const lpcnet::Ladder &ladder, const Outcome &outcome)
{
    m_climbing = false;
    if (!ladder.steps.isEmpty())
        chartSteps(ladder);
    m_lessons->setText(outcome.ok() ? lpcnet::lessonsOf(ladder).join(u' ') : outcomeText(outcome));
    updateControls();
}

void LadderView::chartSteps(const lpcnet::Ladder &ladder)
{
    m_chart->clearPlottables();
    const QColor colors[] = {colorOf(CommandKind::Write), seriesColor(4), colorOf(CommandKind::Kernel),
                             QColor(0x999999)};
    QCPBars *before = nullptr;
    for (int cost = 0; cost < lpcnet::costCount; ++cost) {
        auto *bars = new QCPBars(m_chart->yAxis, m_chart->xAxis);
        bars->setName(lpcnet::describe(static_cast<lpcnet::Cost>(cost)));
        bars->setPen(Qt::NoPen);
        bars->setBrush(seriesBrush(cost, colors[cost]));
        bars->setStackingGap(0);
        bars->moveAbove(std::exchange(before, bars));
        for (int row = 0; row < ladder.steps.size(); ++row)
            bars->addData(row, ladder.steps[row].sampleNs[cost] / 1e3);
    }

    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    const auto figures = QSharedPointer<QCPAxisTickerText>::create();
    QStringList spoken;
    double longestNs = lpcnet::realTimeSampleNs;
    for (int row = 0; row < ladder.steps.size(); ++row) {
        const lpcnet::LadderStep &step = ladder.steps[row];
        names->addTick(row, step.title());
        figures->addTick(row, step.summary());
        spoken.append(tr("%1: %2").arg(step.title(), step.summary()));
        longestNs = std::max(longestNs, step.totalNs());
    }
    const QCPRange rows(-0.6, static_cast<double>(ladder.steps.size()) - 0.4);
    auto *realTime = new QCPGraph(m_chart->yAxis, m_chart->xAxis);
    realTime->setName(tr("real time"));
    realTime->setPen(QPen(seriesColor(5), 2, Qt::DashLine));
    realTime->setData({rows.lower, rows.upper}, QVector<double>(2, lpcnet::realTimeSampleNs / 1e3));

    m_chart->yAxis->setTicker(names);
    m_chart->yAxis2->setTicker(figures);
    m_chart->yAxis->setRange(rows);
    m_chart->yAxis2->setRange(rows);
    m_chart->xAxis->setRange(0, 1.03 * longestNs / 1e3);

    m_chart->setAccessibleDescription(spoken.join(u'\n'));
    m_chart->setPlaceholder({});
    m_chart->restyle();
}

void LadderView::updateControls()
{
    m_climb->setText(m_climbing ? tr("Stop") : tr("Climb the Ladder"));
    m_climb->setEnabled(m_climbing || !m_workbench.isBusy());
    m_progress->setVisible(m_climbing);
}

} // namespace clwb
