// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/lpcnet/shared/arrangement.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

namespace clwb::lpcnet {
namespace {

constexpr int warps = unitsA / warpLanes;
constexpr int groupsPerGate = unitsA / blockSize;

using PieceCounts = std::array<int, blockGroups>;

int blocksOf(const Model &model, int group)
{
    return model.endBlock[group] - model.firstBlock[group];
}

/// A warp has two neighbouring groups of each gate, which share their rows.
int firstGroupOf(int warp, int gate)
{
    return gate * groupsPerGate + 2 * warp;
}

int spareRowsTaken(const PieceCounts &counts, int warp, int gate)
{
    const int group = firstGroupOf(warp, gate);
    return std::max(std::max(counts[group], counts[group + 1]) - usualRows[gate], 0);
}

/// As many as each group needs. While there are too few rows or work-items, the largest gives one up.
PieceCounts countPieces(const Model &model)
{
    PieceCounts counts;
    for (int group = 0; group < blockGroups; ++group)
        counts[group] = (blocksOf(model, group) + pieceBlocks - 1) / pieceBlocks;
    for (int warp = 0; warp < warps; ++warp) {
        const auto taken = [&](int gate) { return spareRowsTaken(counts, warp, gate); };
        while (taken(0) + taken(1) + taken(2) > spareRows) {
            const int group = firstGroupOf(warp, std::ranges::max({0, 1, 2}, {}, taken));
            --counts[counts[group] >= counts[group + 1] ? group : group + 1];
        }
    }
    while (std::reduce(counts.begin(), counts.end()) > unitsA)
        --*std::ranges::max_element(counts);
    return counts;
}

/// Hands out the pieces in turn. The lanes of a warp read their inputs together, and two different ones in the same
/// bank of local memory take two turns, so each lane picks its blocks to avoid that.
class Dealer
{
public:
    Dealer(const Model &model, Arrangement &arrangement) : m_model(model), m_arrangement(arrangement) {}

    void deal(int group, int count, int firstRow, int firstSpareRow)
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
                m_arrangement.pieceInputs[m_item][step] =
                    static_cast<quint16>(m_model.blockInput[block] * sizeof(float));
            }
            const int usual = usualRows[group / groupsPerGate];
            const int row = piece < usual ? firstRow + piece : firstSpareRow + piece - usual;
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
    for (int warp = 0; warp < warps; ++warp) {
        int row = warp * warpRows;
        int spare = 0;
        for (int gate = 0; gate < 3; ++gate) {
            for (const int group : {firstGroupOf(warp, gate), firstGroupOf(warp, gate) + 1})
                dealer.deal(group, counts[group], row, (warp + 1) * warpRows - spareRows + spare);
            row += usualRows[gate];
            for (int taken = 0; taken < spareRowsTaken(counts, warp, gate); ++taken)
                arrangement.spareGates[warp].at(spare++) = static_cast<quint8>(gate);
        }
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

void arrangeGruB(const Model &model, Arrangement &arrangement)
{
    for (int unit = 0; unit < unitsA; ++unit) {
        for (int gate = 0; gate < gatesB; ++gate) {
            const int turn = unit % unitsB / 4 * 3 + gate / unitsB;
            const int item = unit / unitsB * unitsB + gate % unitsB;
            arrangement.toB[(turn * unitsA + item) * 4 + unit % 4] = model.inputToB.weights[unit * gatesB + gate];
            if (unit < unitsB) {
                arrangement.recurrentB[(unit / 4 * gatesB + gate) * 4 + unit % 4] =
                    model.recurrentB.weights[unit * gatesB + gate];
            }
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
    arrangeGruB(model, *arrangement);
    arrangeOutput(model, *arrangement);
    return arrangement;
}

bool hasLooseBlocks(const Model &model)
{
    const PieceCounts counts = countPieces(model);
    for (int group = 0; group < blockGroups; ++group) {
        if (blocksOf(model, group) > counts[group] * pieceBlocks)
            return true;
    }
    return false;
}

} // namespace clwb::lpcnet
