// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/encoder.h"

#include "engine/base/inputerror.h"
#include "engine/model/datafiles/audio.h"
#include "engine/workloads/lpcnet/shared/bitstream.h"

#include <QtEndian>

#include <algorithm>

namespace clwb::lpcnet {

void readSpeech(const QString &path, const TakeSpeech &take)
{
    constexpr float fullScale = 32768;
    readMono(path, sampleRate, [&](std::span<float> speech, double share) {
        for (float &sample : speech) {
            if (!std::isfinite(sample))
                throw InputError(Tr::tr("%1 holds a sample that is not a finite number.").arg(path));
            sample = std::clamp(sample, -1.0F, 1.0F) * fullScale;
        }
        return take(speech, share);
    });
}

std::vector<float> readSpeech(const QString &path)
{
    std::vector<float> speech;
    readSpeech(path, [&](std::span<const float> block, double) {
        speech.insert(speech.end(), block.begin(), block.end());
        return true;
    });
    return speech;
}

void readRawSpeech(QIODevice &input, const TakeSpeech &take)
{
    constexpr qint64 blockBytes = 1 << 15;
    QByteArray bytes = input.read(blockBytes);
    if (bytes.startsWith("RIFF"))
        throw InputError(Tr::tr("This is a WAV file, not raw samples. Give its name in place of \"-\"."));
    while (!bytes.isEmpty()) {
        std::vector<float> speech(bytes.size() / 2);
        for (size_t n = 0; n < speech.size(); ++n)
            speech[n] = qFromLittleEndian<qint16>(bytes.constData() + 2 * n);
        if (!take(speech, 0))
            return;
        const QByteArray more = input.read(blockBytes);
        if (more.isEmpty() && bytes.size() % 2 != 0)
            throw InputError(Tr::tr("Raw samples take two bytes each, but the number of bytes is odd."));
        bytes = bytes.right(bytes.size() % 2) + more;
    }
}

std::vector<Packet> Encoder::add(std::span<const float> speech)
{
    m_waiting.insert(m_waiting.end(), speech.begin(), speech.end());
    std::vector<Packet> packets;
    std::span<const float> rest = m_waiting;
    for (; rest.size() >= packetSamples; rest = rest.subspan(packetSamples)) {
        packets.push_back(m_quantiser.quantise(m_analyser.next(rest)));
        for (int frame = 1; frame < packetFrames; ++frame)
            m_analyser.skip(rest.subspan(frame * size_t{frameSamples}));
    }
    m_waiting.erase(m_waiting.begin(), m_waiting.end() - std::ssize(rest));
    m_packets += std::ssize(packets);
    if (constexpr qint64 most = maxStreamBytes / packetBits; m_packets > most)
        throw InputError(
            Tr::tr("The sound is longer than the limit of %1 hours.").arg(most * packetSamples / sampleRate / 3600));
    return packets;
}

qint64 Encoder::finish() const
{
    if (m_packets == 0)
        throw InputError(Tr::tr("The sound is shorter than one packet, which is 30 ms."));
    return m_packets;
}

std::vector<Packet> encode(std::span<const float> speech, const Codebooks &codebooks,
                           const std::function<bool(double)> &proceed)
{
    Encoder encoder(codebooks);
    std::vector<Packet> packets;
    for (size_t done = 0; done + packetSamples <= speech.size(); done += packetSamples) {
        if (proceed && !proceed(static_cast<double>(done) / static_cast<double>(speech.size())))
            return packets;
        packets.push_back(encoder.add(speech.subspan(done, packetSamples)).front());
    }
    encoder.finish();
    return packets;
}

} // namespace clwb::lpcnet
