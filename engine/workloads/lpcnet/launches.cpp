// SPDX-License-Identifier: GPL-3.0-or-later
// What Check runs of LPCNet: the portable kernels on the first packet of two streams, as the host driver launches them.

#include "engine/tools/check/instrumentedrun.h"
#include "engine/workloads/lpcnet/shared/bitstream.h"
#include "engine/workloads/lpcnet/shared/bundled.h"
#include "engine/workloads/lpcnet/shared/encoder.h"
#include "engine/workloads/lpcnet/shared/job.h"
#include "engine/workloads/lpcnet/shared/networks.h"
#include "engine/workloads/lpcnet/shared/stream.h"

namespace clwb::lpcnet {

const WorkloadLaunches checkedLaunches("lpcnet", "-DPORTABLE", [](Experiment &experiment, const BuildResult &build) {
    constexpr qint64 streams = 2;
    constexpr qint64 frames = 4;
    const std::unique_ptr<Model> model = loadModel(bundledModel());
    const Codebooks codebooks = loadCodebooks(bundledCodebooks());
    std::vector<float> speech = readSpeech(bundledClip());
    speech.resize(sampleRate);
    const std::vector<Frame> input =
        Stream(writeBitstream(encode(speech, codebooks)), codebooks).frames(-pastFrames, frames);
    QMap<QString, QByteArray> contents = {
        {"model", packArray(std::span<const Model>(model.get(), 1))},
        {"frames", packArray<Frame>(input).repeated(streams)},
        {"conditionings", QByteArray(streams * frames * sizeof(Conditioning), '\0')},
        {"states", QByteArray(streams * streamStateBytes, '\0')},
        {"samples", QByteArray(streams * frames * frameSamples * sizeof(qint16), '\0')},
        {"excitations", QByteArray(streams * frames * frameSamples, '\0')},
        {"traces", QByteArray(frames * frameSamples * sizeof(SampleTrace), '\0')}};
    const QStringList values = {"model",         "frames", "0",       QString::number(frames),
                                "conditionings", "states", "samples", "excitations",
                                "traces",        "1",      "0"};
    for (const auto &[name, groups] :
         {std::pair(QString("condition_frames"), streams * frames), std::pair(QString("synthesise"), streams)}) {
        const KernelInfo kernel = build.kernel(name) ? *build.kernel(name) : KernelInfo{name};
        const qint64 size = kernel.requiredGroupSize.value(0, 1);
        Step step{kernel.name, QString::number(groups * size), QString::number(size)};
        for (qsizetype index = 0; index < std::min(values.size(), kernel.arguments.size()); ++index) {
            step.arguments[kernel.arguments[index].name] = values[index];
            const qint64 each = std::max<qint64>(kernel.arguments[index].type.size, 1);
            if (contents.contains(values[index]))
                experiment.buffers[values[index]] =
                    QString("%1:zero").arg((contents[values[index]].size() + each - 1) / each);
        }
        experiment.steps.append(step);
    }
    return contents;
});

} // namespace clwb::lpcnet
