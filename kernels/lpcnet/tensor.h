// SPDX-License-Identifier: GPL-3.0-or-later

// The sample network for NVIDIA's tensor cores. A group of 12 warps decodes one stream or four,
// with the same arithmetic. Each warp has 32 units of GRU A, and holds their weights in its
// registers for the whole launch.
//
// A sample is a chain of four steps with a barrier after each, so what counts is their latency.
// Warps that a step does not need do work that nobody is waiting for yet:
//
//   step                          the chain        beside it
//   GRU A, and its product to B   all 12 warps
//   the gates of GRU B            warps 4 and 5    0 to 3 do their sparse products; 6 filters the last sample
//   the logits                    warps 4 to 11    3 predicts the sample
//   the draws                     warps 0 to 3     4 to 11 do their sparse products

// clang-format off
#include "warp.h"
#include "warpdraw.h"
#include "tiles.h"
// clang-format on

#define FIRST_LOGIT (4 * WARP)
#define FIRST_OF_B FIRST_LOGIT
#define FIRST_PREDICTOR (3 * WARP)
#define FIRST_SPEAKER (6 * WARP)
// The first work-item that does its sparse product during the draws. With one stream, warp 3 has no draw.
#define FIRST_LATE (STREAMS == 1 ? FIRST_PREDICTOR : FIRST_LOGIT)
#define IS_AMONG(me, first, count) ((uint)((me) - (first)) < (count))

typedef struct {
    float8 likelihoods[STREAMS][WARP + 1]; // the spare one moves each stream to other banks
    Voice voices[STREAMS];
    Row stateA[UNITS_A];
    Row stateB[2 * UNITS_B]; // gather_first() reads 32 rows
    Vector frameInputA[3][GROUP_SIZE];
    // These three have an entry for each lane, for each gate of GRU B.
    float2 partsB[WARPS][3][WARP];
    float2 recurrentB[3][WARP];
    float2 frameInputB[3][WARP];
    Task tasks[STREAMS];
    Codes codes[STREAMS];
    Foresight foresights[STREAMS];
    Mailbox mailbox;
} Shared;

// What a work-item keeps in its registers. The tiles take 104 of the 168.
typedef struct {
    Tile sparse[2][HELD_BUNDLES][2];
    Tile toB[3][2];
    Outputs state;
    Vector products[3]; // of the sparse matrix, for the next sample
} Held;

#include "tensorsteps.h"

// For the speaker of a stream. Those of streams that only fill up the last group save nothing.
INLINE void finish_sample(__local Shared *shared, int stream, int n, int active)
{
    const int code = shared->foresights[stream].drawn;
    const short sample = speak(shared->voices + stream, code);
    if (stream < active) {
        shared->tasks[stream].excitations[n] = code;
        shared->tasks[stream].samples[n] = sample;
    }
}

