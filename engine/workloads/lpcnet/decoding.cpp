// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/decoding.h"

#include "engine/analysis/summary.h"
#include "engine/analysis/units.h"
#include "engine/model/inputerror.h"
#include "engine/model/loadnews.h"
#include "engine/workloads/lpcnet/bundled.h"
#include "engine/workloads/lpcnet/synthesis.h"

#include <QElapsedTimer>

namespace clwb::lpcnet {

QStringList strategyNames()
{
    return {"device", "host"};
}

Strategy strategyNamed(const QString &name)
{
    const qsizetype index = strategyNames().indexOf(name);
    if (index < 0)
        throw InputError(Tr::tr("There is no strategy “%1”. There are: %2.").arg(name, strategyNames().join(", ")));
    return static_cast<Strategy>(index);
}

Decoding decodeOnDevice(Session &session, Job job, const DecodeJob &decode, const Control &control)
{
    Decoding decoding;
    if (job.experiment.workload != "lpcnet") {
        decoding.record.outcome = Outcome::badInput(Tr::tr("%1 is not an LPCNet experiment.").arg(job.experiment.path));
        return decoding;
    }
    job.settings = decode.toSettings();
    job.experiment.repeats = decode.repeats;

    const auto collect = [&](const Progress &progress) {
        const auto samples = unpackArray<qint16>(fromCbor<DecodeProgress>(progress.details).samples);
        decoding.samples.insert(decoding.samples.end(), samples.begin(), samples.end());
        const QCborValue load = progress.details.value(QString(loadSamplesKey));
        if (control.onProgress)
            control.onProgress({progress.done, progress.total, {{loadSamplesKey, load}}});
    };
    decoding.record = session.run(job, {control.stop, collect});
    if (decoding.samples.size() != decode.frames.size() / sizeof(Frame) * frameSamples)
        decoding.samples.clear();
    return decoding;
}

Decoding decodeOnHost(const Model &model, std::span<const Frame> frames, int streams, const Control &control)
{
    constexpr qint64 framesPerReport = 16;
    const qint64 total = std::ssize(frames) * qint64{streams};
    Decoding decoding;
    QElapsedTimer timer;
    timer.start();
    qint64 done = 0;
    for (int stream = 0; stream < streams; ++stream) {
        ReferenceDecoder decoder(model, frames);
        decoding.samples.clear();
        for (size_t frame = 0; frame < frames.size(); ++frame) {
            if (control.stop.stop_requested())
                return {.record = {.outcome = {Status::Cancelled}}};
            std::ranges::copy(decoder.nextFrame(), std::back_inserter(decoding.samples));
            if (++done % framesPerReport == 0 && control.onProgress)
                control.onProgress({static_cast<double>(done), static_cast<double>(total)});
        }
    }
    const DecodeResult result{static_cast<double>(total) * frameSamples / sampleRate, timer.nsecsElapsed()};
    decoding.record.details = toCbor(result).toMap();
    return decoding;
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

QString summarise(const Decoding &decoding)
{
    const DecodeResult result = decoding.result();
    if (result.decodeNs <= 0)
        return describeVerdict(decoding.record);
    const double factor = result.realtimeFactor();
    return Tr::tr("%1 · %L2 times real time (%L3 s of speech in %4 by the host's clock, one run)")
        .arg(describeVerdict(decoding.record))
        .arg(factor, 0, 'f', factor < 1 ? 3 : 1)
        .arg(result.audioSeconds, 0, 'f', 2)
        .arg(formatTime(static_cast<double>(result.decodeNs)));
}

} // namespace clwb::lpcnet
