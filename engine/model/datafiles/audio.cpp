// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datafiles/audio.h"

#include "engine/model/datafiles/formats.h"

#include <QFileInfo>
#include <QLocale>

#include <samplerate.h>
#include <sndfile.hh>

#include <cmath>
#include <numeric>

namespace clwb {
namespace {

constexpr qint64 maxSamples = maxDataFileBytes / sizeof(float);

constexpr sf_count_t blockFrames = 1 << 14;

/// `file` must outlive the result.
SndfileHandle openSound(QFile &file)
{
    const QString path = file.fileName();
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    SndfileHandle sound(file.handle(), false);
    if (sound.error() != SF_ERR_NO_ERROR)
        throw InputError(Tr::tr("Cannot read %1 as sound: %2").arg(path, QString::fromUtf8(sound.strError())));
    if (sound.frames() > maxSamples / sound.channels())
        throw InputError(
            Tr::tr("%1 holds more than the limit of %2 samples.").arg(path, QLocale().toString(maxSamples)));
    return sound;
}

MediaFormat mediaFormatOf(const SndfileHandle &sound)
{
    static const QMap<int, int> bits = {{SF_FORMAT_PCM_S8, 8},  {SF_FORMAT_PCM_U8, 8}, {SF_FORMAT_PCM_24, 24},
                                        {SF_FORMAT_PCM_32, 32}, {SF_FORMAT_FLOAT, 32}, {SF_FORMAT_DOUBLE, 64}};
    const int encoding = sound.format() & SF_FORMAT_SUBMASK;
    return {sound.channels(), bits.value(encoding, 16), encoding == SF_FORMAT_FLOAT || encoding == SF_FORMAT_DOUBLE};
}

/// What stands for a sample of 1 in this type. Integers have at least the scale of 16 bits, and the file's own if
/// they have room for it.
double fullScale(Scalar scalar, const MediaFormat &format)
{
    if (isFloating(scalar))
        return 1;
    return std::ldexp(1.0, (scalarSize(scalar) > 2 && !format.floatSound ? std::max(format.soundBits, 16) : 16) - 1);
}

/// libsndfile's container, or 0 for an ending that cannot be written.
int containerOf(const QString &path)
{
    static const QMap<QString, int> containers = {
        {"wav", SF_FORMAT_WAV}, {"flac", SF_FORMAT_FLAC}, {"aif", SF_FORMAT_AIFF}, {"aiff", SF_FORMAT_AIFF}};
    return containers.value(QFileInfo(path).suffix().toLower());
}

template <class T>
void writeSamples(SndfileHandle &sound, const QString &path, std::span<const T> samples)
{
    const auto count = static_cast<sf_count_t>(samples.size());
    if (sound.error() != SF_ERR_NO_ERROR || sound.write(samples.data(), count) != count)
        throw InputError(Tr::tr("Cannot write %1: %2").arg(path, QString::fromUtf8(sound.strError())));
}

/// Mixes the channels and converts the rate, a block at a time.
class MonoConverter
{
public:
    /// Throws if so many frames would give too long a result.
    MonoConverter(const Audio &form, int rate, qint64 frames)
        : m_channels(form.channels), m_ratio(static_cast<double>(rate) / form.rate)
    {
        if (form.rate == rate || frames == 0)
            return;
        if (src_is_valid_ratio(m_ratio) == 0)
            throw InputError(Tr::tr("Cannot convert sound from %1 Hz to %2 Hz.").arg(form.rate).arg(rate));
        if (lengthOf(frames) > maxSamples)
            throw InputError(
                Tr::tr("At %1 Hz, the sound has more than the limit of %L2 samples.").arg(rate).arg(maxSamples));
        int error = 0;
        m_state.reset(src_new(SRC_SINC_MEDIUM_QUALITY, 1, &error));
        require(error);
    }

    std::vector<float> convert(std::span<const float> samples, bool isLast)
    {
        std::vector<float> mono(samples.size() / m_channels);
        for (size_t frame = 0; frame < mono.size(); ++frame) {
            const float *first = &samples[frame * m_channels];
            mono[frame] = std::accumulate(first, first + m_channels, 0.0F) / static_cast<float>(m_channels);
        }
        if (!m_state)
            return mono;

        // The filter holds some samples back until the end. Where it then gives one too few, that is silence.
        m_taken += std::ssize(mono);
        std::vector<float> converted(lengthOf(m_taken) - m_given);
        const auto frames = static_cast<long>(mono.size());
        mono.push_back(0); // The library takes no null pointer, even for no samples.
        SRC_DATA job{.data_in = mono.data(),
                     .data_out = converted.data(),
                     .input_frames = frames,
                     .output_frames = static_cast<long>(converted.size()),
                     .end_of_input = isLast ? 1 : 0,
                     .src_ratio = m_ratio};
        if (!converted.empty())
            require(src_process(m_state.get(), &job));
        if (!isLast)
            converted.resize(job.output_frames_gen);
        m_given += std::ssize(converted);
        return converted;
    }

private:
    qint64 lengthOf(qint64 frames) const
    {
        return static_cast<qint64>(std::ceil(static_cast<double>(frames) * m_ratio));
    }

    static void require(int error)
    {
        if (error != 0)
            throw InputError(Tr::tr("Cannot convert the sound's rate: %1").arg(QString::fromUtf8(src_strerror(error))));
    }

