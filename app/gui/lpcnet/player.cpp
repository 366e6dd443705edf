// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/lpcnet/player.h"

#include "engine/workloads/lpcnet/shared/job.h"

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioSink>
#include <QMediaDevices>
#endif

namespace clwb {

#ifdef QT_MULTIMEDIA_LIB

void Player::play(std::span<const qint16> samples)
{
    stop();
    if (QMediaDevices::defaultAudioOutput().isNull()) {
        emit failed(tr("There is no sound output. Save the speech to play it elsewhere."));
        return;
    }
    QAudioFormat format;
    format.setSampleRate(lpcnet::sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_samples.setData(lpcnet::packArray(samples));
    m_samples.open(QIODevice::ReadOnly);
    m_sink = new QAudioSink(format, this);
    m_sink->start(&m_samples);
    if (m_sink->state() == QAudio::StoppedState) {
        stop();
        emit failed(tr("The sound output cannot be opened. Save the speech to play it elsewhere."));
        return;
    }
    connect(m_sink, &QAudioSink::stateChanged, this, [this](QAudio::State state) {
        if (state == QAudio::StoppedState || (state == QAudio::IdleState && m_samples.atEnd()))
            stop();
    });
}

void Player::stop()
{
    QAudioSink *sink = std::exchange(m_sink, nullptr);
    if (!sink)
        return;
    sink->stop();
    sink->deleteLater();
    m_samples.close();
    emit stopped();
}

#else

void Player::play(std::span<const qint16>)
{
    emit failed(tr("This build has no Qt Multimedia. Save the speech to play it elsewhere."));
}

void Player::stop() {}

#endif

} // namespace clwb
