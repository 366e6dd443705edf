// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/format.h"

#include <cstdint>

namespace clwb::lpcnet {

/// What the networks learn from 10 ms of speech. training/frames.py declares the same layout.
struct TrainingFrame {
    struct Sample {
        std::uint8_t signal, prediction, excitation; ///< the inputs
        std::uint8_t target;
    };

    Features features;
    std::int32_t pitchRow = 0;
    std::array<Sample, frameSamples> samples{};
};

} // namespace clwb::lpcnet
