// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/format.h"

#include <QByteArray>

#include <memory>

namespace clwb::lpcnet {

constexpr int codeCount = 256;
constexpr int pitchRows = 256;
constexpr int pitchEmbeddingSize = 64;
/// The cepstrum, 18 unused places, pitch and gain, then the pitch embedding.
constexpr int frameInputSize = 2 * bandCount + 2 + pitchEmbeddingSize;
constexpr int convolutionTaps = 3;
constexpr int conditionSize = 128;
constexpr int unitsA = 384;
constexpr int unitsB = 16;
/// A GRU has three gates a unit, stored in the order update, reset, candidate.
constexpr int gatesA = 3 * unitsA;
constexpr int gatesB = 3 * unitsB;
constexpr int blockSize = 16;
constexpr int blockGroups = gatesA / blockSize;
constexpr int maxBlocks = blockGroups * unitsA;

template <int Size>
using Floats = std::array<float, Size>;

/// output = bias + input * weights, with the weights stored [input][output].
template <int Inputs, int Outputs>
struct Layer {
    Floats<Outputs> bias;
    Floats<Inputs * Outputs> weights;
};

/// The weights of both networks. It goes to the device as it is: the kernels declare the same layout.
struct alignas(64) Model {
    Floats<pitchRows * pitchEmbeddingSize> pitchEmbedding;
    Layer<convolutionTaps * frameInputSize, conditionSize> convolution1;
    Layer<convolutionTaps * conditionSize, conditionSize> convolution2;
    Layer<conditionSize, conditionSize> dense1;
    Layer<conditionSize, conditionSize> dense2;
    Layer<conditionSize, gatesA> conditionToA;

    // What each of the three input codes adds to the gates of GRU A.
    Floats<codeCount * gatesA> signalToA;
    Floats<codeCount * gatesA> predictionToA;
    Floats<codeCount * gatesA> excitationToA;
    Floats<gatesA> recurrentBiasA;
    Floats<gatesA> diagonalA;
    Layer<unitsA + conditionSize, gatesB> inputToB;
    Layer<unitsB, gatesB> recurrentB;
    Layer<unitsB, 2 * codeCount> output;
    Floats<2 * codeCount> outputFactors;

    // The rest of GRU A's recurrent matrix, in blocks of 16 consecutive gates that one unit feeds.
    Floats<maxBlocks * blockSize> blockWeights;
    std::array<int, maxBlocks> blockInput;
    std::array<int, blockGroups> firstBlock;
    std::array<int, blockGroups> endBlock;
};

/// Rounds the sample network's matrices and tables to what 16-bit floats hold.
void roundToHalves(Model &model);

/// Both take FreeDV's binary form or its generated C, and throw InputError. A file may also be gzip.
std::unique_ptr<Model> parseModel(const QByteArray &bytes);
std::unique_ptr<Model> loadModel(const QString &path);

} // namespace clwb::lpcnet
