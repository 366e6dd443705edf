// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>

/// FreeDV's LPCNet at 1733 bit/s. Samples are at the scale of 16-bit integers throughout.
namespace clwb::lpcnet {

constexpr int sampleRate = 16000;
constexpr int frameSamples = 160;
constexpr int packetFrames = 3;
constexpr int packetSamples = packetFrames * frameSamples;
constexpr int packetBits = 52;
/// How far decoded speech lags behind the encoder's input.
constexpr int delaySamples = 880;

constexpr int bandCount = 18;
constexpr int lpcOrder = 16;
constexpr int codebookStages = 4;
constexpr int codebookEntries = 2048;
constexpr float preemphasis = 0.85F;

using Bands = std::array<float, bandCount>;
using Lpc = std::array<float, lpcOrder>;

/// What describes 10 ms of speech.
struct Features {
    Bands cepstrum{};
    float pitch = 0; ///< (period in samples - 100) / 50
    float gain = 0;  ///< how periodic the frame is, about 0..1
};

/// The features of the first of three frames, quantised.
struct Packet {
    std::array<int, codebookStages> entries{};
    int pitch = 0;
    int gain = 0;

    bool operator==(const Packet &) const = default;
};

/// A decoded frame, as the networks take it. The kernels declare the same layout.
struct Frame {
    Features features;
    int pitchRow = 0; ///< of the model's pitch embedding
    Lpc lpc{};
};

} // namespace clwb::lpcnet
