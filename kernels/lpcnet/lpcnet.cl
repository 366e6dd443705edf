// SPDX-License-Identifier: GPL-3.0-or-later

// LPCNet: speech from 1733 bits a second.
//
// A linear filter predicts each sample from the last 16. A recurrent network gives the
// probabilities of what the filter misses, the excitation, and one value is drawn from them.
// That takes 80,000 multiply-adds, 16,000 times for each second of speech, and no sample can
// start before the one before it is drawn.
//
// So the loop over samples is inside the kernel: a launch for each sample would spend its time
// on launching. One work-group decodes one stream, and its work-items share each step. A device
// fills up only with many streams.
//
//   condition_frames   the frame network: one work-group for each frame of each stream
//   synthesise         the sample network, the draw and the filter: one work-group for each stream
//
// Run decodes a second of speech and checks it against a decoder in C++. Things to try: other
// values of GROUP_SIZE and WIDTH, native_exp in sigmoid(), or leaving out the diagonal to see
// what the check says.

// The host defines ON_CPU for a CPU. There, barriers are costly and one work-item can fill the
// vector unit alone.
#ifndef GROUP_SIZE // work-items that share a stream
#ifdef ON_CPU
#define GROUP_SIZE 1
#else
#define GROUP_SIZE 256
#endif
#endif

#ifndef WIDTH // outputs that a work-item computes at once: 2, 4, 8 or 16
#ifdef ON_CPU
#define WIDTH 16
#else
#define WIDTH 4
#endif
#endif

// On a CPU without 512-bit registers, Clang remarks on every call that passes a float16. It
// does no harm here.
#ifdef __has_warning
#if __has_warning("-Wpsabi")
#pragma clang diagnostic ignored "-Wpsabi"
#endif
#endif

#define PASTE(a, b) a##b
#define FLOATS(count) PASTE(float, count)
typedef FLOATS(WIDTH) Vector;

#include "layout.h"
#include "voice.h"

// Deals the values 0..count-1 of `i` out to the work-items of the group.
#define SHARED_FOR(i, count) for (int i = get_local_id(0); i < (count); i += GROUP_SIZE)
#define AS_FLOATS(vectors) ((__local float *)(vectors))

Vector sigmoid(Vector x)
{
    return 1.0f / (1.0f + exp(-x));
}

// tanh, at the price of one exp.
Vector squash(Vector x)
{
    return 2.0f * sigmoid(2.0f * x) - 1.0f;
}

// One vector of input * matrix. `column` points into the first row of a matrix that has
// `outputs` floats a row.
Vector weigh(__local const float *input, int inputs, __global const Vector *column, int outputs)
{
    Vector sum = 0.0f;
    for (int i = 0; i < inputs; ++i)
        sum += input[i] * column[i * VECTORS(outputs)];
    return sum;
}

// ---- The frame network: 100 times a second, and all frames at once ----

// tanh(bias + input * weights). On return the whole group can read `output`.
void dense(__local Vector *output, __local const float *input, int inputs, __global const Vector *bias,
           __global const Vector *weights)
{
    SHARED_FOR (o, VECTORS(CONDITION))
        output[o] = squash(bias[o] + weigh(input, inputs, weights + o, CONDITION));
    barrier(CLK_LOCAL_MEM_FENCE);
}

float frame_input(__global const Model *model, __global const Frame *frame, int i)
{
    if (i < BANDS)
        return frame->cepstrum[i];
    if (i < 2 * BANDS)
        return 0.0f;
    if (i < 2 * BANDS + 2)
        return i == 2 * BANDS ? frame->pitch : frame->gain;
    return model->pitchEmbedding[frame->pitchRow][i - (2 * BANDS + 2)];
}

