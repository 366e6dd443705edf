// SPDX-License-Identifier: GPL-3.0-or-later

// The sample network for a CPU: one work-item, vectors of 16, and no barrier.
//
// A sample reads 150 KB of weights, which fit the second-level cache but not the first. So the
// aim is to keep loads flowing: several sums are under way at once, and the rows of the tables,
// which come from further away, arrive during the sparse product.

typedef struct {
    Sample now;
} Shared;

#define is_speaker() true
#define begin_launch(model, shared)

// 16 gates of GRU A's recurrent product. A multiply-add takes four cycles but two can start in
// each, so one running sum would leave the unit mostly idle.
INLINE Vector recurrent_a(__global const Model *model, __local const float *state, int group)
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
    Vector input[VECTORS(GATES_A)], recurrent[VECTORS(GATES_A)];
    for (int o = 0; o < VECTORS(GATES_A); ++o) {
        input[o] = input_a(model, conditioning, codes, o);
        recurrent[o] =
            recurrent_a(model, AS_FLOATS(now->stateA), o) + model->diagonalA[o] * now->stateA[o % VECTORS(UNITS_A)];
    }

    // As gru(), in two loops. Each activation is a long chain, and a short loop keeps more of them under way.
    for (int o = 0; o < 2 * VECTORS(UNITS_A); ++o)
        input[o] = sigmoid(input[o] + recurrent[o]);
    for (int unit = 0; unit < VECTORS(UNITS_A); ++unit) {
        const int o = 2 * VECTORS(UNITS_A) + unit;
        const Vector candidate = squash(input[o] + input[VECTORS(UNITS_A) + unit] * recurrent[o]);
        now->stateA[unit] = candidate + input[unit] * (now->stateA[unit] - candidate);
    }
}

void step_gru_b(__global const Model *model, __local Sample *now)
{
    Vector sums[6] = {now->frameInputB[0], now->frameInputB[1], now->frameInputB[2], 0.0f, 0.0f, 0.0f};
    for (int unit = 0; unit < UNITS_A; unit += 2) {
        UNROLLED (i, 6)
            sums[i] += AS_FLOATS(now->stateA)[unit + i / 3] * weight(model->inputToB.weights, 3 * unit + i);
    }
    Vector input[3], recurrent[3];
    UNROLLED (gate, 3) {
        input[gate] = sums[gate] + sums[3 + gate];
        recurrent[gate] = recurrent_b(model, now, gate);
    }
    now->stateB[0] = gru(now->stateB[0], input, recurrent);
}

void step_network(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared,
                  float sharpness)
{
    __local Sample *now = &shared->now;
    step_gru_a(model, conditioning, now);
    step_gru_b(model, now);

    // Each code's logit is a weighted sum of two tanh units.
    Vector sums[2 * ROWS];
    for (int o = 0; o < 2 * ROWS; o += 4) {
        UNROLLED (i, 4)
            sums[o + i] = model->output.bias[o + i];
#pragma unroll 2
        for (int unit = 0; unit < UNITS_B; ++unit) {
            UNROLLED (i, 4)
                sums[o + i] += AS_FLOATS(now->stateB)[unit] * weight(model->output.weights, unit * 2 * ROWS + o + i);
        }
    }
    for (int row = 0; row < ROWS; ++row)
        now->logits[row] =
            model->outputFactors[row] * squash(sums[row]) + model->outputFactors[ROWS + row] * squash(sums[ROWS + row]);
    for (int row = 0; row < ROWS; ++row)
        now->likelihoods[row] = likelihood_of(now->logits[row], sharpness);
}

int draw_code(__local Shared *shared)
{
    __local Sample *now = &shared->now;
    const float total = total_of(now->likelihoods);
    float rowChances[ROWS];
    UNROLLED (row, ROWS)
        rowChances[row] = sum_of(chance_of(now->likelihoods[row], total));
    return draw(now->likelihoods, total, vload16(0, rowChances), next_random(&now->voice));
}