INLINE void speak_sample(__global const Model *model, __local Shared *shared, Held *held, int n, int active)
{
    __global const Arranged *arranged = &model->arranged;
    step_gru_a(arranged, shared, held, own_number());
    barrier(CLK_LOCAL_MEM_FENCE);

    int me = own_number();
    Tile outputTiles[2][2];
    if (me < FIRST_LATE) {
        multiply_sparse(arranged, shared, held, me);
    } else {
        UNROLLED (gate, 3)
            held->products[gate] = 0.0f; // or the old values would keep their registers
        load_output_tiles(arranged, outputTiles, (me + CODES - FIRST_LOGIT) % CODES);
        if (IS_AMONG(me, FIRST_OF_B, 2 * WARP))
            step_gru_b(shared, me - FIRST_OF_B);
        else if (IS_AMONG(me, FIRST_SPEAKER, STREAMS) && n > 0)
            finish_sample(shared, me - FIRST_SPEAKER, n - 1, active);
    }
    barrier_for_eight(me >= FIRST_LOGIT);

    me = own_number();
    const int stream = me % STREAMS;
    if (me >= FIRST_LOGIT)
        find_likelihoods(model, shared, outputTiles, me - FIRST_LOGIT, n);
    else if (IS_AMONG(me, FIRST_PREDICTOR, STREAMS))
        foresee(shared->voices + stream, shared->tasks[stream].lpc, shared->foresights + stream);
    barrier(CLK_LOCAL_MEM_FENCE);

    me = own_number();
    if (ONLY_WARPS(me < STREAMS * WARP)) {
        const int drawn = me / WARP % STREAMS;
        draw_together(&shared->mailbox, shared->likelihoods[drawn], shared->foresights + drawn, shared->codes + drawn,
                      me % WARP, me < STREAMS * WARP);
    }
    if (me >= FIRST_LATE)
        multiply_sparse(arranged, shared, held, me);
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void trace_stream(__global SampleTrace *trace, __local Shared *shared, int stream, int me)
{
    __local const float *likelihoods = AS_FLOATS(shared->likelihoods[stream]);
    const float8 eight = shared->likelihoods[stream][me % WARP];
    const float4 fours = eight.lo + eight.hi;
    float before;
    const float total = sum_over_warp(&shared->mailbox, (fours.x + fours.y) + (fours.z + fours.w), &before);
    trace->stateA[me] = state_of(shared->stateA[me].of[stream]);
    if (me < UNITS_B)
        trace->stateB[me] = state_of(shared->stateB[me].of[stream]);
    if (me < CODES)
        trace->probabilities[me] = likelihoods[me] * quick_reciprocal(total);
}

// What holds for a whole frame, and the codes of its first sample.
INLINE void begin_frame_together(__global const Model *model, __local Shared *shared, int me)
{
    __global const float *input = (__global const float *)shared->tasks[me % STREAMS].conditioning->inputA;
    UNROLLED (gate, 3) {
        UNROLLED (i, WIDTH) {
            const int o = gate * UNITS_A + unit_of(me, i);
            AS_FLOATS(shared->frameInputA[gate] + me)
            [i] = input[o] + (gate < 2 ? FLOAT_OF(model->recurrentBiasA, o) : 0.0f);
        }
    }

    // Eight work-items share each gate of GRU B.
    const int o = me % GATES_B;
    const int first = me / GATES_B * 16;
    float weights[16];
    UNROLLED (i, 16)
        weights[i] = one_weight(model->inputToB.weights, (UNITS_A + first + i) * GATES_B + o);
#pragma unroll 1
    for (int column = 0; column < COLUMNS; ++column) {
        __global const float *condition =
            (__global const float *)shared->tasks[column % STREAMS].conditioning->condition;
        float sum = first == 0 ? FLOAT_OF(model->inputToB.bias, o) : 0.0f;
        UNROLLED (i, 16)
            sum += condition[first + i] * weights[i];
        AS_FLOATS(shared->partsB[me / GATES_B][o / UNITS_B] + o % UNITS_B / 2 * COLUMNS + column)[o % 2] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < 3 * WARP) {
        float2 sum = 0.0f;
        UNROLLED (part, CONDITION / 16)
            sum += shared->partsB[part][me / WARP][me % WARP];
        shared->frameInputB[me / WARP][me % WARP] = sum;
    } else if (me >= GROUP_SIZE - STREAMS) {
        const Task task = shared->tasks[me % STREAMS];
        shared->codes[me % STREAMS] =
            traced_codes(&task, 0, predict(shared->voices + me % STREAMS, vload16(0, task.lpc)));
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void speak_frame(__global const Model *model, __local Shared *shared, Held *held, int active, int traced)
{
    begin_frame_together(model, shared, own_number());

    // The inner loop runs a whole frame, or pauses after each sample for the trace.
    // Jumping over the trace inside it would cost about 3 %.
    const bool isTraced = traced >= 0 && traced < active;
#pragma unroll 1
    for (int n = 0; n < FRAME_SAMPLES;) {
        const int pause = isTraced ? n + 1 : FRAME_SAMPLES;
#pragma unroll 1
        do {
            speak_sample(model, shared, held, n, active);
        } while (++n < pause);

        if (isTraced) {
            const Task task = shared->tasks[traced];
            trace_stream(task.traces + n - 1, shared, traced, own_number());
            if (own_number() == 0 && n < FRAME_SAMPLES)
                shared->codes[traced] = traced_codes(&task, n, shared->codes[traced]);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (own_number() < STREAMS)
        finish_sample(shared, own_number(), FRAME_SAMPLES - 1, active);
}

// As `synthesise`. Where the last group has too few streams, it fills up with its last one.
__kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
synthesise_tiles(__global const Model *model, __global const Frame *frames, int firstFrame, int frameCount,
                 __global const Conditioning *conditionings, __global Stream *streams, __global short *samples,
                 __global uchar *excitations, __global SampleTrace *traces, int traceMode, int tracedStream,
                 int streamCount)
{
    __local Shared shared;
    const int firstStream = get_group_id(0) * STREAMS;
    const int active = min(streamCount - firstStream, STREAMS);
    const int traced = tracedStream - firstStream;

    // GRU B's state is kept in its two parts, so that a stream's sound does not depend on where launches end.
    const bool fresh = firstFrame == LOOKAHEAD;
    int me = own_number();
    __global Stream *stream = streams + firstStream + min(me % STREAMS, active - 1);
    Held held;
    held.state.all = fresh ? (Vector)0.0f : stream->stateA[me / WIDTH];
    UNROLLED (i, WIDTH)
        store_state(shared.stateA + unit_of(me, i), held.state.of[i], me);
    if (me < 2 * UNITS_B * COLUMNS)
        shared.stateB[me / COLUMNS].of[me % COLUMNS] =
            fresh ? 0 : ((__global uint *)stream->stateB)[me / COLUMNS % UNITS_B];
    if (me < STREAMS)
        shared.voices[me] = fresh ? silent_voice() : stream->voice;
    hold_weights(&model->arranged, &held, me);
    barrier(CLK_LOCAL_MEM_FENCE);

    // Each sample does these for the next.
    multiply_sparse(&model->arranged, &shared, &held, me);
    Inputs stateB[2];
    gather_first(shared.stateB, me % WARP, stateB);
    multiply_recurrent_b(model, &shared, stateB[0], me);

#pragma unroll 1
    for (int frame = 0; frame < frameCount; ++frame) {
        me = own_number();
        if (me < STREAMS) {
            shared.tasks[me] = task_of(firstStream + min(me, active - 1), frame, frameCount, frames, conditionings,
                                       samples, excitations, traces, me == traced ? traceMode : TRACE_OFF);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        speak_frame(model, &shared, &held, active, traced);
    }

    me = own_number();
    if (me % STREAMS < active) {
        stream = streams + firstStream + me % STREAMS;
        stream->stateA[me / WIDTH] = held.state.all;
        if (me < UNITS_B * STREAMS)
            ((__global uint *)stream->stateB)[me / STREAMS] = shared.stateB[me / STREAMS].of[me % STREAMS];
        if (me < STREAMS)
            stream->voice = shared.voices[me];
    }
}
