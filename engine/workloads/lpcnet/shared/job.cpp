// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/job.h"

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

} // namespace clwb::lpcnet
