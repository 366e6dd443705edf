// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/lpcnet/speechcharts.h"

#include "app/gui/core/chart.h"
#include "app/gui/core/theme.h"
#include "engine/workloads/lpcnet/shared/spectrum.h"

namespace clwb {
namespace {

using lpcnet::sampleRate;

constexpr double fullScale = 32768;
constexpr qsizetype waveformColumns = 1500;
constexpr qsizetype maxSamplesPerColumn = 1000;
constexpr int spectrogramColumns = 600;
constexpr int spectrogramWindow = 256;
constexpr double quietestDb = -100;
constexpr double loudestDb = -20;
constexpr int leftMarginLines = 4; ///< room for the waveforms' longer tick labels

/// Each column's lowest and highest sample, so that no peak is lost between pixels.
void drawWaveform(QCPGraph *graph, std::span<const qint16> samples, const QCPRange &seconds)
{
    const auto indexAt = [&](double time) {
        return std::clamp<qsizetype>(qRound64(time * sampleRate), 0, std::ssize(samples));
    };
    const qsizetype end = indexAt(seconds.upper);
    const qsizetype perColumn = 1 + (end - indexAt(seconds.lower)) / waveformColumns;
    QList<QCPGraphData> points;
    for (qsizetype first = indexAt(seconds.lower); first < end; first += perColumn) {
        qsizetype lowest = first;
        qsizetype highest = first;
        for (qsizetype n = first; n < std::min(first + perColumn, end); n += 1 + perColumn / maxSamplesPerColumn) {
            lowest = samples[n] < samples[lowest] ? n : lowest;
            highest = samples[n] > samples[highest] ? n : highest;
        }
        for (const qsizetype n : {std::min(lowest, highest), std::max(lowest, highest)})
            points.append({static_cast<double>(n) / sampleRate, samples[n] / fullScale});
    }
    graph->data()->set(points, true);
}

/// In decibels below a full-scale sine.
void drawSpectrogram(QCPColorMapData *map, std::span<const qint16> samples, const QCPRange &seconds)
{
    constexpr int bins = spectrogramWindow / 2 + 1;
    constexpr double sinePeak = fullScale * spectrogramWindow / 4;
    map->setSize(spectrogramColumns, bins);
    map->setRange(seconds, {0, sampleRate / 2000.0});
    for (int column = 0; column < spectrogramColumns; ++column) {
        const double time = seconds.lower + seconds.size() * column / (spectrogramColumns - 1);
        const qint64 first = qRound64(time * sampleRate) - spectrogramWindow / 2;
        std::vector<double> window(spectrogramWindow);
        for (qint64 n = std::max<qint64>(first, 0); n < first + spectrogramWindow && n < std::ssize(samples); ++n)
            window[n - first] = samples[n] / sinePeak;
        const std::vector<double> power = lpcnet::powerSpectrum(lpcnet::hannWindowed(window), spectrogramWindow);
        for (int bin = 0; bin < bins; ++bin)
            map->setCell(column, bin, std::max(quietestDb, 10 * std::log10(power[bin])));
    }
}

/// Its brightness rises steadily, which reads the same in both themes and for colour-blind eyes.
QCPColorGradient heatGradient()
{
    QCPColorGradient gradient;
    gradient.setColorStops({{0, QColor(0, 0, 4)},
                            {0.25, QColor(81, 18, 124)},
                            {0.5, QColor(183, 55, 121)},
                            {0.75, QColor(252, 137, 97)},
                            {1, QColor(252, 253, 191)}});
    return gradient;
}

void setUpWaveform(Chart *chart, const QString &label, const QColor &color)
{
    chart->addGraph()->setPen(QPen(color, 0));
    chart->graph()->setAntialiased(false);
    chart->xAxis->setTickLabels(false);
    chart->yAxis->setLabel(label);
    chart->yAxis->ticker()->setTickCount(4);
    chart->setMinimumHeight(60);
}

} // namespace

SpeechCharts::SpeechCharts()
    : m_originalChart(new Chart(tr("Original waveform"))), m_decodedChart(new Chart(tr("Decoded waveform"))),
      m_spectrogramChart(new Chart(tr("Spectrogram of the decoded speech"))),
      m_spectrogram(new QCPColorMap(m_spectrogramChart->xAxis, m_spectrogramChart->yAxis))
{
    setUpWaveform(m_originalChart, tr("Original"), seriesColor(0));
    setUpWaveform(m_decodedChart, tr("Decoded"), seriesColor(1));

    m_spectrogramChart->xAxis->setLabel(tr("Time (s)"));
    m_spectrogramChart->yAxis->setLabel(tr("Frequency (kHz)"));
    m_spectrogramChart->yAxis->setRange(0, sampleRate / 2000.0);
    auto *scale = new QCPColorScale(m_spectrogramChart);
    scale->axis()->setLabel(tr("Level (dBFS)"));
    scale->setBarWidth(10);
    scale->setRangeDrag(false);
    scale->setRangeZoom(false);
    m_spectrogramChart->plotLayout()->addElement(0, 1, scale);
    m_spectrogramChart->plotLayout()->setColumnSpacing(0);
    m_spectrogramChart->plotLayout()->setMargins({0, 0, 6, 0});
    auto *sameHeight = new QCPMarginGroup(m_spectrogramChart);
    scale->setMarginGroup(QCP::msTop | QCP::msBottom, sameHeight);
    m_spectrogramChart->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, sameHeight);
    m_spectrogram->setColorScale(scale);
    m_spectrogram->setGradient(heatGradient());
    m_spectrogram->setDataRange({quietestDb, loudestDb});

