// SPDX-License-Identifier: GPL-3.0-or-later

// The sample network for a large GPU: a work-item for each unit of GRU A, with the sparse matrix
// held in their registers for a whole launch. That takes 168 registers each, all that a compute
// unit of NVIDIA's has. The other weights then fit its first-level cache.
//
// A sample is a chain of short steps, so what counts is their latency. The sparse product needs
// only GRU A's state, and is done while the leader draws.

#define PIECE 8 // blocks that a work-item holds, all of one group of 16 gates
#define QUADS (BLOCK / 4)
#define SLICES 32       // of GRU B's inputs
#define LEADERS_WARP 32 // these work-items run in step with the leader, and cannot work while it draws

// An array stays in registers only while no real call takes its address, and every index is a constant.
#define INLINE static inline __attribute__((always_inline))

// Where a group's blocks are. A model with too many leaves some of them loose, in global memory.
typedef struct {
    int firstPiece;
    int endPiece;
    int firstLoose;
    int endLoose;
} Share;

typedef struct {
    Sample now;
    float4 pieces[QUADS][GROUP_SIZE + 1]; // one more, so that the four rows begin in different banks
    float4 slicesB[SLICES][GATES_B / 4];
    Share shares[BLOCK_GROUPS];
    float inputB[GATES_B];
    float recurrentB[GATES_B];
    float rowSum[ROWS];
    int zero;
} Shared;

typedef struct {
    float4 weights[PIECE][QUADS];
    uint inputs[PIECE / 2]; // two to a register
} Held;

// A compiler works out ahead of the loop every address that depends only on get_local_id, and
// keeps each in a register. There are none to spare, so this hides that the number never changes.
int own_number(__local const Shared *shared)
{
    return get_local_id(0) + shared->zero;
}

INLINE void multiply_piece(__local Shared *shared, const Held *held)
{
    float inputs[PIECE];
#pragma unroll
    for (int i = 0; i < PIECE; ++i)
        inputs[i] = shared->now.stateA[(held->inputs[i / 2] >> (i % 2 * 16)) & 0xffff];
#pragma unroll
    for (int quad = 0; quad < QUADS; ++quad) {
        float4 sum = 0.0f;
#pragma unroll
        for (int i = 0; i < PIECE; ++i)
            sum += inputs[i] * held->weights[i][quad];
        shared->pieces[quad][get_local_id(0)] = sum;
    }
}

// Cuts each group's blocks into pieces, and takes the one that falls to this work-item.
INLINE void hold_weights(__global const Model *model, __local Shared *shared, Held *held)
{
    const int me = get_local_id(0);
    int first = 0, end = 0, piece = 0;
    for (int group = 0; group < BLOCK_GROUPS; ++group) {
        const int firstBlock = model->firstBlock[group];
        const int endBlock = model->endBlock[group];
        const int endPiece = min(piece + (endBlock - firstBlock + PIECE - 1) / PIECE, GROUP_SIZE);
        if (me >= piece && me < endPiece) {
            first = firstBlock + (me - piece) * PIECE;
            end = endBlock;
        }
        if (me == group) {
            const Share share = {piece, endPiece, firstBlock + (endPiece - piece) * PIECE, endBlock};
            shared->shares[group] = share;
        }
        piece = endPiece;
    }
    __global const float4 *weights = (__global const float4 *)model->blockWeights;
#pragma unroll
    for (int i = 0; i < PIECE; ++i) {
        const bool exists = first + i < end;
        const uint input = exists ? model->blockInput[first + i] : 0;
        held->inputs[i / 2] = i % 2 == 0 ? input : held->inputs[i / 2] | input << 16;
#pragma unroll
        for (int quad = 0; quad < QUADS; ++quad)
            held->weights[i][quad] = exists ? weights[(first + i) * QUADS + quad] : (float4)0.0f;
    }
    if (me == 0)
        shared->zero = 0;
    barrier(CLK_LOCAL_MEM_FENCE); // the state has been loaded
    if (me < LEADERS_WARP)
        multiply_piece(shared, held);
}

