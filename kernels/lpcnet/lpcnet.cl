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
//   condition_frames   the frame network, in frames.h, for all frames of all streams at once
//   synthesise         the sample network, the draw and the filter: a work-group for each stream
//
// No one shape suits all devices, so the sample network is written three times:
//
//   cpu.h         for a CPU: one work-item on vectors of 16
//   tensor.h      for NVIDIA's tensor cores, or with -DIN_REGISTERS: up to four streams share a group
//   portable.h    for anything else, and whenever you define GROUP_SIZE or WIDTH
//
// Run decodes a second of speech and checks it against a decoder in C++. Things to try: other
// values of GROUP_SIZE and WIDTH, the built-in tanh in squash() of layers.h, or leaving out the
// diagonal to see what the check says.

#ifdef __x86_64__ // The host defines it for any other CPU, and TENSOR_CORES where a GPU has them.
#define ON_CPU 1
#endif

#if defined(IN_REGISTERS) || defined(TOGETHER)
#define IN_TILES
#elif !defined(PORTABLE) && !defined(GROUP_SIZE) && !defined(WIDTH)
#if defined(ON_CPU)
#define ONE_WORK_ITEM
#elif defined(TENSOR_CORES)
#define IN_TILES
#endif
#endif

#ifdef LADDER // Loading the tiles does not pay for a single sample.
#undef IN_TILES
#endif

// GROUP_SIZE work-items share a stream, and each computes WIDTH outputs at once.
#ifdef IN_TILES
#define GROUP_SIZE 384
#ifdef ALONE // The host says so if each stream can have a compute unit to itself.
#define STREAMS 1
#else
#define STREAMS 4
#endif
#define WIDTH STREAMS
#endif

#ifndef GROUP_SIZE
#ifdef ON_CPU
#define GROUP_SIZE 1
#elif defined(LARGE_GROUPS) // The host says so if the device allows them.
#define GROUP_SIZE 512
#else
#define GROUP_SIZE 256
#endif
#endif

#ifndef WIDTH // 1, 2, 4, 8 or 16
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
#if WIDTH == 1
#define WIDE(name, count) name
#else
#define WIDE(name, count) PASTE(name, count)
#endif
typedef WIDE(float, WIDTH) Vector;

// Deals the values 0..count-1 of `i` out to the work-items of the group.
#if defined(ON_CPU) && GROUP_SIZE > 1 // PoCL 3.1 loses a condition that was worked out ahead of the loop over samples.
#define SHARED_FOR(i, count) for (volatile int i = get_local_id(0); i < (count); i += GROUP_SIZE)
#else
#define SHARED_FOR(i, count) for (int i = get_local_id(0); i < (count); i += GROUP_SIZE)
#endif
#define AS_FLOATS(vectors) ((__local float *)(vectors))
#define FLOAT_OF(vectors, i) ((__global const float *)(vectors))[i]

// An array stays in registers only while no real call takes its address, and every index is a constant.
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED(i, count) _Pragma("unroll") for (int i = 0; i < (count); ++i)

// clang-format off
#include "layout.h"
#include "layers.h"
#include "quick.h"
#include "frames.h"
#include "voice.h"
#include "sample.h"
// clang-format on

#ifdef IN_TILES
#include "tensor.h"
#else

#ifdef ONE_WORK_ITEM
#include "cpu.h"
#else
#include "portable.h"
#endif

// The loop over samples. The serial part of each is left to one work-item.
INLINE void speak_frame(__global const Model *model, const Task *task, __local Shared *shared)
{
    __local Sample *now = &shared->now;
    begin_frame(model, task->conditioning, now);
    for (int n = 0; n < FRAME_SAMPLES; ++n) {
        if (is_speaker())
            now->codes = traced_codes(task, n, predict(&now->voice, vload16(0, task->lpc)));

        step_network(model, task->conditioning, shared, task->sharpness);

        // No barrier follows: the others start on the next sparse product during the draw.
        const int code = draw_code(shared);
        if (is_speaker()) {
            task->excitations[n] = code;
            task->samples[n] = speak(&now->voice, code);
        }
        if (task->traceMode != TRACE_OFF)
            write_trace(task->traces + n, now);
    }
}

#ifdef LADDER
#include "ladder.h"
#endif

__kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1))) void
synthesise(__global const Model *model, __global const Frame *frames, int firstFrame, int frameCount,
           __global const Conditioning *conditionings, __global Stream *streams, __global short *samples,
           __global uchar *excitations, __global SampleTrace *traces, int traceMode, int tracedStream)
{
    __local Shared shared;
    __local Sample *now = &shared.now;

    const int index = get_group_id(0);
    __global Stream *stream = streams + index;
    if (index != tracedStream)
        traceMode = TRACE_OFF;

    const bool fresh = firstFrame == LOOKAHEAD;
    if (is_speaker())
        now->voice = fresh ? silent_voice() : stream->voice;
    SHARED_FOR (i, VECTORS(UNITS_A))
        now->stateA[i] = fresh ? (Vector)0.0f : stream->stateA[i];
    SHARED_FOR (i, VECTORS(UNITS_B))
        now->stateB[i] = fresh ? (Vector)0.0f : stream->stateB[i];
    begin_launch(model, &shared);

    for (int frame = 0; frame < frameCount; ++frame) {
        const Task task =
            task_of(index, frame, frameCount, frames, conditionings, samples, excitations, traces, traceMode);
        speak_frame(model, &task, &shared);
    }

    if (is_speaker())
        stream->voice = now->voice;
    SHARED_FOR (i, VECTORS(UNITS_A))
        stream->stateA[i] = now->stateA[i];
    SHARED_FOR (i, VECTORS(UNITS_B))
        stream->stateB[i] = now->stateB[i];
}

#endif
