// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/arrangement.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

namespace clwb::lpcnet {
namespace {

constexpr int warps = unitsA / warpLanes;
constexpr int groupsPerGate = unitsA / blockSize;

/// Of each gate in a warp.
constexpr std::array<int, 3> usualRows = {4, 4, 11};
constexpr int warpRows = usualRows[0] + usualRows[1] + usualRows[2];

using PieceCounts = std::array<int, blockGroups>;

/// Beyond the usual ones. Two neighbouring groups share their rows.
int moreRowsOf(const PieceCounts &counts, int evenGroup)
{
    return std::max(std::max(counts[evenGroup], counts[evenGroup + 1]) - usualRows[evenGroup / groupsPerGate], 0);
}

/// As many as each group needs. While there are too few work-items or rows, the largest gives one up.
PieceCounts countPieces(const Model &model)
{
    PieceCounts counts;
    for (int group = 0; group < blockGroups; ++group)
        counts[group] = (model.endBlock[group] - model.firstBlock[group] + pieceBlocks - 1) / pieceBlocks;
    const auto fits = [&] {
        int rows = warps * warpRows;
        for (int group = 0; group < blockGroups; group += 2)
            rows += moreRowsOf(counts, group);
        return rows <= pieceRows && std::reduce(counts.begin(), counts.end()) <= unitsA;
    };
    while (!fits())
        --*std::ranges::max_element(counts);
    return counts;
}

/// Hands out the pieces in turn. The lanes of a warp read their inputs together, and two different ones in the same
/// bank of local memory take two turns, so each lane picks its blocks to avoid that.
class Dealer
{
public:
    Dealer(const Model &model, Arrangement &arrangement) : m_model(model), m_arrangement(arrangement) {}

    void deal(int group, int count, int firstRow, int firstMoreRow)
    {
        const int first = m_model.firstBlock[group];
        const int firstLoose = std::min(first + count * pieceBlocks, m_model.endBlock[group]);
        const int loose = m_model.endBlock[group] - firstLoose;
        std::vector<int> blocks(firstLoose - first);
        std::iota(blocks.begin(), blocks.end(), first);
        for (int piece = 0; piece < count; ++piece, ++m_item) {
            if (m_item % warpLanes == 0)
                m_inputsInBank = {};
            for (int step = 0; step < pieceBlocks && !blocks.empty(); ++step) {
                const int block = takeBlock(blocks, m_inputsInBank[step]);
                m_arrangement.pieces[m_item][step] = static_cast<qint16>(block);
                m_arrangement.pieceInputs[step / 4][m_item][step % 4] = m_model.blockInput[block] * sizeof(float);
            }
            const int usual = usualRows[group / groupsPerGate];
            const int row = piece < usual ? firstRow + piece : firstMoreRow + piece - usual;
            Arrangement::Place &place = m_arrangement.places[m_item];
            place.offset = (row * rowFloats + group % 2 * blockSize) * sizeof(float);
            place.firstLoose = static_cast<quint16>(firstLoose + loose * piece / count);
            place.endLoose = static_cast<quint16>(firstLoose + loose * (piece + 1) / count);
        }
    }

private:
    using Banks = std::array<std::set<int>, warpLanes>;

    int takeBlock(std::vector<int> &blocks, Banks &banks) const
    {
        const auto best = std::ranges::min_element(blocks, {}, [&](int block) {
            const int input = m_model.blockInput[block];
            return banks[input % warpLanes].contains(input) ? 0 : banks[input % warpLanes].size();
        });
        const int block = *best;
        blocks.erase(best);
        banks[m_model.blockInput[block] % warpLanes].insert(m_model.blockInput[block]);
        return block;
    }

    const Model &m_model;
    Arrangement &m_arrangement;
    int m_item = 0;
    std::array<Banks, pieceBlocks> m_inputsInBank;
};

void arrangePieces(const Model &model, Arrangement &arrangement)
{
    for (auto &piece : arrangement.pieces)
        piece.fill(-1);
    const PieceCounts counts = countPieces(model);
    Dealer dealer(model, arrangement);
    int row = 0;
    int moreRow = warps * warpRows;
    for (int warp = 0; warp < warps; ++warp) {
        std::array<quint8, 4> bounds = {static_cast<quint8>(moreRow)};
        for (int gate = 0; gate < 3; ++gate) {
            const int group = gate * groupsPerGate + 2 * warp;
            dealer.deal(group, counts[group], row, moreRow);
            dealer.deal(group + 1, counts[group + 1], row, moreRow);
            row += usualRows[gate];
            moreRow += moreRowsOf(counts, group);
            bounds[gate + 1] = static_cast<quint8>(moreRow);
        }
        if (bounds.back() > bounds.front())
            arrangement.moreRows[warp] = bounds;
    }
}

void arrangeUnits(const Model &model, Arrangement &arrangement)
{
    for (int unit = 0; unit < unitsA; ++unit) {
        const auto ofGate = [&](const Floats<gatesA> &values, int gate) { return values[gate * unitsA + unit]; };
        arrangement.diagonals[unit] = {ofGate(model.diagonalA, 0), ofGate(model.diagonalA, 1),
                                       ofGate(model.diagonalA, 2), ofGate(model.recurrentBiasA, 2)};
        arrangement.biases[unit] = {ofGate(model.recurrentBiasA, 0), ofGate(model.recurrentBiasA, 1)};
    }
}

void arrangeInputsOfB(const Model &model, Arrangement &arrangement)
{
    for (int unit = 0; unit < unitsA; ++unit) {
        for (int gate = 0; gate < gatesB; ++gate) {
            const int turn = unit % unitsB / 4 * 3 + gate / unitsB;
            const int item = unit / unitsB * unitsB + gate % unitsB;
            arrangement.toB[(turn * unitsA + item) * 4 + unit % 4] = model.inputToB.weights[unit * gatesB + gate];
        }
    }
}

void arrangeOutput(const Model &model, Arrangement &arrangement)
{
    for (int output = 0; output < 2 * codeCount; ++output) {
        for (int unit = 0; unit < unitsB; ++unit) {
            arrangement.output[(unit / 4 * 2 * codeCount + output) * 4 + unit % 4] =
                model.output.weights[unit * 2 * codeCount + output];
        }
        Floats<4> &constants = arrangement.outputConstants[output % codeCount];
        constants[output / codeCount] = model.output.bias[output];
        constants[2 + output / codeCount] = model.outputFactors[output];
    }
}

} // namespace

std::unique_ptr<Arrangement> arrange(const Model &model)
{
    auto arrangement = std::make_unique<Arrangement>();
    arrangePieces(model, *arrangement);
    arrangeUnits(model, *arrangement);
    arrangeInputsOfB(model, *arrangement);
    arrangeOutput(model, *arrangement);
    return arrangement;
}

} // namespace clwb::lpcnet
