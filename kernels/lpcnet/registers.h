// SPDX-License-Identifier: GPL-3.0-or-later

// The sample network for NVIDIA's GPUs: a work-item for each unit of GRU A, with the sparse matrix
// in their registers. That takes 168 registers each, all that a compute unit has. The other weights
// come through its caches.
//
// A sample is a chain of four steps with a barrier after each, so what counts is their latency.
// Warps that a step does not need do work that nobody is waiting for yet:
//
//   step                          the chain        beside it
//   GRU A, and its product to B   all 12 warps     0 adds up its pieces; 10 and 11 begin GRU B
//   the gates of GRU B            warp 3           2 predicts the sample; the others multiply their pieces
//   the logits                    warps 4 to 11    0 and 1 follow up each code; 2 and 3 multiply their pieces
//   the draw                      warp 0           the others add up the pieces

// clang-format off
#include "warp.h"
#include "pieces.h"
#include "warpdraw.h"
// clang-format on

#define GATE_WARP 3
#define SPEAKER (2 * WARP) // the work-item that keeps the filter
#define FIRST_LOGIT (GROUP_SIZE - CODES)
#define PARTS_B (UNITS_A / UNITS_B) // each half of a warp gives one part of the sum for every gate of GRU B

typedef struct {
    Sample now;
    PieceSums pieceSums;
    float4 partsB[GATES_B][PARTS_B / 4 + 1]; // one spare, so that the rows begin in different banks
    float recurrentB[GATES_B];
    Foresight foresight;
    Mailbox mailbox;
} Shared;

INLINE float add_products(float sum, float4 x, float4 y)
{
    return sum + x.s0 * y.s0 + x.s1 * y.s1 + x.s2 * y.s2 + x.s3 * y.s3;
}

// Each sample does some work for the next. This does it for the first of a launch.
INLINE void begin_launch(__global const Model *model, __local Shared *shared, Held *held)
{
    const int me = get_local_id(0);
    hold_piece(model, held);
    SHARED_FOR (i, sizeof(PieceSums) / sizeof(float))
        AS_FLOATS(&shared->pieceSums)[i] = 0.0f;
    barrier(CLK_LOCAL_MEM_FENCE); // and the state has been loaded
    multiply_piece(model, shared->now.stateA, held, &shared->pieceSums, me);
}