// Two convolutions of three taps see five frames. Each group works out all it needs from those
// five, which repeats a little of its neighbours' work but leaves no state to pass on.
__kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
condition_frames(__global const Model *model, __global const Frame *frames, int firstFrame, int frameCount,
                 __global Conditioning *conditionings)
{
    __local float inputs[(PAST_FRAMES + 1) * FRAME_INPUTS];
    __local Vector taps[TAPS][VECTORS(CONDITION)];
    __local Vector convolved[VECTORS(CONDITION)];
    __local Vector hidden[VECTORS(CONDITION)];
    __local Vector condition[VECTORS(CONDITION)];

    const int stream = get_group_id(0) / frameCount;
    const int frame = get_group_id(0) % frameCount;
    const int oldestIndex = firstFrame + frame - PAST_FRAMES;
    __global const Frame *oldest = frames + stream * (PAST_FRAMES + frameCount) + frame;

    SHARED_FOR (i, (PAST_FRAMES + 1) * FRAME_INPUTS) {
        const int step = i / FRAME_INPUTS;
        inputs[i] = oldestIndex + step < 0 ? 0.0f : frame_input(model, oldest + step, i % FRAME_INPUTS);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    SHARED_FOR (i, TAPS * VECTORS(CONDITION)) {
        const int tap = i / VECTORS(CONDITION);
        const int o = i % VECTORS(CONDITION);
        const Vector sum = model->convolution1.bias[o] + weigh(inputs + tap * FRAME_INPUTS, TAPS * FRAME_INPUTS,
                                                               model->convolution1.weights + o, CONDITION);
        const bool endsAtFrameZero = oldestIndex + tap + TAPS - 1 == 0; // the codec defines that result as zero
        taps[tap][o] = endsAtFrameZero ? (Vector)0.0f : squash(sum);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    dense(convolved, AS_FLOATS(taps), TAPS * CONDITION, model->convolution2.bias, model->convolution2.weights);
    dense(hidden, AS_FLOATS(convolved), CONDITION, model->dense1.bias, model->dense1.weights);
    dense(condition, AS_FLOATS(hidden), CONDITION, model->dense2.bias, model->dense2.weights);

    __global Conditioning *result = conditionings + get_group_id(0);
    SHARED_FOR (o, VECTORS(CONDITION))
        result->condition[o] = condition[o];
    SHARED_FOR (o, VECTORS(GATES_A)) {
        result->inputA[o] = model->conditionToA.bias[o] +
                            weigh(AS_FLOATS(condition), CONDITION, model->conditionToA.weights + o, GATES_A);
    }
}

// ---- The sample network: 16,000 times a second, one after the other ----

#define SLICES 16 // GRU B has too few outputs to occupy a group, so its inputs are divided too
#define SLICE_INPUTS ((UNITS_A + CONDITION) / SLICES)

// What the work-items of a stream pass to each other: 12 KB of local memory.
typedef struct {
    float16 logits[ROWS];
    float16 probabilities[ROWS];
    Vector stateA[VECTORS(UNITS_A + CONDITION)]; // followed by the frame's condition: together, the input of GRU B
    Vector stateB[VECTORS(UNITS_B)];
    Vector recurrentA[VECTORS(GATES_A)];
    Vector slicesB[SLICES][VECTORS(GATES_B)];
    Vector inputB[VECTORS(GATES_B)];
    Vector recurrentB[VECTORS(GATES_B)];
    float rowLargest[ROWS];
    float rowSum[ROWS];
    float rowChance[ROWS];
    Codes codes;
} Shared;

// The new state of a GRU. Both arrays hold the update gate, the reset gate and the candidate.
Vector gru(Vector state, const Vector input[3], const Vector recurrent[3])
{
    const Vector update = sigmoid(input[0] + recurrent[0]);
    const Vector reset = sigmoid(input[1] + recurrent[1]);
    const Vector candidate = squash(input[2] + reset * recurrent[2]);
    return update * state + (1.0f - update) * candidate;
}

// The large GRU. Its sparse product is more than half of all the work.
void step_gru_a(__global const Model *model, __global const Conditioning *conditioning, __local Shared *shared)
{
    SHARED_FOR (o, VECTORS(GATES_A)) {
        const int group = o / VECTORS(BLOCK);
        Vector sum = model->recurrentBiasA[o] + model->diagonalA[o] * shared->stateA[o % VECTORS(UNITS_A)];
        for (int block = model->firstBlock[group]; block < model->endBlock[group]; ++block)
            sum += AS_FLOATS(shared->stateA)[model->blockInput[block]] * model->blockWeights[block][o % VECTORS(BLOCK)];
        shared->recurrentA[o] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE); // everyone has read the old state, and can see this sample's codes

    SHARED_FOR (unit, VECTORS(UNITS_A)) {
        const Codes codes = shared->codes;
        Vector input[3], recurrent[3];
        for (int gate = 0; gate < 3; ++gate) {
            const int o = gate * VECTORS(UNITS_A) + unit;
            input[gate] = conditioning->inputA[o] + model->signalToA[codes.signal][o] +
                          model->predictionToA[codes.prediction][o] + model->excitationToA[codes.excitation][o];
            recurrent[gate] = shared->recurrentA[o];
        }
        shared->stateA[unit] = gru(shared->stateA[unit], input, recurrent);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// The small GRU.
void step_gru_b(__global const Model *model, __local Shared *shared)
{
    SHARED_FOR (i, SLICES * VECTORS(GATES_B)) {
        const int slice = i / VECTORS(GATES_B);
        const int o = i % VECTORS(GATES_B);
        const int first = slice * SLICE_INPUTS;
        shared->slicesB[slice][o] = weigh(AS_FLOATS(shared->stateA) + first, SLICE_INPUTS,
                                          model->inputToB.weights + first * VECTORS(GATES_B) + o, GATES_B);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    SHARED_FOR (o, VECTORS(GATES_B)) {
        Vector sum = model->inputToB.bias[o];
        for (int slice = 0; slice < SLICES; ++slice)
            sum += shared->slicesB[slice][o];
        shared->inputB[o] = sum;
        shared->recurrentB[o] = model->recurrentB.bias[o] +
                                weigh(AS_FLOATS(shared->stateB), UNITS_B, model->recurrentB.weights + o, GATES_B);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    SHARED_FOR (unit, VECTORS(UNITS_B)) {
        Vector input[3], recurrent[3];
        for (int gate = 0; gate < 3; ++gate) {
            input[gate] = shared->inputB[gate * VECTORS(UNITS_B) + unit];
            recurrent[gate] = shared->recurrentB[gate * VECTORS(UNITS_B) + unit];
        }
        shared->stateB[unit] = gru(shared->stateB[unit], input, recurrent);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// Each code's logit is a weighted sum of two tanh units.
void find_logits(__global const Model *model, __local Shared *shared)
{
    SHARED_FOR (code, VECTORS(CODES)) {
        Vector logit = 0.0f;
        for (int o = code; o < VECTORS(2 * CODES); o += VECTORS(CODES)) {
            const Vector sum = weigh(AS_FLOATS(shared->stateB), UNITS_B, model->output.weights + o, 2 * CODES);
            logit += model->outputFactors[o] * squash(model->output.bias[o] + sum);
        }
        ((__local Vector *)shared->logits)[code] = logit;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

// A softmax, made sharper for voiced frames. Subtracting the largest logit keeps exp from
// overflowing.
void find_probabilities(__local Shared *shared, float pitchGain)
{
    const float sharpness = 1.0f + fmax(0.0f, 1.5f * pitchGain - 0.5f);
    SHARED_FOR (row, ROWS) {
        const float16 sharpened = sharpness * shared->logits[row];
        shared->rowLargest[row] = largest_of(sharpened);
        shared->probabilities[row] = exp(sharpened - shared->rowLargest[row]);
        shared->rowSum[row] = sum_of(shared->probabilities[row]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    // Each row has subtracted its own largest logit. Bring them to one scale.
    SHARED_FOR (row, ROWS) {
        const float16 rowLargest = vload16(0, shared->rowLargest);
        const float total = sum_of(vload16(0, shared->rowSum) * exp(rowLargest - largest_of(rowLargest)));
        shared->probabilities[row] *= exp(shared->rowLargest[row] - largest_of(rowLargest)) / total;
        shared->rowChance[row] = sum_of(CHANCE(shared->probabilities[row]));
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

void write_trace(__global SampleTrace *trace, __local const Shared *shared)
{
    SHARED_FOR (i, UNITS_A)
        trace->stateA[i] = AS_FLOATS(shared->stateA)[i];
    SHARED_FOR (i, UNITS_B)
        trace->stateB[i] = AS_FLOATS(shared->stateB)[i];
    SHARED_FOR (i, CODES) {
        trace->logits[i] = AS_FLOATS(shared->logits)[i];
        trace->probabilities[i] = AS_FLOATS(shared->probabilities)[i];
    }
}

// What a stream keeps from one launch to the next. The host gives it 4 KB and never looks
// inside.
typedef struct {
    Vector stateA[VECTORS(UNITS_A)];
    Vector stateB[VECTORS(UNITS_B)];
    Voice voice;
} Stream;

__kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
synthesise(__global const Model *model, __global const Frame *frames, int firstFrame, int frameCount,
           __global const Conditioning *conditionings, __global Stream *streams, __global short *samples,
           __global uchar *excitations, __global SampleTrace *traces, int traceMode)
{
    __local Shared shared;

    const int index = get_group_id(0);
    __global Stream *stream = streams + index;
    frames += index * (PAST_FRAMES + frameCount) + PAST_FRAMES;
    conditionings += index * frameCount;
    samples += index * frameCount * FRAME_SAMPLES;
    excitations += index * frameCount * FRAME_SAMPLES;
    if (index > 0)
        traceMode = TRACE_OFF;

    // The serial part of each sample is left to one work-item, and only its `voice` counts.
    const bool leader = get_local_id(0) == 0;
    const bool fresh = firstFrame == LOOKAHEAD;
    Voice voice = silent_voice();
    if (leader && !fresh)
        voice = stream->voice;
    SHARED_FOR (i, VECTORS(UNITS_A))
        shared.stateA[i] = fresh ? (Vector)0.0f : stream->stateA[i];
    SHARED_FOR (i, VECTORS(UNITS_B))
        shared.stateB[i] = fresh ? (Vector)0.0f : stream->stateB[i];

    for (int frame = 0; frame < frameCount; ++frame) {
        __global const Frame *spoken = frames + frame - LOOKAHEAD;
        SHARED_FOR (i, VECTORS(CONDITION))
            shared.stateA[VECTORS(UNITS_A) + i] = conditionings[frame].condition[i];
        barrier(CLK_LOCAL_MEM_FENCE);

        for (int n = frame * FRAME_SAMPLES; n < (frame + 1) * FRAME_SAMPLES; ++n) {
            if (leader) {
                predict(&voice, vload16(0, spoken->lpc));
                shared.codes = traceMode == TRACE_FORCED ? traces[n].codes : codes_of(&voice);
                if (traceMode == TRACE_ON)
                    traces[n].codes = shared.codes;
            }

            step_gru_a(model, conditionings + frame, &shared);
            step_gru_b(model, &shared);
            find_logits(model, &shared);
            find_probabilities(&shared, spoken->gain);

            // No barrier follows: the others start on the next sparse product while the leader draws.
            if (leader) {
                const int code = draw(AS_FLOATS(shared.probabilities), shared.rowChance, next_random(&voice));
                excitations[n] = code;
                samples[n] = speak(&voice, code);
            }
            if (traceMode != TRACE_OFF)
                write_trace(traces + n, &shared);
        }
    }

    if (leader)
        stream->voice = voice;
    SHARED_FOR (i, VECTORS(UNITS_A))
        stream->stateA[i] = shared.stateA[i];
    SHARED_FOR (i, VECTORS(UNITS_B))
        stream->stateB[i] = shared.stateB[i];
}
