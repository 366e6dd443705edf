// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

#include <span>

class QCPColorMap;
class QCPRange;

namespace clwb {

class Chart;

/// The original and the decoded waveform and the decoded spectrogram, on one time axis without the codec's delay.
/// Only the visible time is worked out, so long recordings cost no more than short ones.
class SpeechCharts : public QWidget
{
    Q_OBJECT

public:
    SpeechCharts();

    /// The samples must live until the next call.
    void setSpeech(std::span<const qint16> original, std::span<const qint16> decoded);

private:
    void showTime(const QCPRange &seconds);

    std::span<const qint16> m_original;
    std::span<const qint16> m_decoded;
    Chart *m_originalChart;
    Chart *m_decodedChart;
    Chart *m_spectrogramChart;
    QCPColorMap *m_spectrogram;
};

} // namespace clwb
