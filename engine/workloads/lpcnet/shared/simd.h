// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/lpcnet/shared/model.h"

#include <span>

/// The loops that the codec spends its time in. Each runs with the widest vectors that the processor has. Unless said
/// otherwise, the length of an array is a multiple of 16.
namespace clwb::lpcnet::simd {

using Input = std::span<const float>;
using Output = std::span<float>;

/// The weights are stored [input][output]. The input may have any length.
void multiplyDense(Input bias, Input weights, Input input, Output output);
/// GRU A's recurrent product, with its diagonal and its bias.
void multiplySparse(const Model &model, Input state, Output output);
void addUp(const std::array<Input, 4> &terms, Output sum);
void applyTanh(Output values);
/// Both arrays hold all update gates, then all reset gates, then all candidates.
void updateGru(Output state, Input input, Input recurrent);
void softmax(Input logits, float sharpness, Output probabilities);

constexpr int targetsAtOnce = 5;
/// The squared distance of each target from each entry of a stage. Its levels are stored 16 entries at a time,
/// and among those band by band.
void findDistances(Input levels, const std::array<Bands, targetsAtOnce> &targets, Output distances);
/// The place of the first value from `start` on that is below the limit, or the size if there is none.
size_t findBelow(Input values, size_t start, float limit);

} // namespace clwb::lpcnet::simd
