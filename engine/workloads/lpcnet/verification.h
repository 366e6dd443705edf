// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/finding.h"
#include "engine/workloads/lpcnet/networks.h"

#include <map>
#include <set>

// One different draw changes all later samples, so two decoders' sound cannot be compared. Instead the reference
// takes each step from where the kernels stood, and must arrive where they did.
namespace clwb::lpcnet {

/// One sample's workings. The kernels declare the same layout.
struct SampleTrace {
    Codes codes;
    GruStates states;
    Floats<codeCount> logits;
    Floats<codeCount> probabilities;
};

struct FrameTrace {
    Conditioning conditioning;
    std::array<SampleTrace, frameSamples> samples;
};

/// What the kernels made of one stream.
struct DecodedStream {
    std::vector<qint16> samples;
    std::vector<quint8> excitations;
    std::map<qsizetype, FrameTrace> traces; ///< by frame
    bool codesForced = false;
};

/// A few frames from the start, from the loudest voiced sound and from the end.
std::set<qsizetype> framesWorthTracing(std::span<const Frame> frames);

/// Checks the filter on every sample, and both networks and the draw on the traced ones.
std::optional<Finding> firstMismatch(const Model &model, std::span<const Frame> frames, const DecodedStream &decoded);

} // namespace clwb::lpcnet
