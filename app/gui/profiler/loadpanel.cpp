// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/loadpanel.h"

#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/model/statistics/energy.h"
#include "engine/model/statistics/units.h"

#include <QBoxLayout>

namespace clwb {
namespace {

/// A search may last for days. Its record then has the whole of it, more coarsely.
constexpr qsizetype mostLiveSamples = 6000;

} // namespace

LoadPanel::LoadPanel(Workbench &workbench, const Profiles &profiles)
    : m_workbench(workbench), m_chart(new Chart(tr("GPU load"))), m_figures(plainLabel())
{
    m_figures->setAccessibleName(tr("Load figures"));
    m_figures->setIndent(4);
    m_chart->xAxis->setLabel(tr("Seconds into the run"));
    m_chart->yAxis->setLabel(tr("Load, %"));
    m_chart->yAxis->setRange(0, 105);
    m_chart->yAxis->ticker()->setTickCount(2);
    m_chart->placeLegend(Qt::RightEdge);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_figures);

    connect(&workbench, &Workbench::progressed, this, &LoadPanel::follow);
    connect(&workbench, &Workbench::busyChanged, this, [this](bool busy) {
        if (busy)
            showRun({});
    });
    connect(&workbench, &Workbench::devicesChanged, this, [this] {
        if (m_samples.isEmpty())
            showRun({});
    });
    profiles.follow(this, [this](const ShownRun *run) { showRun(run ? run->record : RunRecord()); });
}

void LoadPanel::follow(const Progress &progress)
{
    const QList<LoadSample> &news = progress.load;
    if (news.isEmpty())
        return;
    // A sweep is many runs, each with its own time.
    if (!m_samples.isEmpty() && news.first().ns < m_samples.last().ns)
        m_samples.clear();
    m_samples += news;
    m_samples.remove(0, std::max<qsizetype>(m_samples.size() - mostLiveSamples, 0));
    showSamples({});
}

QString LoadPanel::whyEmpty(const RunRecord &record) const
{

    if (m_workbench.device() && m_workbench.device()->type != "gpu")
        return tr("This device is not a GPU, so its load, clock and memory use cannot be read.");
    if (record.loadSources && record.loadSources->isEmpty())
        return tr("This GPU's load cannot be read: NVML, sysfs and DRM's fdinfo do not report it.");
    return tr("The GPU's load appears here during runs of at least a few tenths of a second. Add repeats to make a run "
              "longer.");
}

void LoadPanel::showRun(const RunRecord &record)
{
    // A worker that was stopped by force has sent no record, but what came before it still holds.
    if (!record.load.isEmpty() || record.outcome.ok())
        m_samples = record.load;
    showSamples(record.loadSources.value_or(QStringList()).join(", "));
    if (m_samples.isEmpty())
        m_chart->setPlaceholder(whyEmpty(record));
}

void LoadPanel::showSamples(const QString &sources)
{
    m_chart->clearGraphs();
    QStringList figures;
    const auto highest = [&](double LoadSample::*member) {
        return m_samples.isEmpty() ? -1 : std::ranges::max(m_samples, {}, member).*member;
    };
    // The clock, the memory and the power share the axis of the loads, as shares of their highest.
    const auto plot = [&](double LoadSample::*member, int color, const QString &name, double whole,
                          const QString &figure) {
        if (highest(member) < 0)
            return;
        QCPGraph *line = m_chart->addGraph();
        line->setName(name);
        line->setPen(QPen(seriesColor(color), 1.5, seriesDashes(color)));
        if (m_samples.size() < 30)
            line->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 4));
        for (const LoadSample &sample : std::as_const(m_samples)) {
            if (sample.*member >= 0)
                line->addData(static_cast<double>(sample.ns) / 1e9, 100 * sample.*member / std::max(whole, 1.0));
        }
        figures.append(figure);
    };
    const double megahertz = highest(&LoadSample::clockMhz);
    const double bytes = std::min(highest(&LoadSample::memoryBytes), 1e18);
    const QString memory = formatBytes(qRound64(bytes));
    plot(&LoadSample::computing, 0, tr("computing"), 100,
         tr("computing %L1 %").arg(highest(&LoadSample::computing), 0, 'f', 0));
    plot(&LoadSample::copying, 1, tr("copying"), 100,
         tr("copying %L1 %").arg(highest(&LoadSample::copying), 0, 'f', 0));
    plot(&LoadSample::clockMhz, 2, tr("clock, % of %1 MHz").arg(megahertz, 0, 'f', 0), megahertz,
         tr("%1 MHz").arg(megahertz, 0, 'f', 0));
    plot(&LoadSample::memoryBytes, 3, tr("memory, % of %1").arg(memory), bytes, memory);
    const double watts = highest(&LoadSample::watts);
    plot(&LoadSample::watts, 4, tr("power, % of %1 W").arg(watts, 0, 'f', 0), watts, tr("%1 W").arg(watts, 0, 'f', 0));

    QString text = tr("Highest: %1.").arg(figures.join(", "));
    if (!sources.isEmpty() && highest(&LoadSample::copying) < 0)
        text = tr("%1 Source: %2, with no figure for copying.").arg(text, sources);
    else if (!sources.isEmpty())
        text = tr("%1 Source: %2.").arg(text, sources);
    if (const std::optional<Energy> energy = energyOf(m_samples))
        text += u' ' + energy->text();
    m_figures->setText(text);
    m_figures->setVisible(!figures.isEmpty());
    if (m_samples.isEmpty())
        return;
    const qint64 fromNs = m_samples.size() == mostLiveSamples ? m_samples.first().ns : 0;
    m_chart->xAxis->setRange(static_cast<double>(fromNs) / 1e9, static_cast<double>(m_samples.last().ns) / 1e9 + 0.05);
    m_chart->setPlaceholder({});
    m_chart->restyle();
}

} // namespace clwb
