// SPDX-License-Identifier: GPL-3.0-or-later

// The frame network. It runs 100 times a second, and for all the frames of a launch at once.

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
