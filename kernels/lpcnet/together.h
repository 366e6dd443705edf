// SPDX-License-Identifier: GPL-3.0-or-later

// The decoder for many streams on a GPU: a work-group takes TOGETHER streams, and so reads the
// weights once for all of them. A work-item computes tiles of four outputs by four streams, which
// is 16 multiply-adds for every two loads. Each stream is slower than in registers.h, but a
// compute unit holds several groups, and one works while another waits.

#ifdef HALF_WEIGHTS
#error This shape takes 32-bit weights only.
#endif

#define TILES (TOGETHER / 4) // across the streams
#define SLICES 8             // of GRU B's inputs
#ifndef BLOCKS_AT_ONCE
#define BLOCKS_AT_ONCE 8
#endif

// Each array of floats has the streams side by side, so a tile's four are one load.
typedef struct {
    float stateA[UNITS_A + 1][TOGETHER]; // and a row of zeros
    float stateB[UNITS_B][TOGETHER];
    union {
        float4 slicesB[SLICES][TOGETHER][GATES_B / 4 + 1]; // the spare ones move each stream to other banks
        float16 probabilities[TOGETHER][ROWS + 1];
    };
    Vector frameInputB[TOGETHER][VECTORS(GATES_B)];
    float rowSum[TOGETHER][ROWS];
    float rowChance[TOGETHER][ROWS];
    Voice voices[TOGETHER];
    Codes codes[TOGETHER];
    Task tasks[TOGETHER];
} Shared;

// For each stream, four outputs.
typedef struct {
    float4 of[4];
} Tile;

INLINE Tile tile_of(float4 outputs)
{
    const Tile tile = {{outputs, outputs, outputs, outputs}};
    return tile;
}

INLINE void add_product(Tile *tile, __local const float *inputs, float4 weights)
{
    const float4 four = *(__local const float4 *)inputs;
    tile->of[0] += four.s0 * weights;
    tile->of[1] += four.s1 * weights;
    tile->of[2] += four.s2 * weights;
    tile->of[3] += four.s3 * weights;
}

// It asks for several blocks at once, as they come from the second-level cache. Those beyond the
// end are multiplied by the row of zeros.
INLINE Tile sparse_product(__global const Model *model, __local const Shared *shared, int o, int first, int2 blocks)
{
    Tile tile = tile_of(model->recurrentBiasA[o]);
    __global const int *inputs = model->blockInput + blocks.x;
    __global const Vector *weights = model->blockWeights + blocks.x * VECTORS(BLOCK) + o % VECTORS(BLOCK);
#pragma unroll 1
    for (int left = blocks.y - blocks.x; left > 0; left -= BLOCKS_AT_ONCE) {
        UNROLLED (i, BLOCKS_AT_ONCE) {
            const int input = inputs[i];
            add_product(&tile, shared->stateA[i < left ? input : UNITS_A] + first, weights[i * VECTORS(BLOCK)]);
        }
        inputs += BLOCKS_AT_ONCE;
        weights += BLOCKS_AT_ONCE * VECTORS(BLOCK);
    }
    return tile;
}

