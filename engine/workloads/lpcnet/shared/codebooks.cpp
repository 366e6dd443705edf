// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/codebooks.h"

#include "engine/base/inputerror.h"
#include "engine/workloads/lpcnet/shared/weightfile.h"

#include <QtEndian>

#include <algorithm>

namespace clwb::lpcnet {
namespace {

constexpr qsizetype stageValues = codebookEntries * bandCount;
constexpr qsizetype allValues = codebookStages * stageValues;
constexpr qsizetype rawBytes = allValues * sizeof(float);
constexpr float loudestLevelDb = 300;

std::vector<float> valuesOfRaw(const QByteArray &bytes)
{
    if (bytes.size() != rawBytes) {
        throw InputError(
            Tr::tr("Codebooks take %L1 bytes (4 stages of 2048 entries of 18 floats), but this file has %L2.")
                .arg(rawBytes)
                .arg(bytes.size()));
    }
    std::vector<float> values(allValues);
    qFromLittleEndian<float>(bytes.constData(), allValues, values.data());
    return values;
}

/// FreeDV defines NAME_m, the number of entries in each stage, and NAME_vq, in which a stage has room for 4096.
std::vector<float> valuesOfC(const CArrays &arrays)
{
    const QList<QByteArray> names = arrays.names();
    const auto name = std::ranges::find_if(names, [](const QByteArray &each) { return each.endsWith("_vq"); });
    if (name == names.end())
        throw InputError(Tr::tr("This is text, but it defines no array of codebooks such as direct_split_vq."));
    if (*name == "pred_vq") {
        throw InputError(Tr::tr("These are the codebooks of FreeDV's predictive quantiser, which is not supported. "
                                "Use 4stage_direct_split_vq.c, and streams made by \"lpcnet_enc -s\"."));
    }

    std::vector<float> sizes = arrays.numbers(name->chopped(2) + 'm');
    std::erase(sizes, 0.0F);
    if (sizes != std::vector<float>(codebookStages, codebookEntries))
        throw InputError(Tr::tr("The codebooks must have 4 stages of 2048 entries."));

    constexpr qsizetype stride = 2 * stageValues;
    constexpr qsizetype needed = (codebookStages - 1) * stride + stageValues;
    const std::vector<float> padded = arrays.numbers(*name);
    if (std::ssize(padded) < needed) {
        throw InputError(Tr::tr("The array %1 has %L2 numbers, but needs at least %L3.")
                             .arg(QString::fromLatin1(*name))
                             .arg(padded.size())
                             .arg(needed));
    }
    std::vector<float> values(allValues);
    for (int stage = 0; stage < codebookStages; ++stage)
        std::copy_n(&padded[stage * stride], stageValues, &values[stage * stageValues]);
    return values;
}

} // namespace

QByteArray Codebooks::toBytes() const
{
    QByteArray bytes(rawBytes, Qt::Uninitialized);
    qToLittleEndian<float>(entries.data(), allValues, bytes.data());
    return bytes;
}

Codebooks parseCodebooks(const QByteArray &bytes)
{
    const bool isC = bytes.size() != rawBytes && isText(bytes);
    const std::vector<float> values = isC ? valuesOfC(CArrays(bytes)) : valuesOfRaw(bytes);
    requireWithin(values, loudestLevelDb, Tr::tr("the codebooks"));
    Codebooks codebooks;
    for (size_t entry = 0; entry < codebooks.entries.size(); ++entry)
        std::copy_n(&values[entry * bandCount], bandCount, codebooks.entries[entry].begin());
    return codebooks;
}

Codebooks loadCodebooks(const QString &path)
{
    const QByteArray bytes = readWeightFile(path);
    return withPlace(path, [&] { return parseCodebooks(bytes); });
}

} // namespace clwb::lpcnet
