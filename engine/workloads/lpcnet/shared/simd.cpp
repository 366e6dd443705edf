// SPDX-License-Identifier: GPL-3.0-or-later
// Highway compiles this file once for each instruction set, and chooses among them at run time.
#include "engine/workloads/lpcnet/shared/simd.h"

// The vectors of these have no size that a compiler knows, so there can be no arrays of them.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/workloads/lpcnet/shared/simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Only after the two above.
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace clwb::lpcnet::simd::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, blockSize> tag;
using Vector = hn::Vec<decltype(tag)>;
constexpr size_t lanes = hn::MaxLanes(tag);
constexpr size_t vectorsPerBlock = blockSize / lanes;
/// A multiply-add takes four cycles and two can start in each, so several sums must be under way.
constexpr size_t sumsAtOnce = 6;

HWY_INLINE Vector load(const float *place)
{
    return hn::LoadU(tag, place);
}

HWY_INLINE Vector sigmoid(Vector x)
{
    const Vector one = hn::Set(tag, 1);
    return one / (one + hn::Exp(tag, hn::Min(hn::Max(hn::Neg(x), hn::Set(tag, -30)), hn::Set(tag, 30))));
}

HWY_INLINE Vector tanh(Vector x)
{
    return hn::MulSub(hn::Set(tag, 2), sigmoid(x + x), hn::Set(tag, 1));
}

/// Takes `Count` vectors of outputs at a time from `first` on, and returns where it had to stop.
template <size_t Count>
size_t multiplyColumns(size_t first, Input bias, Input weights, Input input, Output output)
{
    for (; first + Count * lanes <= output.size(); first += Count * lanes) {
        Vector sums[Count];
        HWY_UNROLL(8)
        for (size_t v = 0; v < Count; ++v)
            sums[v] = load(&bias[first + v * lanes]);
        const float *row = &weights[first];
        for (size_t i = 0; i < input.size(); ++i) {
            HWY_UNROLL(8)
            for (size_t v = 0; v < Count; ++v)
                sums[v] = hn::MulAdd(hn::Set(tag, input[i]), load(row + i * output.size() + v * lanes), sums[v]);
        }
        HWY_UNROLL(8)
        for (size_t v = 0; v < Count; ++v)
            hn::StoreU(sums[v], tag, &output[first + v * lanes]);
    }
    return first;
}

void multiplyDense(Input bias, Input weights, Input input, Output output)
{
    size_t done = multiplyColumns<sumsAtOnce + 2>(0, bias, weights, input, output);
    done = multiplyColumns<sumsAtOnce>(done, bias, weights, input, output);
    done = multiplyColumns<sumsAtOnce / 2>(done, bias, weights, input, output);
    multiplyColumns<1>(done, bias, weights, input, output);
}

HWY_INLINE void addBlock(const Model &model, Input state, int block, Vector *sums)
{
    const Vector input = hn::Set(tag, state[model.blockInput[block]]);
    HWY_UNROLL(16)
    for (size_t v = 0; v < vectorsPerBlock; ++v)
        sums[v] = hn::MulAdd(input, load(&model.blockWeights[block * size_t{blockSize} + v * lanes]), sums[v]);
}

void multiplySparse(const Model &model, Input state, Output output)
{
    constexpr int blocksAtOnce = std::clamp<int>(sumsAtOnce / vectorsPerBlock, 1, 4);
    for (int group = 0; group < blockGroups; ++group) {
        Vector sums[blocksAtOnce * vectorsPerBlock];
        HWY_UNROLL(16)
        for (Vector &sum : sums)
            sum = hn::Zero(tag);
        int block = model.firstBlock[group];
        for (; block + blocksAtOnce <= model.endBlock[group]; block += blocksAtOnce) {
            HWY_UNROLL(4)
            for (int i = 0; i < blocksAtOnce; ++i)
                addBlock(model, state, block + i, sums + i * vectorsPerBlock);
        }
        for (; block < model.endBlock[group]; ++block)
            addBlock(model, state, block, sums);
        HWY_UNROLL(16)
        for (size_t v = 0; v < vectorsPerBlock; ++v) {
            const size_t gate = group * size_t{blockSize} + v * lanes;
            Vector sum = hn::MulAdd(load(&model.diagonalA[gate]), load(&state[gate % unitsA]),
                                    load(&model.recurrentBiasA[gate]));
            HWY_UNROLL(4)
            for (int i = 0; i < blocksAtOnce; ++i)
                sum += sums[i * vectorsPerBlock + v];
            hn::StoreU(sum, tag, &output[gate]);
        }
    }
}

void addUp(const std::array<Input, 4> &terms, Output sum)
{
    for (size_t i = 0; i < sum.size(); i += lanes)
        hn::StoreU(load(&terms[0][i]) + load(&terms[1][i]) + load(&terms[2][i]) + load(&terms[3][i]), tag, &sum[i]);
}

