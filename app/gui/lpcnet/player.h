// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QBuffer>

#include <span>

class QAudioSink;

namespace clwb {

/// Plays the codec's samples, where Qt Multimedia is built in.
class Player : public QObject
{
    Q_OBJECT

public:
    ~Player() override
    {
        disconnect();
        stop();
    }

    void play(std::span<const qint16> samples);
    void stop();
    bool isPlaying() const { return m_sink != nullptr; }

signals:
    void stopped();
    void failed(const QString &reason);

private:
    QBuffer m_samples;
    QAudioSink *m_sink = nullptr;
};

} // namespace clwb
