// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/arrangement.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace clwb::lpcnet {
namespace {

constexpr int stateBytes = 16;

/// Where a tensor core expects a weight. Its rows r and r + 8 go to one lane, so they get neighbouring outputs.
int placeInTile(int output, int input)
{
    const int lane = output / 2 * 4 + input % 8 / 2;
    return 8 * lane + input / 8 * 4 + output % 2 * 2 + input % 2;
}

template <int Inputs, int Outputs>
Arrangement::Tile tileOf(const Layer<Inputs, Outputs> &layer, int firstOutput, int firstInput)
{
    Arrangement::Tile tile;
    for (int output = 0; output < 16; ++output) {
        for (int input = 0; input < 16; ++input)
            tile[placeInTile(output, input)] =
                qfloat16(layer.weights[(firstInput + input) * Outputs + firstOutput + output]);
    }
    return tile;
}

/// The device reads the states of eight blocks at once, and takes a turn for each that lies in the same banks of local
/// memory as another. So blocks of the same banks are dealt out to different eights.
void fillBundles(const Model &model, int firstBlock, int endBlock, std::span<Arrangement::Bundle> bundles)
{
    std::vector<int> blocks(endBlock - firstBlock);
    std::iota(blocks.begin(), blocks.end(), firstBlock);
    std::ranges::stable_sort(blocks, {}, [&](int block) { return model.blockInput[block] % 8; });
    const size_t eights = 4 * bundles.size();
    for (size_t index = 0; index < blocks.size(); ++index) {
        Arrangement::Bundle &bundle = bundles[index % eights / 4];
        const int start = static_cast<int>(index % 4) * 8;
        const int place = start + static_cast<int>(index / eights);
        // Places that stay unused read the same state again, which costs nothing.
        std::fill(&bundle.offsets[place], &bundle.offsets[start] + 8, stateBytes * model.blockInput[blocks[index]]);
        for (int output = 0; output < blockSize; ++output) {
            bundle.tiles[place / 16][placeInTile(output, place % 16)] =
                qfloat16(model.blockWeights[blocks[index] * blockSize + output]);
        }
    }
}

void arrangeBlocks(const Model &model, Arrangement &arrangement)
{
    constexpr int bundleBlocks = Arrangement::bundleBlocks;
    constexpr int groupsPerWarp = 6;
    int loose = 0;
    for (int index = 0; index < blockGroups; ++index) {
        const int units = index / 3;
        const int gate = index % 3;
        const int group = gate * Arrangement::groupsPerGate + units;
        const auto held = std::span(arrangement.held[units]).subspan(gate, gate < 2 ? 1 : Arrangement::heldBundles - 2);
        const int end = model.endBlock[group];
        const int firstLoose = std::min(model.firstBlock[group] + static_cast<int>(held.size()) * bundleBlocks, end);
        const int looseBundles = (end - firstLoose + bundleBlocks - 1) / bundleBlocks;
        fillBundles(model, model.firstBlock[group], firstLoose, held);
        fillBundles(model, firstLoose, end, std::span(arrangement.loose).subspan(loose, looseBundles));
        std::fill_n(arrangement.looseGates.begin() + loose, looseBundles, index % groupsPerWarp);
        arrangement.firstLoose[index / groupsPerWarp + 1] = loose += looseBundles;
    }
}

/// As unit_of() in kernels/lpcnet/tiles.h.
void putInLaneOrder(std::span<const float> values, std::span<float> ordered)
{
    for (size_t place = 0; place < values.size(); ++place)
        ordered[place] = values[place / 32 * 32 + place % 4 / 2 * 16 + place % 32 / 4 * 2 + place % 2];
}

void arrangeTable(std::span<const float> table, std::array<Arrangement::TableRow, codeCount> &rows)
{
    for (size_t code = 0; code < rows.size(); ++code) {
        Floats<gatesA> row;
        putInLaneOrder(table.subspan(code * gatesA, gatesA), row);
        qFloatToFloat16(rows[code].data(), row.data(), gatesA);
    }
}

} // namespace

std::unique_ptr<Arrangement> arrange(const Model &model)
{
    auto arrangement = std::make_unique<Arrangement>();
    arrangeBlocks(model, *arrangement);
    arrangeTable(model.signalToA, arrangement->tables[0]);
    arrangeTable(model.predictionToA, arrangement->tables[1]);
    arrangeTable(model.excitationToA, arrangement->tables[2]);
    putInLaneOrder(model.diagonalA, arrangement->diagonal);
    putInLaneOrder(std::span(model.recurrentBiasA).last(unitsA), arrangement->candidateBias);
    putInLaneOrder(model.output.bias, arrangement->outputBias);
    putInLaneOrder(model.outputFactors, arrangement->outputFactors);
    for (int gate = 0; gate < 3; ++gate) {
        arrangement->recurrentB[gate] = tileOf(model.recurrentB, gate * unitsB, 0);
        for (int tile = 0; tile < unitsA / 16; ++tile)
            arrangement->toB[tile / 2][gate][tile % 2] = tileOf(model.inputToB, gate * unitsB, 16 * tile);
    }
    for (int tile = 0; tile < std::ssize(arrangement->output); ++tile)
        arrangement->output[tile] = tileOf(model.output, 16 * tile, 0);
    return arrangement;
}

} // namespace clwb::lpcnet