INLINE void step_gru_a(__global const Model *model, __local Shared *shared, int units, int first, const int2 blocks[3])
{
    Tile products[3];
    UNROLLED (gate, 3)
        products[gate] = sparse_product(model, shared, gate * VECTORS(UNITS_A) + units, first, blocks[gate]);
    barrier(CLK_LOCAL_MEM_FENCE); // everyone has read the old state, and can see this sample's codes

    UNROLLED (s, 4) {
        __local float *at = &shared->stateA[4 * units][first + s];
        const float4 state = (float4)(at[0], at[TOGETHER], at[2 * TOGETHER], at[3 * TOGETHER]);
        float4 input[3], recurrent[3];
        UNROLLED (gate, 3) {
            const int o = gate * VECTORS(UNITS_A) + units;
            input[gate] = input_a(model, shared->tasks[first + s].conditioning, shared->codes[first + s], o);
            recurrent[gate] = products[gate].of[s] + model->diagonalA[o] * state;
        }
        const float4 update = input[0] + recurrent[0];
        const float4 reset = input[1] + recurrent[1];
        at[0] = quick_gru(state.x, update.x, reset.x, input[2].x, recurrent[2].x);
        at[TOGETHER] = quick_gru(state.y, update.y, reset.y, input[2].y, recurrent[2].y);
        at[2 * TOGETHER] = quick_gru(state.z, update.z, reset.z, input[2].z, recurrent[2].z);
        at[3 * TOGETHER] = quick_gru(state.w, update.w, reset.w, input[2].w, recurrent[2].w);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void step_gru_b(__global const Model *model, __local Shared *shared, int column, int first)
{
    Tile tile = tile_of(0.0f);
    const int slice = column / VECTORS(GATES_B);
#pragma unroll 16
    for (int unit = 0; unit < UNITS_A; unit += SLICES)
        add_product(&tile, shared->stateA[unit + slice] + first,
                    model->inputToB.weights[unit * VECTORS(GATES_B) + column]);
    UNROLLED (s, 4)
        shared->slicesB[slice][first + s][column % VECTORS(GATES_B)] = tile.of[s];

    // From here on a work-item has one unit of one stream.
    const int unit = get_local_id(0) % UNITS_B;
    const int stream = get_local_id(0) / UNITS_B;
    float recurrent[3];
    UNROLLED (gate, 3)
        recurrent[gate] = ((__global const float *)model->recurrentB.bias)[gate * UNITS_B + unit];
    if (stream < TOGETHER) {
        __global const float *weights = (__global const float *)model->recurrentB.weights + unit;
        UNROLLED (i, UNITS_B) {
            UNROLLED (gate, 3)
                recurrent[gate] += shared->stateB[i][stream] * weights[i * GATES_B + gate * UNITS_B];
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (stream < TOGETHER) {
        float input[3];
        UNROLLED (gate, 3) {
            input[gate] = AS_FLOATS(shared->frameInputB[stream])[gate * UNITS_B + unit];
            UNROLLED (i, SLICES)
                input[gate] += AS_FLOATS(shared->slicesB[i][stream])[gate * UNITS_B + unit];
        }
        __local float *state = &shared->stateB[unit][stream];
        *state = quick_gru(*state, input[0] + recurrent[0], input[1] + recurrent[1], input[2], recurrent[2]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void find_likelihoods(__global const Model *model, __local Shared *shared, int codes, int first, int n)
{
    Tile logits = tile_of(0.0f);
#pragma unroll 1
    for (int o = codes; o < VECTORS(2 * CODES); o += VECTORS(CODES)) {
        Tile tile = tile_of(model->output.bias[o]);
#pragma unroll 8 // More would take so many registers that only one group fits a compute unit.
        for (int unit = 0; unit < UNITS_B; ++unit)
            add_product(&tile, shared->stateB[unit] + first, model->output.weights[unit * VECTORS(2 * CODES) + o]);
        UNROLLED (s, 4) {
            const float4 x = tile.of[s];
            logits.of[s] +=
                model->outputFactors[o] * (float4)(quick_tanh(x.x), quick_tanh(x.y), quick_tanh(x.z), quick_tanh(x.w));
        }
    }
    UNROLLED (s, 4) {
        __local const Task *task = shared->tasks + first + s;
        const float4 x = logits.of[s];
        const float sharpness = task->sharpness;
        ((__local float4 *)shared->probabilities[first + s])[codes] =
            (float4)(likelihood_of(x.x, sharpness), likelihood_of(x.y, sharpness), likelihood_of(x.z, sharpness),
                     likelihood_of(x.w, sharpness));
        if (task->traceMode != TRACE_OFF)
            vstore4(x, codes, task->traces[n].logits);
    }
}

// A work-item for each row of each stream.
INLINE void normalise(__local Shared *shared)
{
    const int row = get_local_id(0) % ROWS;
    const int stream = get_local_id(0) / ROWS;
    if (stream < TOGETHER)
        shared->rowSum[stream][row] = sum_of(shared->probabilities[stream][row]);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (stream < TOGETHER) {
        __local float16 *mine = shared->probabilities[stream] + row;
        *mine *= quick_reciprocal(sum_of(vload16(0, shared->rowSum[stream])));
        shared->rowChance[stream][row] = sum_of(chance_of(*mine));
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void trace_stream(__global SampleTrace *trace, __local const Shared *shared, int stream)
{
    SHARED_FOR (i, UNITS_A)
        trace->stateA[i] = shared->stateA[i][stream];
    SHARED_FOR (i, UNITS_B)
        trace->stateB[i] = shared->stateB[i][stream];
    SHARED_FOR (i, CODES)
        trace->probabilities[i] = AS_FLOATS(shared->probabilities[stream])[i];
}

// The first work-items do the serial part of a sample, each for one stream.
INLINE void speak_frame(__global const Model *model, __local Shared *shared, int active, int traced)
{
    const int me = get_local_id(0);
    const int column = me / TILES;
    const int first = me % TILES * 4;
    int2 blocks[3];
    UNROLLED (gate, 3) {
        const int group = (gate * VECTORS(UNITS_A) + column) / VECTORS(BLOCK);
        blocks[gate] = (int2)(model->firstBlock[group], model->endBlock[group]);
    }
    SHARED_FOR (i, TOGETHER * VECTORS(GATES_B)) {
        const int stream = i / VECTORS(GATES_B);
        shared->frameInputB[stream][i % VECTORS(GATES_B)] =
            frame_input_b(model, shared->tasks[stream].conditioning, i % VECTORS(GATES_B));
    }
    barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll 1
    for (int n = 0; n < FRAME_SAMPLES; ++n) {
        if (me < TOGETHER) {
            const Task task = shared->tasks[me];
            shared->codes[me] = traced_codes(&task, n, predict(shared->voices + me, vload16(0, task.lpc)));
        }
        step_gru_a(model, shared, column, first, blocks);
        step_gru_b(model, shared, column, first);
        if (column < VECTORS(CODES))
            find_likelihoods(model, shared, column, first, n);
        barrier(CLK_LOCAL_MEM_FENCE);
        normalise(shared);

        if (me < active) {
            const int code = draw(shared->probabilities[me], shared->rowChance[me], next_random(shared->voices + me));
            shared->tasks[me].excitations[n] = code;
            shared->tasks[me].samples[n] = speak(shared->voices + me, code);
        }
        if (traced >= 0 && traced < active)
            trace_stream(shared->tasks[traced].traces + n, shared, traced);
    }
}

// As `synthesise`. Where the last group has too few streams, it fills up with its last one, and
// saves nothing of those.
__kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
synthesise_together(__global const Model *model, __global const Frame *frames, int firstFrame, int frameCount,
                    __global const Conditioning *conditionings, __global Stream *streams, __global short *samples,
                    __global uchar *excitations, __global SampleTrace *traces, int traceMode, int tracedStream,
                    int streamCount)
{
    __local Shared shared;
    const int me = get_local_id(0);
    const int firstStream = get_group_id(0) * TOGETHER;
    const int active = min(streamCount - firstStream, TOGETHER);
    const int traced = tracedStream - firstStream;
    streams += firstStream;

    const bool fresh = firstFrame == LOOKAHEAD;
    for (int s = 0; s < TOGETHER; ++s) {
        const bool silent = fresh || s >= active;
        SHARED_FOR (i, UNITS_A + 1)
            shared.stateA[i][s] = silent || i == UNITS_A ? 0.0f : ((__global float *)streams[s].stateA)[i];
        SHARED_FOR (i, UNITS_B)
            shared.stateB[i][s] = silent ? 0.0f : ((__global float *)streams[s].stateB)[i];
        if (me == s)
            shared.voices[s] = silent ? silent_voice() : streams[s].voice;
    }

    for (int frame = 0; frame < frameCount; ++frame) {
        if (me < TOGETHER) {
            shared.tasks[me] = task_of(firstStream + min(me, active - 1), frame, frameCount, frames, conditionings,
                                       samples, excitations, traces, me == traced ? traceMode : TRACE_OFF);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        speak_frame(model, &shared, active, traced);
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    for (int s = 0; s < active; ++s) {
        SHARED_FOR (i, UNITS_A)
            ((__global float *)streams[s].stateA)[i] = shared.stateA[i][s];
        SHARED_FOR (i, UNITS_B)
            ((__global float *)streams[s].stateB)[i] = shared.stateB[i][s];
        if (me == s)
            streams[s].voice = shared.voices[s];
    }
}
