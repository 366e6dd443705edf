// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/decoding.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/modes.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"
#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/bundled.h"
#include "engine/workloads/lpcnet/shared/encoder.h"
#include "engine/workloads/lpcnet/shared/quantiser.h"
#include "engine/workloads/lpcnet/shared/stream.h"
#include "engine/workloads/lpcnet/shared/synthesis.h"

#include <QElapsedTimer>

namespace clwb::lpcnet {
namespace {

struct WrongCodebooks {
    QString file;
    CLWB_FINDING("lpcnet-wrong-codebooks", Error, file)
    CLWB_WORDING(Findings::tr("With these codebooks the spectra of {file} change randomly, so it would decode to "
                              "noise. It was most likely made with other codebooks."),
                 Findings::tr("Choose the codebooks that encoded it (--codebooks). For a stream from FreeDV, they are "
                              "in its 4stage_direct_split_vq.c. You can also have it decoded anyway (--force)."))
};

/// Running the experiment decodes a second of the bundled clip.
const WorkloadCheck selfCheck("lpcnet", [] {
    // Kept, because the kernels may be run again at every pause in typing.
    static const Payload settings = [] {
        const Codebooks codebooks = loadCodebooks(bundledCodebooks());
        std::vector<float> speech = readSpeech(bundledClip());
        speech.resize(sampleRate);
        DecodeJob job = makeJob(*loadModel(bundledModel()), codebooks, {writeBitstream(encode(speech, codebooks))});
        job.repeats = 3;
        return job;
    }();
    return settings;
});

RunRecord decodeOnHost(const DecodeJob &task, const SoundSink &sink, const Control &control)
{
    constexpr qint64 framesPerReport = 16;
    const auto model = unpackModel(task.model);
    const Codebooks codebooks = parseCodebooks(task.codebooks);
    const auto total = static_cast<double>(task.frameCount());
    Networks networks(*model);
    QElapsedTimer timer;
    timer.start();
    qint64 done = 0;
    for (qint64 index = 0; index < task.streamCount(); ++index) {
        const auto input = static_cast<int>(index / task.copies);
        const Stream stream(task.inputs[input], codebooks);
        Voice voice;
        for (qsizetype frame = 0; frame < stream.frameCount(); ++frame) {
            if (control.stop.stop_requested())
                return {.outcome = {Status::Cancelled}};
            const Speech speech =
                voice.speak(networks, stream.frames(std::max<qsizetype>(frame - pastFrames, 0), frame + 1));
            if (index % task.copies == 0)
                sink({input, frame * frameSamples, packArray<qint16>(speech.samples)});
            if (++done % framesPerReport == 0 && control.onProgress)
                control.onProgress({static_cast<double>(done), total});
        }
    }
    return {.results = DecodeResult{total * frameSamples / sampleRate, timer.nsecsElapsed()}};
}

bool fits(const Sound &sound, const QList<QByteArray> &inputs)
{
    const qint64 room = sampleCountOf(inputs.value(sound.input)) - sound.samples.size() / qint64{sizeof(qint16)};
    return sound.input >= 0 && sound.input < inputs.size() && sound.firstSample >= 0 && sound.firstSample <= room;
}

} // namespace

RunRecord decode(Session &session, Job job, DecodeJob task, const SoundSink &sink, const Control &control)
{
    const auto refuse = [](const QString &why) { return RunRecord{.outcome = Outcome::badInput(why)}; };
    if (task.streamCount() > maxStreams)
        return refuse(Tr::tr("%L1 streams are more than the limit of %L2.").arg(task.streamCount()).arg(maxStreams));
    if (task.strategy == Strategy::Host)
        return decodeOnHost(task, sink, control);
    if (job.experiment.workload != "lpcnet")
        return refuse(Tr::tr("%1 is not an LPCNet experiment.").arg(job.experiment.path));
    if (const auto svm = svmOf(job.device))
        task.memory = *svm;
    else if (task.strategy == Strategy::Svm)
        return refuse(Tr::tr("%1 has no shared virtual memory.").arg(job.device.name));
    job.settings = task;
    job.experiment.repeats = task.repeats;

    const auto pass = [&](const Progress &progress) {
        for (const Sound &sound : progress.news.as<DecodeProgress>().sounds) {
            if (fits(sound, task.inputs))
                sink(sound);
        }

        if (control.onProgress)
            control.onProgress({progress.done, progress.total, {}, progress.load});
    };
    return session.run(job, {control.stop, pass});
}

Decoding decode(Session &session, const Job &job, const DecodeJob &task, const Control &control)
{
    Decoding decoding{std::vector<qint16>(sampleCountOf(task.inputs.value(0)))};
    const auto keep = [&](const Sound &sound) {
        if (sound.input == 0)
            std::ranges::copy(unpackArray<qint16>(sound.samples), decoding.samples.begin() + sound.firstSample);
    };
    decoding.record = decode(session, job, task, keep, control);
    if (decoding.result().decodeNs <= 0)
        decoding.samples.clear();
    return decoding;
}

std::optional<MemoryMode> svmOf(const Device &device)
{
    for (const MemoryMode mode : {MemoryMode::SvmFine, MemoryMode::SvmCoarse}) {
        if (memoryModesOf(device).contains(memoryModeNames()[static_cast<int>(mode)]))
            return mode;
    }
    return {};
}

int usualCopies(Strategy strategy, const Device &device)
{
    if (strategy != Strategy::Streams)
        return 1;
    const qint64 filling = streamsPerComputeUnit * device.number("CL_DEVICE_MAX_COMPUTE_UNITS");
    return static_cast<int>(std::clamp<qint64>(filling, 1, maxStreams));
}

QString describeCodebooks(const QString &path)
{
    if (path == bundledCodebooks())
        return Tr::tr("Codebooks: the bundled ones, which are not FreeDV's.");
    return Tr::tr("Codebooks: %1").arg(path);
}

QString describeModel(const QString &path)
{
    return path == bundledModel() ? Tr::tr("Model: the bundled one.") : Tr::tr("Model: %1").arg(path);
}

QString formatFactor(double realtimeFactor)
{
    return QLocale().toString(realtimeFactor, 'f', realtimeFactor < 1 ? 3 : realtimeFactor < 100 ? 1 : 0);
}

QString summarise(const RunRecord &record)
{
    const auto result = record.results.as<DecodeResult>();
    if (result.decodeNs <= 0)
        return describeVerdict(record);
    return Tr::tr("%1 · %2 times real time (%L3 s of speech in %4 by the host's clock, one run)")
        .arg(describeVerdict(record), formatFactor(result.realtimeFactor()))
        .arg(result.audioSeconds, 0, 'f', 2)
        .arg(formatTime(static_cast<double>(result.decodeNs)));
}

std::optional<Finding> checkCodebooks(const QString &name, const QByteArray &bits, const Codebooks &codebooks)
{
    if (!jumpsAtRandom(readBitstream(bits), codebooks))
        return std::nullopt;
    return WrongCodebooks{name};
}

} // namespace clwb::lpcnet