void applyTanh(Output values)
{
    for (size_t i = 0; i < values.size(); i += lanes)
        hn::StoreU(tanh(load(&values[i])), tag, &values[i]);
}

void updateGru(Output state, Input input, Input recurrent)
{
    // Two short loops keep more of these long functions under way than one would.
    const size_t units = state.size();
    Floats<2 * unitsA> gates;
    for (size_t i = 0; i < 2 * units; i += lanes)
        hn::StoreU(sigmoid(load(&input[i]) + load(&recurrent[i])), tag, &gates[i]);
    for (size_t i = 0; i < units; i += lanes) {
        const Vector candidate =
            tanh(hn::MulAdd(load(&gates[units + i]), load(&recurrent[2 * units + i]), load(&input[2 * units + i])));
        hn::StoreU(hn::MulAdd(load(&gates[i]), load(&state[i]) - candidate, candidate), tag, &state[i]);
    }
}

void softmax(Input logits, float sharpness, Output probabilities)
{
    Vector largest = load(logits.data());
    for (size_t i = lanes; i < logits.size(); i += lanes)
        largest = hn::Max(largest, load(&logits[i]));
    largest = hn::MaxOfLanes(tag, largest);
    // Anything lower would lead to subnormal numbers, on which Intel's processors are very slow.
    const Vector lowest = hn::Set(tag, -60);
    Vector sum = hn::Zero(tag);
    for (size_t i = 0; i < logits.size(); i += lanes) {
        const Vector power = hn::Exp(tag, hn::Max(hn::Set(tag, sharpness) * (load(&logits[i]) - largest), lowest));
        hn::StoreU(power, tag, &probabilities[i]);
        sum += power;
    }
    const Vector scale = hn::Set(tag, 1) / hn::SumOfLanes(tag, sum);
    for (size_t i = 0; i < logits.size(); i += lanes)
        hn::StoreU(scale * load(&probabilities[i]), tag, &probabilities[i]);
}

void findDistances(Input levels, const std::array<Bands, targetsAtOnce> &targets, Output distances)
{
    const size_t entries = levels.size() / bandCount;
    for (size_t entry = 0; entry < entries; entry += lanes) {
        Vector sums[targetsAtOnce];
        HWY_UNROLL(8)
        for (Vector &sum : sums)
            sum = hn::Zero(tag);
        for (int band = 0; band < bandCount; ++band) {
            const Vector level =
                load(&levels[entry / blockSize * blockSize * bandCount + band * size_t{blockSize} + entry % blockSize]);
            HWY_UNROLL(8)
            for (int target = 0; target < targetsAtOnce; ++target) {
                const Vector difference = hn::Set(tag, targets[target][band]) - level;
                sums[target] = hn::MulAdd(difference, difference, sums[target]);
            }
        }
        HWY_UNROLL(8)
        for (int target = 0; target < targetsAtOnce; ++target)
            hn::StoreU(sums[target], tag, &distances[target * entries + entry]);
    }
}

size_t findBelow(Input values, size_t start, float limit)
{
    while (start + lanes <= values.size() && hn::AllFalse(tag, load(&values[start]) < hn::Set(tag, limit)))
        start += lanes;
    while (start < values.size() && !(values[start] < limit))
        ++start;
    return start;
}

} // namespace clwb::lpcnet::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace clwb::lpcnet::simd {

HWY_EXPORT(multiplyDense);
HWY_EXPORT(multiplySparse);
HWY_EXPORT(addUp);
HWY_EXPORT(applyTanh);
HWY_EXPORT(updateGru);
HWY_EXPORT(softmax);
HWY_EXPORT(findDistances);
HWY_EXPORT(findBelow);

void multiplyDense(Input bias, Input weights, Input input, Output output)
{
    HWY_DYNAMIC_DISPATCH(multiplyDense)(bias, weights, input, output);
}

void multiplySparse(const Model &model, Input state, Output output)
{
    HWY_DYNAMIC_DISPATCH(multiplySparse)(model, state, output);
}

void addUp(const std::array<Input, 4> &terms, Output sum)
{
    HWY_DYNAMIC_DISPATCH(addUp)(terms, sum);
}

void applyTanh(Output values)
{
    HWY_DYNAMIC_DISPATCH(applyTanh)(values);
}

void updateGru(Output state, Input input, Input recurrent)
{
    HWY_DYNAMIC_DISPATCH(updateGru)(state, input, recurrent);
}

void softmax(Input logits, float sharpness, Output probabilities)
{
    HWY_DYNAMIC_DISPATCH(softmax)(logits, sharpness, probabilities);
}

void findDistances(Input levels, const std::array<Bands, targetsAtOnce> &targets, Output distances)
{
    HWY_DYNAMIC_DISPATCH(findDistances)(levels, targets, distances);
}

size_t findBelow(Input values, size_t start, float limit)
{
    return HWY_DYNAMIC_DISPATCH(findBelow)(values, start, limit);
}

} // namespace clwb::lpcnet::simd
#endif
