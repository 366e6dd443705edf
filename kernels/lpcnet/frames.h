// SPDX-License-Identifier: GPL-3.0-or-later

// The frame network. It runs 100 times a second, and for all the frames of a launch at once. Its
// weights take 1.4 MB, so a group reads them once for several frames.

#define GROUP_FRAMES 8
#define TILE 4 // frames that a work-item takes together

// Two convolutions of three taps see five frames. Each group works out all it needs from those,
// which repeats a little of its neighbours' work but leaves no state to pass on.
#define CONVOLVED_FRAMES (GROUP_FRAMES + TILE)
#define INPUT_FRAMES (CONVOLVED_FRAMES + TAPS - 1)

// One vector of input * matrix, for TILE frames whose inputs begin `stride` floats apart.
INLINE void weigh_tile(Vector sums[TILE], __local const float *input, int stride, int inputs,
                       __global const Vector *column, int outputs)
{
    UNROLLED (frame, TILE)
        sums[frame] = 0.0f;
#pragma unroll 4
    for (int i = 0; i < inputs; ++i) {
        const Vector weights = column[i * VECTORS(outputs)];
        UNROLLED (frame, TILE)
            sums[frame] += input[frame * stride + i] * weights;
    }
}

// tanh(bias + input * weights) for some frames. On return the whole group can read `output`.
INLINE void dense(__local Vector *output, int frames, __local const float *input, int stride, int inputs,
                  __global const Vector *bias, __global const Vector *weights)
{
    SHARED_FOR (i, frames / TILE * VECTORS(CONDITION)) {
        const int first = i / VECTORS(CONDITION) * TILE;
        const int o = i % VECTORS(CONDITION);
        Vector sums[TILE];
        weigh_tile(sums, input + first * stride, stride, inputs, weights + o, CONDITION);
        UNROLLED (frame, TILE)
            output[(first + frame) * VECTORS(CONDITION) + o] = squash(bias[o] + sums[frame]);
    }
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

// The host launches a group for each frame of each stream, which is enough for any GROUP_FRAMES.
__kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
condition_frames(__global const Model *model, __global const Frame *frames, int firstFrame, int frameCount,
                 __global Conditioning *conditionings)
{
    __local float inputs[INPUT_FRAMES * FRAME_INPUTS];
    __local Vector odd[CONVOLVED_FRAMES * VECTORS(CONDITION)]; // the results of the first and the third layer
    __local Vector even[GROUP_FRAMES * VECTORS(CONDITION)];

    const int groupsPerStream = (frameCount + GROUP_FRAMES - 1) / GROUP_FRAMES;
    const int stream = get_group_id(0) / groupsPerStream;
    if (stream >= get_num_groups(0) / frameCount)
        return;
    const int first = get_group_id(0) % groupsPerStream * GROUP_FRAMES;
    const int oldestIndex = firstFrame + first - PAST_FRAMES;
    __global const Frame *oldest = frames + stream * (PAST_FRAMES + frameCount) + first;

    SHARED_FOR (i, INPUT_FRAMES * FRAME_INPUTS) {
        const int step = i / FRAME_INPUTS;
        const bool exists = oldestIndex + step >= 0 && first + step < PAST_FRAMES + frameCount;
        inputs[i] = exists ? frame_input(model, oldest + step, i % FRAME_INPUTS) : 0.0f;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    dense(odd, CONVOLVED_FRAMES, inputs, FRAME_INPUTS, TAPS * FRAME_INPUTS, model->convolution1.bias,
          model->convolution1.weights);
    SHARED_FOR (o, VECTORS(CONDITION)) {
        if (oldestIndex + TAPS - 1 == 0) // The codec defines the result that ends at frame 0 as zero.
            odd[o] = 0.0f;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    dense(even, GROUP_FRAMES, AS_FLOATS(odd), CONDITION, TAPS * CONDITION, model->convolution2.bias,
          model->convolution2.weights);
    dense(odd, GROUP_FRAMES, AS_FLOATS(even), CONDITION, CONDITION, model->dense1.bias, model->dense1.weights);
    dense(even, GROUP_FRAMES, AS_FLOATS(odd), CONDITION, CONDITION, model->dense2.bias, model->dense2.weights);

    __global Conditioning *results = conditionings + stream * frameCount + first;
    const int count = min(frameCount - first, GROUP_FRAMES);
    SHARED_FOR (i, count * VECTORS(CONDITION))
        results[i / VECTORS(CONDITION)].condition[i % VECTORS(CONDITION)] = even[i];
    SHARED_FOR (i, (count + TILE - 1) / TILE * VECTORS(GATES_A)) {
        const int tile = i / VECTORS(GATES_A) * TILE;
        const int o = i % VECTORS(GATES_A);
        Vector sums[TILE];
        weigh_tile(sums, AS_FLOATS(even) + tile * CONDITION, CONDITION, CONDITION, model->conditionToA.weights + o,
                   GATES_A);
        UNROLLED (frame, TILE) {
            if (tile + frame < count)
                results[tile + frame].inputA[o] = model->conditionToA.bias[o] + sums[frame];
        }
    }
}
