// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/data/audio.h"

#include "engine/data/files.h"

#include <QFile>
#include <QLocale>

#include <samplerate.h>
#include <sndfile.hh>

#include <cmath>
#include <numeric>

namespace clwb {
namespace {

constexpr qint64 maxSamples = maxDataFileBytes / sizeof(float);

} // namespace

Audio readAudio(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    SndfileHandle sound(file.handle(), false);
    if (sound.error() != SF_ERR_NO_ERROR)
        throw InputError(Tr::tr("Cannot read %1 as sound: %2").arg(path, QString::fromUtf8(sound.strError())));
    if (sound.frames() > maxSamples / sound.channels())
        throw InputError(
            Tr::tr("%1 holds more than the limit of %2 samples.").arg(path, QLocale().toString(maxSamples)));

    Audio audio{sound.samplerate(), sound.channels(), std::vector<float>(sound.frames() * sound.channels())};
    audio.samples.resize(sound.readf(audio.samples.data(), sound.frames()) * audio.channels);
    return audio;
}

std::vector<float> toMono(const Audio &audio, int rate)
{
    std::vector<float> mono(audio.samples.size() / audio.channels);
    for (size_t frame = 0; frame < mono.size(); ++frame) {
        const float *first = &audio.samples[frame * audio.channels];
        mono[frame] = std::accumulate(first, first + audio.channels, 0.0F) / static_cast<float>(audio.channels);
    }
    if (audio.rate == rate || mono.empty())
        return mono;

    const double ratio = static_cast<double>(rate) / audio.rate;
    if (src_is_valid_ratio(ratio) == 0)
        throw InputError(Tr::tr("Cannot convert sound from %1 Hz to %2 Hz.").arg(audio.rate).arg(rate));
    const auto length = static_cast<qint64>(std::ceil(static_cast<double>(mono.size()) * ratio));
    if (length > maxSamples)
        throw InputError(
            Tr::tr("At %1 Hz, the sound has more than the limit of %L2 samples.").arg(rate).arg(maxSamples));
    std::vector<float> converted(length);
    SRC_DATA job{.data_in = mono.data(),
                 .data_out = converted.data(),
                 .input_frames = static_cast<long>(mono.size()),
                 .output_frames = static_cast<long>(converted.size()),
                 .src_ratio = ratio};
    if (const int error = src_simple(&job, SRC_SINC_MEDIUM_QUALITY, 1))
        throw InputError(Tr::tr("Cannot convert the sound's rate: %1").arg(QString::fromUtf8(src_strerror(error))));
    return converted;
}

void writeWav(const QString &path, std::span<const qint16> samples, int rate, int channels)
{
    writeWavWith(path, [&](const TakeSamples &take) { take(samples); }, rate, channels);
}

void writeWavWith(const QString &path, const std::function<void(const TakeSamples &)> &produce, int rate, int channels)
{
    writeFileWith(path, [&](QFileDevice &file) {
        SndfileHandle sound(file.handle(), false, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, channels, rate);
        produce([&](std::span<const qint16> samples) {
            const auto count = static_cast<sf_count_t>(samples.size());
            if (sound.error() != SF_ERR_NO_ERROR || sound.write(samples.data(), count) != count)
                throw InputError(Tr::tr("Cannot write %1: %2").arg(path, QString::fromUtf8(sound.strError())));
        });
        return true;
    });
}

} // namespace clwb
