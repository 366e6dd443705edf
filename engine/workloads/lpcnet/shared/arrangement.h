// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/model.h"

namespace clwb::lpcnet {

constexpr int warpLanes = 32;
constexpr int pieceBlocks = 8;
/// The rows of sums that each warp has for each gate, and those that any gate may take.
constexpr std::array<int, 3> usualRows = {4, 4, 11};
constexpr int spareRows = 2;
constexpr int warpRows = usualRows[0] + usualRows[1] + usualRows[2] + spareRows;
constexpr int pieceRows = unitsA / warpLanes * warpRows;
constexpr int rowFloats = 36;

/// The weights in the order in which kernels/lpcnet/registers.h reads them. layout.h there declares the same layout.
/// Users keep copies of those kernels, so a field that has been released never moves.
struct Arrangement {
    static constexpr size_t alignment = 128;
    /// On the device it follows the model.
    static constexpr size_t offset = (sizeof(Model) + alignment - 1) / alignment * alignment;

    /// Where a piece's sums go, and the blocks that it reads from memory for want of registers.
    struct Place {
        quint32 offset = sizeof(float) * pieceRows * rowFloats;
        quint16 firstLoose = 0;
        quint16 endLoose = 0;
    };

    Floats<unitsA * gatesB> toB;
    Floats<unitsB * 2 * codeCount> output;
    Floats<unitsB * gatesB> recurrentB;
    std::array<Floats<4>, codeCount> outputConstants;
    std::array<Floats<4>, unitsA> diagonals;
    std::array<Floats<2>, unitsA> biases;
    std::array<std::array<quint16, pieceBlocks>, unitsA> pieceInputs;
    std::array<std::array<qint16, pieceBlocks>, unitsA> pieces;
    std::array<Place, unitsA> places;
    std::array<std::array<quint8, spareRows>, unitsA / warpLanes> spareGates;
};

std::unique_ptr<Arrangement> arrange(const Model &model);
/// Whether its arrangement leaves any.
bool hasLooseBlocks(const Model &model);

} // namespace clwb::lpcnet
