// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/probes/limitspage.h"

#include "app/gui/core/widgets.h"
#include "engine/model/statistics/units.h"

#include <QBoxLayout>

namespace clwb {

LimitsPage::LimitsPage(Workbench &workbench, PeaksKeeper &keeper)
    : m_workbench(workbench), m_keeper(keeper), m_peaks(primary(new QPushButton(tr("Measure &Peaks")))),
      m_probes(new QPushButton(tr("Run Pro&bes"))), m_stop(new QPushButton(tr("Stop"))), m_summary(plainLabel()),
      m_list(new QListWidget), m_conclusion(plainLabel()), m_chart(new CurveChart), m_clock(plainLabel())
{
    m_summary->setAccessibleName(tr("Peaks of the device"));
    m_conclusion->setAccessibleName(tr("Conclusion"));
    m_list->setAccessibleName(tr("Peaks and probes"));
    for (const probes::Topic &topic : m_topics)
        m_list->addItem(topic.title);
    m_list->setCurrentRow(0);
    m_list->setFixedWidth(m_list->sizeHintForColumn(0) + 3 * fontMetrics().height());
    m_clock->setForegroundRole(QPalette::PlaceholderText);

    QHBoxLayout *buttons = rowOf({m_peaks, m_probes, m_stop});
    buttons->addWidget(m_summary, 1);
    auto *shown = new QVBoxLayout;
    shown->addWidget(m_conclusion);
    shown->addWidget(m_chart, 1);
    shown->addWidget(m_clock);
    auto *below = new QHBoxLayout;
    below->addWidget(m_list);
    below->addLayout(shown, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addLayout(below, 1);

    const auto begin = [this](bool probes) {
        if (m_keeper.measure(!probes, probes) && m_topics.value(m_list->currentRow()).isProbe != probes)
            m_list->setCurrentRow(std::ranges::find(m_topics, probes, &probes::Topic::isProbe) - m_topics.begin());
    };
    connect(m_peaks, &QPushButton::clicked, this, [begin] { begin(false); });
    connect(m_probes, &QPushButton::clicked, this, [begin] { begin(true); });
    connect(m_stop, &QPushButton::clicked, &workbench, &Workbench::stop);
    connect(m_list, &QListWidget::currentRowChanged, this, &LimitsPage::showTopic);
    connect(&m_keeper, &PeaksKeeper::changed, this, &LimitsPage::showState);
    connect(&workbench, &Workbench::busyChanged, this, &LimitsPage::showState);
    showState();
}

QString LimitsPage::summary() const
{
    if (m_keeper.isMeasuring())
        return tr("Measuring… Other work on the device lowers the figures.");
    if (!m_keeper.problem().isEmpty())
        return m_keeper.problem();
    if (!m_workbench.device())
        return tr("There is no device to measure.");
    const std::optional<DevicePeaks> &peaks = m_workbench.peaks();
    if (!peaks)
        return tr("The peaks of this device have not been measured.");
    return tr("%1 on floats · %2 from memory · %3 to start a kernel")
        .arg(formatPrefixed(peaks->operationsPerSecond, tr("FLOP/s")), formatPrefixed(peaks->bytesPerSecond, tr("B/s")),
             formatTime(peaks->launchNs));
}

void LimitsPage::showState()
{
    for (QPushButton *button : {m_peaks, m_probes})
        button->setEnabled(m_workbench.device() && !m_workbench.isBusy());
    m_stop->setEnabled(m_keeper.isMeasuring());
    m_summary->setText(summary());
    showTopic();
}

void LimitsPage::showTopic()
{
    const probes::Topic &topic = m_topics[std::max(m_list->currentRow(), 0)];
    const probes::Measurement measurement = m_keeper.results().measurements.value(topic.id);
    m_conclusion->setText(topic.conclude(measurement).text);
    m_chart->showCurves(topic, measurement);
    m_chart->setAccessibleDescription(m_conclusion->text());
    m_clock->setText(measurement.curves.isEmpty() ? QString() : topic.clock());
}

} // namespace clwb
