// SPDX-License-Identifier: GPL-3.0-or-later

// The sample network for any device: the work-items of a group share each step, and the weights
// stay in global memory. A load from there takes hundreds of cycles, so each loop asks for several
// before it uses the first.

// Neither GRU has enough outputs to occupy a group, so their inputs are divided too.
#define SLICES_A (GROUP_SIZE >= 384 ? 4 : 2)
#define SLICES_B 16

#ifndef BLOCKS_AT_ONCE
#define BLOCKS_AT_ONCE (SLICES_A == 4 ? 7 : 14)
#endif

// What the work-items of a stream pass to each other: 19 KB of local memory, or 28 in a large group.
typedef struct {
    Sample now;
    Vector slicesA[SLICES_A][VECTORS(GATES_A)];
    Vector slicesB[SLICES_B][VECTORS(GATES_B)];
    Vector recurrentB[VECTORS(GATES_B)];
    Vector twins[VECTORS(2 * CODES)];
    int2 blocks[BLOCK_GROUPS]; // the first of each group, and their number
    float rowSums[ROWS];
    float rowChances[ROWS];
} Shared;

#include "groupdraw.h"

// A compiler saves registers by asking for each weight just before its use. It moves no load past a fence.
#ifdef ON_CPU
#define LOADS_COME_FIRST()
#else
#define LOADS_COME_FIRST() mem_fence(CLK_LOCAL_MEM_FENCE)
#endif

// One slice of the blocks that feed the gates of vector `o`.
INLINE Vector sparse_product(__global const Model *model, __local const Shared *shared, int o, int slice)
{
    const int2 blocks = shared->blocks[o / VECTORS(BLOCK)];
    const int end = blocks.x + blocks.y * (slice + 1) / SLICES_A;
    Vector sum = 0.0f;
#pragma unroll 1
    for (int block = blocks.x + blocks.y * slice / SLICES_A; block < end; block += BLOCKS_AT_ONCE) {
        // Past the end it reads the next group's blocks, and multiplies them by zero. That is quicker than a branch.
        int inputs[BLOCKS_AT_ONCE];
        Stored weights[BLOCKS_AT_ONCE];
        UNROLLED (i, BLOCKS_AT_ONCE) {
            inputs[i] = model->blockInput[block + i];
            weights[i] = stored_weight(model->blockWeights, (block + i) * VECTORS(BLOCK) + o % VECTORS(BLOCK));
        }
        LOADS_COME_FIRST();
        UNROLLED (i, BLOCKS_AT_ONCE)
            sum += (block + i < end ? AS_FLOATS(shared->now.stateA)[inputs[i]] : 0.0f) * unpacked(weights[i]);
    }
    return sum;
}

// The sum over `count` inputs that lie `stride` apart. `first` is the first one's vector in the matrix.
#define DENSE_PRODUCT(sum, count, inputs, stride, matrix, first, outputs)                                              \
    {                                                                                                                  \
        Stored weights[count];                                                                                         \
        UNROLLED (k, count)                                                                                            \
            weights[k] = stored_weight(matrix, (first) + k * (stride) * VECTORS(outputs));                             \
        LOADS_COME_FIRST();                                                                                            \
        UNROLLED (k, count)                                                                                            \
            sum += (inputs)[k * (stride)] * unpacked(weights[k]);                                                      \
    }

INLINE void begin_launch(__global const Model *model, __local Shared *shared)
{
    SHARED_FOR (group, BLOCK_GROUPS)
        shared->blocks[group] = (int2)(model->firstBlock[group], model->endBlock[group] - model->firstBlock[group]);
}

