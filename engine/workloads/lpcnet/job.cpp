// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/job.h"

#include "engine/workloads/lpcnet/bundled.h"
#include "engine/workloads/lpcnet/encoder.h"
#include "engine/workloads/lpcnet/quantiser.h"

namespace clwb::lpcnet {

DecodeJob makeJob(const Model &model, std::span<const Frame> frames, int streams)
{
    return {packArray<Model>({&model, 1}), packArray(frames), streams};
}

QCborMap checkSettings()
{
    // Kept, because the kernels may be run again at every pause in typing.
    static const QCborMap settings = [] {
        const Codebooks codebooks = loadCodebooks(bundledCodebooks());
        std::vector<float> speech = readSpeech(bundledClip());
        speech.resize(sampleRate);
        DecodeJob job = makeJob(*loadModel(bundledModel()), dequantise(encode(speech, codebooks), codebooks));
        job.repeats = 3;
        return job.toSettings();
    }();
    return settings;
}

} // namespace clwb::lpcnet