// What begin_frame() does, with eight work-items for each gate.
INLINE void begin_frame_together(__global const Model *model, __global const float *condition, __local Shared *shared)
{
    const int me = own_number();
    float sum = 0.0f;
#pragma unroll 8
    for (int i = 0; i < CONDITION; i += 8)
        sum += condition[i + me / GATES_B] * weight(model->inputToB.weights, (UNITS_A + i) * GATES_B + me);
    AS_FLOATS(shared->partsB[me % GATES_B])[me / GATES_B] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < GATES_B) {
        const float4 fours = shared->partsB[me][0] + shared->partsB[me][1];
        shared->now.frameInputB[me] = add_products(model->inputToB.bias[me], fours, 1.0f);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// All that goes into a unit's gates but the codes: the update gate, the reset gate, and the
// candidate's recurrent product and input.
INLINE float4 prepare_unit(__global const Model *model, __global const Conditioning *conditioning,
                           __local const Shared *shared, int me)
{
    const float state = shared->now.stateA[me];
    const float4 diagonal = as_float4(four_now(model->arranged.diagonals + me));
    const float2 bias = as_float2(two_now(model->arranged.biases + me));
    __global const float *input = conditioning->inputA + me;
    const float4 known = (float4)(input[0] + bias.x, input[UNITS_A] + bias.y, diagonal.w, input[2 * UNITS_A]);
    float products[3] = {diagonal.x * state, diagonal.y * state, diagonal.z * state};
    add_pieces(model, &shared->pieceSums, me, products);
    return known + (float4)(products[0], products[1], products[2], -0.0f);
}

INLINE float recurrent_for_b(__global const Model *model, __local const Sample *now, int gate)
{
    float sum = model->recurrentB.bias[gate];
    UNROLLED (i, UNITS_B / 4)
        sum = add_products(sum, ((__local const float4 *)now->stateB)[i], model->arranged.recurrentB[i][gate]);
    return sum;
}

// Each half of a warp then multiplies the 16 units that it has just worked out, so it waits for
// no other warp. In that product a work-item takes the three gates of one unit of GRU B.
INLINE void step_gru_a(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared,
                       bool isPrepared, float4 prepared)
{
    // The tables come from the second-level cache, which leaves time to catch up.
    const int me = own_number();
    const Codes codes = shared->now.codes;
    float signal[3], prediction[3], excitation[3], input[3];
    load_now(model->signalToA[0] + me, codes.signal, signal);
    load_now(model->predictionToA[0] + me, codes.prediction, prediction);
    load_now(model->excitationToA[0] + me, codes.excitation, excitation);
    if (!isPrepared)
        prepared = prepare_unit(model, conditioning, shared, me);
    if (me >= GROUP_SIZE - GATES_B)
        shared->recurrentB[GROUP_SIZE - 1 - me] = recurrent_for_b(model, &shared->now, GROUP_SIZE - 1 - me);

    UNROLLED (gate, 3)
        input[gate] = signal[gate] + prediction[gate] + excitation[gate];
    __local float *state = shared->now.stateA + me;
    *state = quick_gru(*state, prepared.s0 + input[0], prepared.s1 + input[1], prepared.s3 + input[2], prepared.s2);
    wait_for_warp();

    __local const float4 *states = (__local const float4 *)shared->now.stateA + me / UNITS_B * 4;
    float sums[3] = {-0.0f, -0.0f, -0.0f};
    UNROLLED (i, 12)
        sums[i % 3] = add_products(sums[i % 3], states[i / 3], weights_now(model->arranged.toB, i * UNITS_A, me));
    UNROLLED (gate, 3)
        AS_FLOATS(shared->partsB[gate * UNITS_B + me % UNITS_B])[me / UNITS_B] = sums[gate];
}

// Two lanes share a unit, and add up half of its parts each.
INLINE void step_gru_b(__local Shared *shared, int me)
{
    const int unit = me % UNITS_B;
    const float state = shared->now.stateB[unit];
    float input[3], recurrent[3];
    UNROLLED (gate, 3) {
        const int o = gate * UNITS_B + unit;
        __local const float4 *parts = shared->partsB[o] + me / UNITS_B % 2 * 3;
        const float4 fours = parts[0] + parts[1] + parts[2];
        const float sum = (fours.x + fours.y) + (fours.z + fours.w);
        input[gate] = shared->now.frameInputB[o] + (sum + from_partner(&shared->mailbox, sum, UNITS_B));
        recurrent[gate] = shared->recurrentB[o];
    }
    if (me / WARP == GATE_WARP) // Both lanes write the same.
        shared->now.stateB[unit] =
            quick_gru(state, input[0] + recurrent[0], input[1] + recurrent[1], input[2], recurrent[2]);
}

// Each code's logit is a weighted sum of two tanh units.
INLINE void find_logit(__global const Model *model, __local Sample *now, float sharpness, int code)
{
    const float4 constants = model->arranged.outputConstants[code];
    float sums[2] = {constants.s0, constants.s1};
    UNROLLED (i, 8) {
        sums[i % 2] = add_products(sums[i % 2], ((__local const float4 *)now->stateB)[i / 2],
                                   weights_now(model->arranged.output, i * CODES, code));
    }
    const float logit = constants.s2 * quick_tanh(sums[0]) + constants.s3 * quick_tanh(sums[1]);
    AS_FLOATS(now->logits)[code] = logit;
    AS_FLOATS(now->probabilities)[code] = likelihood_of(logit, sharpness);
}

INLINE void speak_sample(__global const Model *model, const Task *task, __local Shared *shared, const Held *held, int n,
                         float4 *prepared)
{
    __local Sample *now = &shared->now;
    step_gru_a(model, task->conditioning, shared, n > 0 && own_number() >= WARP, *prepared);
    barrier(CLK_LOCAL_MEM_FENCE);

    const int me = own_number();
    const bool multipliesLate = me / (2 * WARP) == 1;
    if (ONLY_WARPS(me / WARP == GATE_WARP))
        step_gru_b(shared, me);
    if (!multipliesLate)
        multiply_piece(model, now->stateA, held, &shared->pieceSums, me);
    else if (me == SPEAKER)
        foresee(&now->voice, task->lpc, &shared->foresight);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (me >= FIRST_LOGIT) {
        find_logit(model, now, task->sharpness, me % CODES);
    } else if (me >= 2 * WARP) {
        multiply_piece(model, now->stateA, held, &shared->pieceSums, me);
    } else {
        UNROLLED (i, CODES / (2 * WARP))
            follow(&shared->foresight, i * 2 * WARP + me);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (ONLY_WARPS(me < WARP))
        draw_together(&shared->mailbox, now, &shared->foresight, me);
    if (me >= WARP)
        *prepared = prepare_unit(model, task->conditioning, shared, me);
    else
        *prepared = 0.0f; // or the old values would keep their registers
    barrier(CLK_LOCAL_MEM_FENCE);

    // Its warp starts late on the next sample, but all queue for GRU B's weights anyway.
    if (me == SPEAKER) {
        task->excitations[n] = now->codes.excitation;
        task->samples[n] = speak(&now->voice, now->codes.excitation);
    }
}

INLINE void speak_frame(__global const Model *model, const Task *task, __local Shared *shared, const Held *held)
{
    __local Sample *now = &shared->now;
    if (get_local_id(0) == SPEAKER)
        now->codes = traced_codes(task, 0, predict(&now->voice, vload16(0, task->lpc)));
    begin_frame_together(model, task->conditioning->condition, shared);
    float4 prepared = 0.0f;

    // The inner loop runs a whole frame, or pauses after each sample for the trace.
    // Jumping over the trace inside it would cost about 3 %.
    const bool isTraced = task->traceMode != TRACE_OFF;
#pragma unroll 1
    for (int n = 0; n < FRAME_SAMPLES;) {
        const int pause = isTraced ? n + 1 : FRAME_SAMPLES;
#pragma unroll 1
        do {
            speak_sample(model, task, shared, held, n, &prepared);
        } while (++n < pause);

        if (isTraced) {
            write_trace(task->traces + n - 1, now);
            if (own_number() == SPEAKER && n < FRAME_SAMPLES)
                now->codes = traced_codes(task, n, now->codes);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
