// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/encoder.h"

#include "engine/base/inputerror.h"
#include "engine/model/datafiles/audio.h"
#include "engine/workloads/lpcnet/shared/analysis.h"
#include "engine/workloads/lpcnet/shared/quantiser.h"

#include <QtEndian>

#include <algorithm>

namespace clwb::lpcnet {

std::vector<float> readSpeech(const QString &path)
{
    constexpr float fullScale = 32768;
    std::vector<float> speech = toMono(readAudio(path), sampleRate);
    for (float &sample : speech) {
        if (!std::isfinite(sample))
            throw InputError(Tr::tr("%1 holds a sample that is not a finite number.").arg(path));
        sample = std::clamp(sample, -1.0F, 1.0F) * fullScale;
    }
    return speech;
}

std::vector<float> speechFromRawPcm(const QByteArray &bytes)
{
    if (bytes.startsWith("RIFF"))
        throw InputError(Tr::tr("This is a WAV file, not raw samples. Give its name in place of \"-\"."));
    if (bytes.size() % 2 != 0)
        throw InputError(Tr::tr("Raw samples take two bytes each, but the number of bytes is odd."));
    std::vector<float> speech(bytes.size() / 2);
    for (size_t n = 0; n < speech.size(); ++n)
        speech[n] = qFromLittleEndian<qint16>(bytes.constData() + 2 * n);
    return speech;
}

std::vector<Packet> encode(std::span<const float> speech, const Codebooks &codebooks,
                           const std::function<bool(double)> &proceed)
{
    const size_t count = speech.size() / packetSamples;
    if (count == 0)
        throw InputError(Tr::tr("The sound is shorter than one packet, which is 30 ms."));

    Analyser analyser;
    std::vector<Packet> packets;
    while (packets.size() < count && (!proceed || proceed(static_cast<double>(packets.size()) / count))) {
        const std::span samples = speech.subspan(packets.size() * packetSamples, packetSamples);
        packets.push_back(quantise(analyser.next(samples), codebooks));
        // The other frames are not sent, but the estimators follow the pitch through them.
        for (int frame = 1; frame < packetFrames; ++frame)
            analyser.next(samples.subspan(frame * frameSamples));
    }
    return packets;
}

} // namespace clwb::lpcnet