// The large GRU. Its sparse product is more than half of all the work.
void step_gru_a(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared)
{
    __local Vector *state = shared->now.stateA;
    SHARED_FOR (i, SLICES_A * VECTORS(UNITS_A) + VECTORS(GATES_B)) {
        const int slice = i / VECTORS(UNITS_A);
        if (slice == SLICES_A) { // A few work-items are left for GRU B's own state.
            shared->recurrentB[i % VECTORS(UNITS_A)] = recurrent_b(model, &shared->now, i % VECTORS(UNITS_A));
            continue;
        }
#pragma unroll 1
        for (int o = i % VECTORS(UNITS_A); o < VECTORS(GATES_A); o += VECTORS(UNITS_A))
            shared->slicesA[slice][o] = sparse_product(model, shared, o, slice);
    }
    barrier(CLK_LOCAL_MEM_FENCE); // everyone has read the old state, and can see this sample's codes

#if GROUP_SIZE > 2 * VECTORS(UNITS_A) // Vectors would leave most of the group idle, so a work-item takes one unit.
    SHARED_FOR (unit, UNITS_A) {
        const Codes codes = shared->now.codes;
        const float old = AS_FLOATS(state)[unit];
        float input[3], recurrent[3];
        UNROLLED (gate, 3) {
            const int o = gate * UNITS_A + unit;
            input[gate] = FLOAT_OF(conditioning->inputA, o) + FLOAT_OF(model->signalToA[codes.signal], o) +
                          FLOAT_OF(model->predictionToA[codes.prediction], o) +
                          FLOAT_OF(model->excitationToA[codes.excitation], o);
            recurrent[gate] = FLOAT_OF(model->recurrentBiasA, o) + FLOAT_OF(model->diagonalA, o) * old;
            UNROLLED (slice, SLICES_A)
                recurrent[gate] += AS_FLOATS(shared->slicesA[slice])[o];
        }
        AS_FLOATS(state)
        [unit] = quick_gru(old, input[0] + recurrent[0], input[1] + recurrent[1], input[2], recurrent[2]);
    }
#else
    SHARED_FOR (unit, VECTORS(UNITS_A)) {
        Vector input[3], recurrent[3];
        UNROLLED (gate, 3) {
            const int o = gate * VECTORS(UNITS_A) + unit;
            input[gate] = input_a(model, conditioning, shared->now.codes, o);
            recurrent[gate] = model->recurrentBiasA[o] + model->diagonalA[o] * state[unit];
            UNROLLED (slice, SLICES_A)
                recurrent[gate] += shared->slicesA[slice][o];
        }
        state[unit] = gru(state[unit], input, recurrent);
    }
#endif
    barrier(CLK_LOCAL_MEM_FENCE);
}

// The small GRU.
void step_gru_b(__global const Model *model, __local Shared *shared)
{
    SHARED_FOR (i, SLICES_B * VECTORS(GATES_B)) {
        const int slice = i / VECTORS(GATES_B);
        const int o = i % VECTORS(GATES_B);
        Vector sum = 0.0f;
        DENSE_PRODUCT(sum, UNITS_A / SLICES_B, AS_FLOATS(shared->now.stateA) + slice, SLICES_B, model->inputToB.weights,
                      i, GATES_B);
        shared->slicesB[slice][o] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    SHARED_FOR (unit, UNITS_B) {
        float input[3], recurrent[3];
        UNROLLED (gate, 3) {
            input[gate] = AS_FLOATS(shared->now.frameInputB)[gate * UNITS_B + unit];
            UNROLLED (slice, SLICES_B)
                input[gate] += AS_FLOATS(shared->slicesB[slice])[gate * UNITS_B + unit];
            recurrent[gate] = AS_FLOATS(shared->recurrentB)[gate * UNITS_B + unit];
        }
        __local float *state = AS_FLOATS(shared->now.stateB) + unit;
        *state = quick_gru(*state, input[0] + recurrent[0], input[1] + recurrent[1], input[2], recurrent[2]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

void step_network(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared,
                  float sharpness)
{
    step_gru_a(model, conditioning, shared);
    step_gru_b(model, shared);
    __local Sample *now = &shared->now;
    SHARED_FOR (o, VECTORS(2 * CODES)) {
        Vector sum = model->output.bias[o];
        const Vector factor = model->outputFactors[o];
        DENSE_PRODUCT(sum, UNITS_B, AS_FLOATS(now->stateB), 1, model->output.weights, o, 2 * CODES);
        shared->twins[o] = factor * squash(sum);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    SHARED_FOR (code, VECTORS(CODES)) {
        const Vector logit = shared->twins[code] + shared->twins[code + VECTORS(CODES)];
        ((__local Vector *)now->logits)[code] = logit;
        ((__local Vector *)now->likelihoods)[code] = likelihood_of(logit, sharpness);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}