    int m_channels;
    double m_ratio;
    std::unique_ptr<SRC_STATE, decltype(&src_delete)> m_state{nullptr, src_delete};
    qint64 m_taken = 0;
    qint64 m_given = 0;
};

} // namespace

Audio readAudio(const QString &path)
{
    QFile file(path);
    SndfileHandle sound = openSound(file);
    Audio audio{sound.samplerate(), sound.channels(), std::vector<float>(sound.frames() * sound.channels())};
    audio.samples.resize(sound.readf(audio.samples.data(), sound.frames()) * audio.channels);
    return audio;
}

std::vector<float> toMono(const Audio &audio, int rate)
{
    return MonoConverter(audio, rate, std::ssize(audio.samples) / audio.channels).convert(audio.samples, true);
}

void readMono(const QString &path, int rate, const std::function<bool(std::span<float>, double)> &take)
{
    QFile file(path);
    SndfileHandle sound = openSound(file);
    MonoConverter converter({sound.samplerate(), sound.channels()}, rate, sound.frames());
    std::vector<float> block(blockFrames * sound.channels());
    for (sf_count_t done = 0, frames = blockFrames; frames == blockFrames;) {
        done += frames = sound.readf(block.data(), blockFrames);
        std::vector<float> mono =
            converter.convert(std::span(block).first(frames * sound.channels()), frames < blockFrames);
        if (!take(mono, static_cast<double>(done) / static_cast<double>(std::max<sf_count_t>(sound.frames(), 1))))
            return;
    }
}

void writeWav(const QString &path, std::span<const qint16> samples, int rate, const FileKind &kind)
{
    writeWavWith(path, [&](const TakeSamples &take) { take(samples); }, rate, kind);
}

void writeWavWith(const QString &path, const std::function<void(const TakeSamples &)> &produce, int rate,
                  const FileKind &kind)
{
    writeOutputWith(path, kind, [&](QFileDevice &file) {
        SndfileHandle sound(file.handle(), false, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, rate);
        produce([&](std::span<const qint16> samples) { writeSamples(sound, path, samples); });
        return true;
    });
}

BufferData readSound(const QString &path, const DataType &type)
{
    QFile file(path);
    SndfileHandle sound = openSound(file);
    return withPlace(path, [&] {
        // The header's length may be untrue, so memory is taken only for what is there.
        std::vector<double> samples;
        std::vector<double> block(blockFrames * sound.channels());
        while (const sf_count_t frames = sound.readf(block.data(), blockFrames))
            samples.insert(samples.end(), block.begin(), block.begin() + frames * sound.channels());
        BufferData data = BufferData::forNumbers(type, std::ssize(samples));
        data.format = "sound";
        data.shape.sampleRate = sound.samplerate();
        data.shape.media = mediaFormatOf(sound);
        for (qint64 index = 0; index < data.numberCount(); ++index) {
            const Scalar scalar = type.components[index % type.components.size()].scalar;
            const double scale = fullScale(scalar, data.shape.media);
            data.setNumber(index, isFloating(scalar)
                                      ? samples[index]
                                      : std::clamp(std::round(samples[index] * scale), -scale, scale - 1));
        }
        return data;
    });
}

FileKind soundFiles(const QString &path)
{
    if (containerOf(path) == 0)
        throw InputError(Tr::tr("%1: Sound can be saved as .wav, .flac or .aiff.").arg(path));
    return filesMatching(R"(\A(RIFF....WAVE|fLaC|FORM....AIF))");
}

qint64 writeSound(const QString &path, const BufferData &data)
{

    const MediaFormat &format = data.shape.media;
    const QList<Component> &components = data.shape.type.components;
    const int container = containerOf(path);
    const bool floating = format.floatSound && container != SF_FORMAT_FLAC;
    const int bits = std::min(format.soundBits > 0 ? format.soundBits : 16, container == SF_FORMAT_FLAC ? 24 : 64);
    const int encoding =
        floating ? (bits == 64 ? SF_FORMAT_DOUBLE : SF_FORMAT_FLOAT)
        : bits == 8 && container == SF_FORMAT_WAV
            ? SF_FORMAT_PCM_U8
            : std::array{SF_FORMAT_PCM_S8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24, SF_FORMAT_PCM_32}.at(bits / 8 - 1);
    const int channels = format.channels > 0 ? format.channels : static_cast<int>(components.size());
    const double levels = floating ? 1 : std::ldexp(1.0, bits - 1);
    qint64 clipped = 0;
    writeOutputWith(path, soundFiles(path), [&](QFileDevice &file) {
        SndfileHandle sound(file.handle(), false, SFM_WRITE, container | encoding, channels, data.shape.sampleRate);
        // libsndfile scales by one level less when it writes than when it reads, so the levels are made here.
        sound.command(SFC_SET_NORM_DOUBLE, nullptr, SF_FALSE);
        std::vector<double> block;
        for (qint64 index = 0; index < data.numberCount(); ++index) {
            const double sample =
                toDouble(data.number(index)) / fullScale(components[index % components.size()].scalar, format);
            clipped += !floating && !(std::abs(sample) <= 1) ? 1 : 0;
            block.push_back(floating             ? sample
                            : std::isnan(sample) ? 0
                                                 : std::clamp(std::round(sample * levels), -levels, levels - 1));
            if (std::ssize(block) == blockFrames * channels || index + 1 == data.numberCount())
                writeSamples<double>(sound, path, std::exchange(block, {}));
        }
        return true;
    });
    return clipped;
}

} // namespace clwb