    // The waveforms take their side margins from the spectrogram, so that the three time axes line up.
    connect(m_spectrogramChart, &QCustomPlot::afterReplot, this, [this] {
        const QRect plot = m_spectrogramChart->axisRect()->rect();
        for (Chart *chart : {m_originalChart, m_decodedChart}) {
            chart->axisRect()->setAutoMargins(QCP::msNone);
            chart->axisRect()->setMargins({plot.left(), 8, m_spectrogramChart->width() - plot.right() - 1, 8});
            chart->replot(QCustomPlot::rpQueuedReplot);
        }
    });
    m_spectrogramChart->axisRect()->setMinimumMargins({leftMarginLines * fontMetrics().height(), 8, 8, 4});

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (Chart *chart : {m_originalChart, m_decodedChart, m_spectrogramChart}) {
        layout->addWidget(chart, chart == m_spectrogramChart ? 2 : 1);
        connect(chart->xAxis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this,
                [this, chart] { showTime(chart->xAxis->range()); });
        chart->restyle();
    }
    setSpeech({}, {});
}

void SpeechCharts::setSpeech(std::span<const qint16> original, std::span<const qint16> decoded)
{
    m_original = original;
    m_decoded = decoded.subspan(std::min<size_t>(lpcnet::delaySamples, decoded.size()));
    const QString noOriginal =
        decoded.empty() ? tr("The original waveform appears here.") : tr("A stream holds no original sound.");
    m_originalChart->setPlaceholder(original.empty() ? noOriginal : QString());
    m_decodedChart->setPlaceholder(decoded.empty() ? tr("Press Decode to see the decoded waveform.") : QString());
    m_spectrogramChart->setPlaceholder(decoded.empty() ? tr("Its spectrogram appears here.") : QString());
    if (decoded.empty())
        return;

    const QCPRange whole(0, static_cast<double>(decoded.size()) / sampleRate);
    for (Chart *chart : {m_originalChart, m_decodedChart, m_spectrogramChart}) {
        const QSignalBlocker blocker(chart->xAxis);
        chart->setZoomable(whole);
    }
    showTime(whole);

    // One scale for both, so that a change of loudness shows.
    m_decodedChart->yAxis->setRange(-0.01, 0.01);
    m_decodedChart->graph()->rescaleValueAxis(true);
    m_originalChart->yAxis->setRange(m_decodedChart->yAxis->range());
    m_originalChart->graph()->rescaleValueAxis(true);
    const double peak = std::max(-m_originalChart->yAxis->range().lower, m_originalChart->yAxis->range().upper);
    for (Chart *chart : {m_originalChart, m_decodedChart})
        chart->yAxis->setRange(-peak, peak);
}

void SpeechCharts::showTime(const QCPRange &seconds)
{
    drawWaveform(m_originalChart->graph(), m_original, seconds);
    drawWaveform(m_decodedChart->graph(), m_decoded, seconds);
    drawSpectrogram(m_spectrogram->data(), m_decoded, seconds);
    for (Chart *chart : {m_originalChart, m_decodedChart, m_spectrogramChart}) {
        const QSignalBlocker blocker(chart->xAxis);
        chart->xAxis->setRange(seconds);
        chart->replot(QCustomPlot::rpQueuedReplot);
    }
}

} // namespace clwb
