// SPDX-License-Identifier: GPL-3.0-or-later
// The kernels behind the page Peak speeds. A compiler drops work whose result nobody uses, and does at build time
// whatever it can foresee. So every kernel here gets its numbers as arguments, and gives a result that the host checks.

// Without AVX-512, clang warns about how an int16 is passed to a built-in function. They are all inlined.
#ifdef __has_warning
#if __has_warning("-Wpsabi")
#pragma clang diagnostic ignored "-Wpsabi"
#endif
#endif

// A loop that the compiler writes out in full.
#define UNROLLED(i, count) _Pragma("unroll") for (int i = 0; i < (count); ++i)

// ---- Bandwidth

// Memory may be compressed, so zeros would not be a fair test. The host knows the sum of any of these series.
__kernel void fill(__global uint *words)
{
    const uint first = get_group_id(0) * get_local_size(0) * 16 + get_local_id(0);
    for (uint i = 0; i < 16; ++i) {
        const uint at = first + i * get_local_size(0);
        words[at] = at * 2654435761u + 1;
    }
}

// Each work-item adds up 128 words. A GPU is fastest when neighbouring work-items read neighbouring elements
// (item_step = 1), and a CPU often when each has a stretch of its own (read_step = 1). The host tries both.
#define READ(NAME, VECTOR, WIDTH)                                                                                      \
    __kernel void NAME(__global uint *sums, __global const VECTOR *data, uint item_step, uint read_step)               \
    {                                                                                                                  \
        data += get_group_id(0) * get_local_size(0) * (128 / WIDTH) + get_local_id(0) * item_step;                     \
        VECTOR sum = 0;                                                                                                \
        _Pragma("unroll 8") for (uint i = 0; i < 128 / WIDTH; ++i) sum += data[i * read_step];                         \
        union {                                                                                                        \
            VECTOR whole;                                                                                              \
            uint lane[WIDTH];                                                                                          \
        } parts = {sum};                                                                                               \
        uint total = 0;                                                                                                \
        for (int lane = 0; lane < WIDTH; ++lane)                                                                       \
            total += parts.lane[lane];                                                                                 \
        sums[get_global_id(0)] = total;                                                                                \
    }

READ(read_1, uint, 1)
READ(read_2, uint2, 2)
READ(read_4, uint4, 4)
READ(read_8, uint8, 8)
READ(read_16, uint16, 16)

// ---- Arithmetic

// A multiply-add takes about four cycles, so one chain of them leaves the unit idle. A GPU fills the gaps with other
// work-items, and is short of registers. A CPU needs several chains in each work-item.
#if defined(__x86_64__) || defined(__aarch64__)
#define CHAINS_OF(WIDTH) 8
#else
#define CHAINS_OF(WIDTH) (WIDTH == 1 ? 8 : WIDTH == 2 ? 4 : 2)
#endif

#pragma OPENCL FP_CONTRACT ON
#define MAD(x, a, b) (x * a + b)

// A round is 256 multiply-adds. The host passes a = b = 1, so that each adds one to its number, and the kernel's
// result is a count of those that were done. Every number starts differently, or the compiler would compute only one.
#define RATE(NAME, TYPE, VECTOR, WIDTH, STEP)                                                                          \
    __kernel void NAME(__global uint *counts, uint rounds, int a_, int b_)                                             \
    {                                                                                                                  \
        enum { CHAINS = CHAINS_OF(WIDTH) };                                                                            \
        const VECTOR a = (VECTOR)((TYPE)a_), b = (VECTOR)((TYPE)b_);                                                   \
        const int start = get_local_id(0) & 31;                                                                        \
        union {                                                                                                        \
            VECTOR whole;                                                                                              \
            TYPE lane[WIDTH];                                                                                          \
        } parts;                                                                                                       \
        UNROLLED (lane, WIDTH) {                                                                                       \
            parts.lane[lane] = (TYPE)(start + lane * CHAINS);                                                          \
        }                                                                                                              \
        VECTOR x[CHAINS];                                                                                              \
        UNROLLED (chain, CHAINS) {                                                                                     \
            x[chain] = parts.whole + (VECTOR)((TYPE)chain);                                                            \
        }                                                                                                              \
        for (uint done = 0; done < rounds; ++done) {                                                                   \
            UNROLLED (i, 256 / WIDTH) {                                                                                \
                x[i % CHAINS] = STEP(x[i % CHAINS], a, b);                                                             \
            }                                                                                                          \
        }                                                                                                              \
        int count = 0;                                                                                                 \
        UNROLLED (chain, CHAINS) {                                                                                     \
            parts.whole = x[chain];                                                                                    \
            UNROLLED (lane, WIDTH) {                                                                                   \
                count += (int)parts.lane[lane];                                                                        \
            }                                                                                                          \
        }                                                                                                              \
        const int numbers = CHAINS * WIDTH;                                                                            \
        counts[get_global_id(0)] = count - numbers * start - numbers * (numbers - 1) / 2;                              \
    }

