// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/model.h"

#include <QFloat16>

namespace clwb::lpcnet {

/// The weights in the order in which kernels/lpcnet/tensor.h reads them. layout.h there declares the same layout.
struct alignas(128) Arrangement {
    /// On the device it follows the model.
    static constexpr size_t offset = (sizeof(Model) + 127) / 128 * 128;
    static constexpr int warpLanes = 32;
    static constexpr int bundleBlocks = 32;
    static constexpr int groupsPerGate = unitsA / blockSize;
    static constexpr int heldBundles = 5;

    /// 16 outputs by 16 inputs.
    using Tile = std::array<qfloat16, 256>;
    struct Bundle {
        std::array<Tile, 2> tiles;
        std::array<quint16, bundleBlocks> offsets;
    };
    using TableRow = std::array<qfloat16, gatesA>;

    std::array<std::array<TableRow, codeCount>, 3> tables;
    Floats<gatesA> diagonal;
    Floats<unitsA> candidateBias;
    Floats<2 * codeCount> outputBias;
    Floats<2 * codeCount> outputFactors;
    std::array<std::array<std::array<Tile, 2>, 3>, unitsA / warpLanes> toB;
    std::array<Tile, 3> recurrentB;
    std::array<Tile, 2 * codeCount / 16> output;
    std::array<std::array<Bundle, heldBundles>, groupsPerGate> held;
    std::array<Bundle, maxBlocks / bundleBlocks> loose;
    std::array<int, maxBlocks / bundleBlocks> looseGates;
    std::array<int, unitsA / warpLanes + 1> firstLoose;
};

std::unique_ptr<Arrangement> arrange(const Model &model);

} // namespace clwb::lpcnet
