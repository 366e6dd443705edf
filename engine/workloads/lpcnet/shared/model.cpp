// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/model.h"

#include "engine/base/inputerror.h"
#include "engine/workloads/lpcnet/shared/weightfile.h"

#include <QFloat16>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace clwb::lpcnet {
namespace {

constexpr qsizetype wordBytes = 4;
constexpr qsizetype binaryBytes = 11'007'356;
constexpr qsizetype indexListWords = 32'767;
constexpr float largestWeight = 60'000; ///< a 16-bit float holds little more
constexpr const char *blockWeightsName = "sparse_gru_a_recurrent_weights";
constexpr const char *indexListName = "sparse_gru_a_recurrent_weights_idx";

/// One array of a model file. The model keeps `destination.size()` of its words, from `skipped` on.
struct FileArray {
    const char *name;
    std::span<float> destination;
    qsizetype skipped = 0;
    qsizetype unusedWords = 0; ///< that follow it in the binary form, and that decoding does not need

    qsizetype words() const { return skipped + std::ssize(destination); }
};

/// In the order of the binary form, which ends with the index list.
std::vector<FileArray> arraysOf(Model &model, std::span<float> biasesB)
{
    constexpr qsizetype embedding = 128;
    constexpr qsizetype denseGruA = (2 + 3 * embedding + conditionSize + unitsA) * gatesA;
    return {
        {"gru_a_embed_sig_weights", model.signalToA},
        {"gru_a_embed_pred_weights", model.predictionToA},
        {"gru_a_embed_exc_weights", model.excitationToA},
        {"gru_a_dense_feature_bias", model.conditionToA.bias},
        {"gru_a_dense_feature_weights", model.conditionToA.weights},
        {"embed_pitch_weights", model.pitchEmbedding},
        {"feature_conv1_weights", model.convolution1.weights},
        {"feature_conv1_bias", model.convolution1.bias},
        {"feature_conv2_weights", model.convolution2.weights},
        {"feature_conv2_bias", model.convolution2.bias},
        {"feature_dense1_bias", model.dense1.bias},
        {"feature_dense1_weights", model.dense1.weights, 0, codeCount * embedding},
        {"feature_dense2_bias", model.dense2.bias},
        {"feature_dense2_weights", model.dense2.weights, 0, denseGruA},
        {"gru_b_bias", biasesB},
        {"gru_b_weights", model.inputToB.weights},
        {"gru_b_recurrent_weights", model.recurrentB.weights},
        {"dual_fc_bias", model.output.bias},
        {"dual_fc_weights", model.output.weights},
        {"dual_fc_factor", model.outputFactors},
        {"sparse_gru_a_bias", model.recurrentBiasA, gatesA},
        {"sparse_gru_a_recurrent_weights_diag", model.diagonalA},
        {blockWeightsName, model.blockWeights},
    };
}

/// The list has a record for each group of 16 gates: a count, then that many units.
void readIndexList(std::span<const float> list, Model &model)
{
    size_t position = 0;
    const auto next = [&](int largest) {
        if (position == list.size())
            throw InputError(Tr::tr("The index list of the sparse matrix ends too early."));
        const float value = list[position];
        if (value < 0 || value > static_cast<float>(largest) || value != std::floor(value)) {
            throw InputError(Tr::tr("Element %1 of the sparse matrix's index list is %2, but must be a whole number "
                                    "from 0 to %3.")
                                 .arg(position)
                                 .arg(value)
                                 .arg(largest));
        }
        ++position;
        return static_cast<int>(value);
    };
    int block = 0;
    for (int group = 0; group < blockGroups; ++group) {
        model.firstBlock[group] = block;
        model.endBlock[group] = block + next(unitsA);
        while (block < model.endBlock[group])
            model.blockInput[block++] = next(unitsA - 1);
    }
}

void readBinary(const QByteArray &bytes, const std::vector<FileArray> &arrays, Model &model)
{
    if (bytes.size() != binaryBytes)
        throw InputError(
            Tr::tr("A binary model takes %L1 bytes, but this file has %L2.").arg(binaryBytes).arg(bytes.size()));
    const char *next = bytes.constData();
    for (const FileArray &array : arrays) {
        qFromLittleEndian<float>(next + array.skipped * wordBytes, std::ssize(array.destination),
                                 array.destination.data());
        next += (array.words() + array.unusedWords) * wordBytes;
    }
    std::vector<float> indexList(indexListWords);
    for (qsizetype i = 0; i < indexListWords; ++i)
        indexList[i] = static_cast<float>(qFromLittleEndian<qint32>(next + i * wordBytes));
    readIndexList(indexList, model);
}

void readC(const CArrays &source, const std::vector<FileArray> &arrays, Model &model)
{
    readIndexList(source.numbers(indexListName), model);
    for (const FileArray &array : arrays) {
        const std::vector<float> numbers = source.numbers(array.name);
        // Older exports do not fill up the blocks, and all of them append a second bias to that of the condition.
        const bool isBlocks = array.destination.data() == model.blockWeights.data();
        const bool isDoubled = array.destination.data() == model.conditionToA.bias.data();
        const qsizetype needed = isBlocks ? model.endBlock.back() * blockSize : array.words();
        if (std::ssize(numbers) < needed || std::ssize(numbers) > (isDoubled ? 2 : 1) * array.words()) {
            throw InputError(Tr::tr("The array %1 has %L2 numbers where %L3 are expected.")
                                 .arg(QString::fromLatin1(array.name))
                                 .arg(numbers.size())
                                 .arg(needed));
        }
        std::copy(numbers.begin() + array.skipped, numbers.begin() + needed, array.destination.begin());
    }
}

} // namespace

void roundToHalves(Model &model)
{
    std::vector<qfloat16> halves;
    for (const std::span<float> weights : std::initializer_list<std::span<float>>{
             model.signalToA, model.predictionToA, model.excitationToA, model.blockWeights, model.inputToB.weights,
             model.recurrentB.weights, model.output.weights}) {
        halves.resize(weights.size());
        qFloatToFloat16(halves.data(), weights.data(), std::ssize(weights));
        qFloatFromFloat16(weights.data(), halves.data(), std::ssize(weights));
    }
}

std::unique_ptr<Model> parseModel(const QByteArray &bytes)
{
    auto model = std::make_unique<Model>();
    Floats<2 * gatesB> biasesB{};
    const std::vector<FileArray> arrays = arraysOf(*model, biasesB);
    if (isText(bytes))
        readC(CArrays(bytes), arrays, *model);
    else
        readBinary(bytes, arrays, *model);
    for (const FileArray &array : arrays)
        requireWithin(array.destination, largestWeight, QString::fromLatin1(array.name));

    std::copy_n(biasesB.begin(), gatesB, model->inputToB.bias.begin());
    std::copy_n(biasesB.begin() + gatesB, gatesB, model->recurrentB.bias.begin());
    return model;
}

std::unique_ptr<Model> loadModel(const QString &path)
{
    const QByteArray bytes = readWeightFile(path);
    return withPlace(path, [&] { return parseModel(bytes); });
}

} // namespace clwb::lpcnet
