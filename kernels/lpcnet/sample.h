// SPDX-License-Identifier: GPL-3.0-or-later

// The parts of a sample that all shapes of the sample network share.

// One frame to speak, and where its results go.
typedef struct {
    __global const Conditioning *conditioning;
    __global const float *lpc;
    float sharpness;
    __global short *samples;
    __global uchar *excitations;
    __global SampleTrace *traces;
    int traceMode;
} Task;

// From the arguments of a launch, which have one stream after the other.
INLINE Task task_of(int stream, int frame, int frameCount, __global const Frame *frames,
                    __global const Conditioning *conditionings, __global short *samples, __global uchar *excitations,
                    __global SampleTrace *traces, int traceMode)
{
    __global const Frame *spoken = frames + stream * (PAST_FRAMES + frameCount) + PAST_FRAMES + frame - LOOKAHEAD;
    const float sharpness = 1.0f + fmax(0.0f, 1.5f * spoken->gain - 0.5f); // voiced frames leave less to chance
    const int index = stream * frameCount + frame;
    const Task task = {conditionings + index,
                       spoken->lpc,
                       sharpness,
                       samples + index * FRAME_SAMPLES,
                       excitations + index * FRAME_SAMPLES,
                       traces + frame * FRAME_SAMPLES,
                       traceMode};
    return task;
}

// What a stream keeps from one launch to the next. The host gives it 4 KB and never looks
// inside.
typedef struct {
    Vector stateA[VECTORS(UNITS_A)];
    Vector stateB[VECTORS(UNITS_B)];
    Voice voice;
} Stream;

typedef struct {
    float16 logits[ROWS];
    float16 likelihoods[ROWS]; // the probabilities, times any factor
    Vector stateA[VECTORS(UNITS_A)];
    Vector stateB[VECTORS(UNITS_B)];
    Vector frameInputB[VECTORS(GATES_B)]; // the part of GRU B's input that holds for a whole frame
    Voice voice;
    Codes codes;
} Sample;

Vector frame_input_b(__global const Model *model, __global const Conditioning *conditioning, int o)
{
    __global const float *condition = (__global const float *)conditioning->condition;
    Vector sum = model->inputToB.bias[o];
#pragma unroll 8 // A GPU's compiler would unroll it all, and run out of registers.
    for (int i = 0; i < CONDITION; ++i)
        sum += condition[i] * weight(model->inputToB.weights, (UNITS_A + i) * VECTORS(GATES_B) + o);
    return sum;
}

void begin_frame(__global const Model *model, __global const Conditioning *conditioning, __local Sample *now)
{
    SHARED_FOR (o, VECTORS(GATES_B))
        now->frameInputB[o] = frame_input_b(model, conditioning, o);
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE Vector input_a(__global const Model *model, __global const Conditioning *conditioning, Codes codes, int o)
{
    return conditioning->inputA[o] + model->signalToA[codes.signal][o] + model->predictionToA[codes.prediction][o] +
           model->excitationToA[codes.excitation][o];
}

Vector recurrent_b(__global const Model *model, __local const Sample *now, int o)
{
    return model->recurrentB.bias[o] + weigh(AS_FLOATS(now->stateB), UNITS_B, model->recurrentB.weights + o, GATES_B);
}

// The codes that sample `n` goes on with, which are its own unless the host forces others.
INLINE Codes traced_codes(const Task *task, int n, Codes own)
{
    if (task->traceMode == TRACE_ON)
        task->traces[n].codes = own;
    return task->traceMode == TRACE_FORCED ? task->traces[n].codes : own;
}

void write_trace(__global SampleTrace *trace, __local const Sample *now)
{
    SHARED_FOR (i, UNITS_A)
        trace->stateA[i] = AS_FLOATS(now->stateA)[i];
    SHARED_FOR (i, UNITS_B)
        trace->stateB[i] = AS_FLOATS(now->stateB)[i];
    const float total = total_of(now->likelihoods);
    SHARED_FOR (i, CODES) {
        trace->logits[i] = AS_FLOATS(now->logits)[i];
        trace->probabilities[i] = AS_FLOATS(now->likelihoods)[i] / total;
    }
}
