// SPDX-License-Identifier: GPL-3.0-or-later

// The sample network for any device: the work-items of a group share each step, and the weights
// stay in global memory.

#define SLICES 16 // GRU B has too few outputs to occupy a group, so its inputs are divided too

// What the work-items of a stream pass to each other: 12 KB of local memory.
typedef struct {
    Sample now;
    Vector recurrentA[VECTORS(GATES_A)];
    Vector slicesB[SLICES][VECTORS(GATES_B)];
    Vector inputB[VECTORS(GATES_B)];
    Vector recurrentB[VECTORS(GATES_B)];
    float rowLargest[ROWS];
    float rowSum[ROWS];
} Shared;

// The large GRU. Its sparse product is more than half of all the work.
void step_gru_a(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared)
{
    __local Vector *state = shared->now.stateA;
    SHARED_FOR (o, VECTORS(GATES_A)) {
        const int group = o / VECTORS(BLOCK);
        Vector sum = model->recurrentBiasA[o] + model->diagonalA[o] * state[o % VECTORS(UNITS_A)];
        for (int block = model->firstBlock[group]; block < model->endBlock[group]; ++block) {
            sum += AS_FLOATS(state)[model->blockInput[block]] *
                   weight(model->blockWeights, block * VECTORS(BLOCK) + o % VECTORS(BLOCK));
        }
        shared->recurrentA[o] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE); // everyone has read the old state, and can see this sample's codes

    SHARED_FOR (unit, VECTORS(UNITS_A)) {
        Vector input[3], recurrent[3];
        for (int gate = 0; gate < 3; ++gate) {
            const int o = gate * VECTORS(UNITS_A) + unit;
            input[gate] = input_a(model, conditioning, shared->now.codes, o);
            recurrent[gate] = shared->recurrentA[o];
        }
        state[unit] = gru(state[unit], input, recurrent);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// The small GRU.
void step_gru_b(__global const Model *model, __local Shared *shared)
{
    __local Vector *state = shared->now.stateB;
    SHARED_FOR (i, SLICES * VECTORS(GATES_B)) {
        const int slice = i / VECTORS(GATES_B);
        const int o = i % VECTORS(GATES_B);
        Vector sum = 0.0f;
        for (int unit = slice; unit < UNITS_A; unit += SLICES)
            sum += AS_FLOATS(shared->now.stateA)[unit] * weight(model->inputToB.weights, unit * VECTORS(GATES_B) + o);
        shared->slicesB[slice][o] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    SHARED_FOR (o, VECTORS(GATES_B)) {
        Vector sum = shared->now.frameInputB[o];
        for (int slice = 0; slice < SLICES; ++slice)
            sum += shared->slicesB[slice][o];
        shared->inputB[o] = sum;
        shared->recurrentB[o] = recurrent_b(model, &shared->now, o);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    SHARED_FOR (unit, VECTORS(UNITS_B))
        state[unit] = gru_b(state[unit], shared->inputB + unit, shared->recurrentB + unit);
    barrier(CLK_LOCAL_MEM_FENCE);
}

// A softmax. Subtracting the largest logit keeps exp from overflowing.
void find_probabilities(__local Shared *shared, float sharpness)
{
    __local float16 *probabilities = shared->now.probabilities;
    SHARED_FOR (row, ROWS) {
        const float16 sharpened = sharpness * shared->now.logits[row];
        shared->rowLargest[row] = largest_of(sharpened);
        probabilities[row] = exp(sharpened - shared->rowLargest[row]);
        shared->rowSum[row] = sum_of(probabilities[row]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    // Each row has subtracted its own largest logit. Bring them to one scale.
    SHARED_FOR (row, ROWS) {
        const float16 rowLargest = vload16(0, shared->rowLargest);
        const float total = sum_of(vload16(0, shared->rowSum) * exp(rowLargest - largest_of(rowLargest)));
        probabilities[row] *= exp(shared->rowLargest[row] - largest_of(rowLargest)) / total;
        shared->now.rowChance[row] = sum_of(chance_of(probabilities[row]));
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

void step_network(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared,
                  float sharpness)
{
    step_gru_a(model, conditioning, shared);
    step_gru_b(model, shared);
    SHARED_FOR (code, VECTORS(CODES))
        ((__local Vector *)shared->now.logits)[code] = logit(model, &shared->now, code);
    barrier(CLK_LOCAL_MEM_FENCE);
    find_probabilities(shared, sharpness);
}
