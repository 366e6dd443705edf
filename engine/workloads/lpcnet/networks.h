// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/model.h"

#include <span>

// The two networks in plain C++: the reference for the kernels.
namespace clwb::lpcnet {

/// The convolutions look two frames ahead, so output frame t speaks frame t - 2, and the first two are silent.
constexpr int lookaheadFrames = 2;

/// What steers the sample network throughout a frame.
struct Conditioning {
    Floats<conditionSize> condition;
    Floats<gatesA> inputA;
};

/// The frame network for output frame `index`. It has no state: it reads that frame and the four before it.
Conditioning conditionFrame(const Model &model, std::span<const Frame> frames, qsizetype index);

/// The sample network's inputs, in mu-law.
struct Codes {
    int signal = 0;
    int prediction = 0;
    int excitation = 0;

    bool operator==(const Codes &) const = default;
};

struct GruStates {
    Floats<unitsA> a{};
    Floats<unitsB> b{};
};

/// Advances the sample network by one sample, and returns the logits of the next excitation code.
Floats<codeCount> stepSampleNetwork(const Model &model, const Conditioning &conditioning, const Codes &codes,
                                    GruStates &states);

} // namespace clwb::lpcnet
