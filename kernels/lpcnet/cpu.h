// SPDX-License-Identifier: GPL-3.0-or-later

// The sample network for a CPU: one work-item, vectors of 16, and no barrier.
//
// A sample reads 300 KB of weights, which fit the second-level cache but not the first. So the
// aim is to keep loads flowing: several sums are under way at once, and each unit's gates are
// worked out while the next unit's weights arrive.

typedef struct {
    Sample now;
    Vector inputB[3];
    Vector recurrentB[3];
} Shared;

// 16 gates of GRU A's recurrent product. A multiply-add takes four cycles but two can start in
// each, so one running sum would leave the unit mostly idle.
Vector recurrent_a(__global const Model *model, __local const float *state, int group)
{
    __global const int *inputs = model->blockInput;
    const int end = model->endBlock[group];
    Vector sums[4] = {model->recurrentBiasA[group], 0.0f, 0.0f, 0.0f};
    int block = model->firstBlock[group];
    for (; block + 4 <= end; block += 4) {
#pragma unroll
        for (int i = 0; i < 4; ++i)
            sums[i] += state[inputs[block + i]] * weight(model->blockWeights, block + i);
    }
#pragma unroll
    for (int i = 0; i < 3; ++i) {
        if (block + i < end)
            sums[i] += state[inputs[block + i]] * weight(model->blockWeights, block + i);
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

void step_gru_a(__global const Model *model, __global const Conditioning *conditioning, __local Sample *now)
{
    const Codes codes = now->codes;
    Vector next[VECTORS(UNITS_A)];
    for (int unit = 0; unit < VECTORS(UNITS_A); ++unit) {
        Vector input[3], recurrent[3];
#pragma unroll
        for (int gate = 0; gate < 3; ++gate) {
            const int o = gate * VECTORS(UNITS_A) + unit;
            input[gate] = input_a(model, conditioning, codes, o);
            recurrent[gate] = recurrent_a(model, AS_FLOATS(now->stateA), o) + model->diagonalA[o] * now->stateA[unit];
        }
        next[unit] = gru(now->stateA[unit], input, recurrent);
    }
    for (int unit = 0; unit < VECTORS(UNITS_A); ++unit)
        now->stateA[unit] = next[unit];
}

void step_gru_b(__global const Model *model, __local Shared *shared)
{
    __local Sample *now = &shared->now;
    Vector sums[6] = {now->frameInputB[0], now->frameInputB[1], now->frameInputB[2], 0.0f, 0.0f, 0.0f};
    for (int unit = 0; unit < UNITS_A; unit += 2) {
#pragma unroll
        for (int i = 0; i < 6; ++i)
            sums[i] += AS_FLOATS(now->stateA)[unit + i / 3] * weight(model->inputToB.weights, 3 * unit + i);
    }
#pragma unroll
    for (int gate = 0; gate < 3; ++gate) {
        shared->inputB[gate] = sums[gate] + sums[3 + gate];
        shared->recurrentB[gate] = recurrent_b(model, now, gate);
    }
    now->stateB[0] = gru_b(now->stateB[0], shared->inputB, shared->recurrentB);
}

void step_network(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared,
                  float sharpness)
{
    __local Sample *now = &shared->now;
    step_gru_a(model, conditioning, now);
    step_gru_b(model, shared);

    // A softmax. Subtracting the largest logit keeps exp from overflowing.
    Vector largest = -INFINITY;
    for (int row = 0; row < ROWS; ++row) {
        now->logits[row] = logit(model, now, row);
        largest = max(largest, now->logits[row]);
    }
    const float top = largest_of(largest);
    Vector sum = 0.0f;
    for (int row = 0; row < ROWS; ++row) {
        now->probabilities[row] = exp(sharpness * (now->logits[row] - top));
        sum += now->probabilities[row];
    }
    const float scale = 1.0f / sum_of(sum);
    for (int row = 0; row < ROWS; ++row) {
        now->probabilities[row] *= scale;
        now->rowChance[row] = sum_of(chance_of(now->probabilities[row]));
    }
}