#define RATES(NAME, TYPE, STEP)                                                                                        \
    RATE(rate_##NAME##_1, TYPE, TYPE, 1, STEP)                                                                         \
    RATE(rate_##NAME##_2, TYPE, TYPE##2, 2, STEP)                                                                      \
    RATE(rate_##NAME##_4, TYPE, TYPE##4, 4, STEP)                                                                      \
    RATE(rate_##NAME##_8, TYPE, TYPE##8, 8, STEP)                                                                      \
    RATE(rate_##NAME##_16, TYPE, TYPE##16, 16, STEP)

RATES(float, float, MAD)
RATES(int, int, MAD)
RATES(int24, int, mad24)
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
RATES(double, double, MAD)
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
RATES(half, half, MAD)
#endif

// ---- Launches

__kernel void tick(__global uint *launches)
{
    ++*launches;
}

// ---- Probes

// The work-items of a warp share one instruction pointer, so the warp runs every path that any of them takes.
// `run` neighbours in a row take the same one of `paths` paths. The paths are told apart by words from memory, or the
// compiler might see that they all do the same, and merge them.
__kernel void branches(__global uint *counts, uint rounds, __global const uint *words, uint run, uint paths, uint one)
{
    const uint mine = words[get_local_id(0) / run % paths];
    uint x = mine;
    for (uint path = 0; path < paths; ++path) {
        if (words[path] != mine)
            continue;
        for (uint done = 0; done < rounds; ++done) {
#pragma unroll
            for (int i = 0; i < 32; ++i)
                x = x * one + one;
        }
    }
    counts[get_global_id(0)] = x - mine;
}

// One work-item follows a chain in random order. Each read needs the one before, so nothing can be fetched ahead, and
// the time of a step is the latency of the nearest cache that holds the whole chain.
__kernel void chase(__global uint *place, uint steps, __global const uint *chain)
{
    uint at = *place;
    for (uint done = 0; done < steps; ++done)
        at = chain[at];
    *place = at;
}

// Memory comes in lines of 32 to 128 bytes. With a stride, most of each line is fetched for nothing.
__kernel void strided(__global uint *sums, __global const uint *words, uint stride)
{
    const uint first = get_group_id(0) * get_local_size(0) * 16 + get_local_id(0);
    uint sum = 0;
#pragma unroll
    for (uint i = 0; i < 16; ++i)
        sum += words[(first + i * get_local_size(0)) * stride];
    sums[get_global_id(0)] = sum;
}

// Each entry of the table names the next to look up. By choosing the entries and the starts, the host makes the
// work-items read one address, one bank of local memory, or at random.
#define TABLE_WORDS 4096
#define WALK(NEXT)                                                                                                     \
    uint at = starts[get_local_id(0)];                                                                                 \
    for (uint done = 0; done < rounds; ++done) {                                                                       \
        UNROLLED (i, 8) {                                                                                              \
            at = NEXT;                                                                                                 \
        }                                                                                                              \
    }                                                                                                                  \
    ends[get_global_id(0)] = at;

__kernel void lookup_global(__global uint *ends, uint rounds, __global const uint *starts,
                            __global const uint *table){WALK(table[at])}

__kernel void lookup_constant(__global uint *ends, uint rounds, __global const uint *starts,
                              __constant uint *table){WALK(table[at])}

__kernel void lookup_local(__global uint *ends, uint rounds, __global const uint *starts, __global const uint *table)
{
    __local uint copy[TABLE_WORDS];
    for (uint i = get_local_id(0); i < TABLE_WORDS; i += get_local_size(0))
        copy[i] = table[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    WALK(copy[at])
}

#ifdef __IMAGE_SUPPORT__
__constant sampler_t exact = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

// The table is 64 pixels wide, and an entry's two bytes are its red and green.
uint entry(read_only image2d_t table, uint at)
{
    const uint4 pixel = read_imageui(table, exact, (int2)(at % 64, at / 64));
    return pixel.x | pixel.y << 8;
}

__kernel void lookup_image(__global uint *ends, uint rounds, __global const uint *starts, read_only image2d_t table)
{
    WALK(entry(table, at))
}
#endif
