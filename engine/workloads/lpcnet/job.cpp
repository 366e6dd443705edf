// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/job.h"

#include "engine/workloads/lpcnet/bitstream.h"
#include "engine/workloads/lpcnet/bundled.h"
#include "engine/workloads/lpcnet/encoder.h"

namespace clwb::lpcnet {

qint64 DecodeJob::frameCount() const
{
    qint64 samples = 0;
    for (const QByteArray &bits : inputs)
        samples += sampleCountOf(bits);
    return samples / frameSamples * copies;
}

DecodeJob makeJob(const Model &model, const Codebooks &codebooks, const QList<QByteArray> &inputs)
{
    return {packArray<Model>({&model, 1}), codebooks.toBytes(), inputs};
}

std::unique_ptr<Model> unpackModel(const QByteArray &bytes)
{
    if (bytes.size() != sizeof(Model))
        throw std::runtime_error("malformed LPCNet model");
    auto model = std::make_unique<Model>();
    std::ranges::copy(bytes, reinterpret_cast<char *>(model.get()));
    return model;
}

QCborMap checkSettings()
{
    // Kept, because the kernels may be run again at every pause in typing.
    static const QCborMap settings = [] {
        const Codebooks codebooks = loadCodebooks(bundledCodebooks());
        std::vector<float> speech = readSpeech(bundledClip());
        speech.resize(sampleRate);
        DecodeJob job = makeJob(*loadModel(bundledModel()), codebooks, {writeBitstream(encode(speech, codebooks))});
        job.repeats = 3;
        return job.toSettings();
    }();
    return settings;
}

} // namespace clwb::lpcnet