float recurrent_a(__global const Model *model, __local const Shared *shared, float state, int o)
{
    const Share share = shared->shares[o / BLOCK];
    __local const float *pieces = AS_FLOATS(shared->pieces[o % BLOCK / 4]) + o % 4;
    float sum = model->recurrentBiasA[o] + model->diagonalA[o] * state;
#pragma unroll 4
    for (int piece = share.firstPiece; piece < share.endPiece; ++piece)
        sum += pieces[4 * piece];
#pragma unroll 1
    for (int block = share.firstLoose; block < share.endLoose; ++block)
        sum += shared->now.stateA[model->blockInput[block]] * model->blockWeights[block * BLOCK + o % BLOCK];
    return sum;
}

INLINE void step_gru_a(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared,
                       const Held *held)
{
    const int me = own_number(shared);
    if (me >= LEADERS_WARP)
        multiply_piece(shared, held);
    barrier(CLK_LOCAL_MEM_FENCE); // and everyone can see this sample's codes

    // The tables are too large for the first-level cache. Ask for them first, and add up meanwhile.
    const float state = shared->now.stateA[me];
    float input[3], recurrent[3];
#pragma unroll
    for (int gate = 0; gate < 3; ++gate)
        input[gate] = input_a(model, conditioning, shared->now.codes, gate * UNITS_A + me);
#pragma unroll
    for (int gate = 0; gate < 3; ++gate)
        recurrent[gate] = recurrent_a(model, shared, state, gate * UNITS_A + me);
    const float next = gru(state, input, recurrent);
    barrier(CLK_LOCAL_MEM_FENCE); // loose blocks have read the old state
    shared->now.stateA[me] = next;
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void step_gru_b(__global const Model *model, __local Shared *shared, const Held *held)
{
    // Each takes four gates of every 32nd input, so that the group reads the matrix straight through.
    const int me = own_number(shared);
    const int slice = me / (GATES_B / 4);
    __global const float4 *weights = (__global const float4 *)model->inputToB.weights + me;
    float4 sum = 0.0f;
#pragma unroll 4
    for (int i = 0; i < UNITS_A / SLICES; ++i)
        sum += shared->now.stateA[i * SLICES + slice] * weights[i * GROUP_SIZE];
    shared->slicesB[slice][me % (GATES_B / 4)] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);

    // Three jobs for different warps, side by side.
    const int gate = me % 64;
    if (me < LEADERS_WARP) {
        multiply_piece(shared, held);
    } else if (me / 64 == 1 && gate < GATES_B) {
        float input = shared->now.frameInputB[gate];
#pragma unroll 8
        for (int i = 0; i < SLICES; ++i)
            input += AS_FLOATS(shared->slicesB[i])[gate];
        shared->inputB[gate] = input;
    } else if (me / 64 == 2 && gate < GATES_B) {
        shared->recurrentB[gate] = recurrent_b(model, &shared->now, gate);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (me < UNITS_B)
        shared->now.stateB[me] = gru_b(shared->now.stateB[me], shared->inputB + me, shared->recurrentB + me);
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void step_network(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared,
                         const Held *held, float sharpness)
{
    __local Sample *now = &shared->now;
    const int me = own_number(shared);
    step_gru_a(model, conditioning, shared, held);
    step_gru_b(model, shared, held);

    // Finding the largest logit would take two more steps. A limit that no trained model reaches
    // keeps exp from overflowing just as well.
    if (me < CODES) {
        const float mine = logit(model, now, me);
        AS_FLOATS(now->logits)[me] = mine;
        AS_FLOATS(now->probabilities)[me] = exp(clamp(sharpness * mine, -80.0f, 80.0f));
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < ROWS)
        shared->rowSum[me] = sum_of(now->probabilities[me]);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < ROWS) {
        const float scale = 1.0f / sum_of(vload16(0, shared->rowSum));
        now->probabilities[me] *= scale;
        now->rowChance[me] = sum_of(chance_of(now->probabilities[me]));
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}
