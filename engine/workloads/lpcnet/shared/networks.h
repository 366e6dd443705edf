// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/model.h"

#include <QtGlobal>

#include <span>

namespace clwb::lpcnet {

/// The convolutions look two frames ahead, so output frame t speaks frame t - 2, and the first two are silent.
constexpr int lookaheadFrames = 2;
/// How many frames before its own the frame network reads.
constexpr int pastFrames = 4;

/// A frame, last, and the four before it: fewer only at the start of a stream.
using RecentFrames = std::span<const Frame>;

/// For frame `index` of a stream, which stands at `position` in `frames`.
inline RecentFrames recentFrames(std::span<const Frame> frames, qsizetype position, qsizetype index)
{
    return frames.first(position + 1).last(std::min<qsizetype>(index, pastFrames) + 1);
}

/// What steers the sample network throughout a frame.
struct Conditioning {
    Floats<conditionSize> condition;
    Floats<gatesA> inputA;
};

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

/// The two networks in C++: the reference for the kernels. The ladder's steps each move some of it to a device.
/// It refers to its model.
class Networks
{
public:
    explicit Networks(const Model &model) : m_model(model) {}
    virtual ~Networks() = default;
    Q_DISABLE_COPY_MOVE(Networks)

    /// The frame network, which has no state.
    virtual Conditioning condition(RecentFrames frames);
    /// Advances the sample network by one sample, and returns the logits of the next excitation code.
    virtual Floats<codeCount> step(const Conditioning &conditioning, const Codes &codes, GruStates &states);

protected:
    const Model &model() const { return m_model; }
    /// `bias` is that of one of the model's layers, whose weights follow it.
    virtual void multiplyDense(std::span<const float> bias, std::span<const float> weights,
                               std::span<const float> input, std::span<float> output);
    virtual void multiplySparse(const Floats<unitsA> &state, Floats<gatesA> &output);

private:
    template <int Inputs, int Outputs>
    Floats<Outputs> linear(const Layer<Inputs, Outputs> &layer, std::span<const float> input);
    Floats<conditionSize> firstConvolution(RecentFrames frames, qsizetype index);

    const Model &m_model;
};

} // namespace clwb::lpcnet
