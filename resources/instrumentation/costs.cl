// SPDX-License-Identifier: GPL-3.0-or-later
// What one piece of work costs on a device. The line profile writes one of these macros for each piece that a kernel
// has, times the kernels, and divides by how often each did its piece. `data` is all zeros, which no compiler can know.

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define BEGIN(name)                                                                                                    \
    __kernel void name(__global uint *data, uint rounds, uint mask, uint by_x, uint by_y, uint by_round)               \
    {                                                                                                                  \
        const uint x = get_global_id(0), y = get_global_id(1);

// Whether the result is stored depends on the result, so that it must be computed.
#define END(T, result)                                                                                                 \
    union {                                                                                                            \
        uint word;                                                                                                     \
        T value;                                                                                                       \
    } last = {0};                                                                                                      \
    last.value = result;                                                                                               \
    if ((last.word ^ rounds) == 0x7A3B5C71u)                                                                           \
        *(__global T *)data = last.value;                                                                              \
    }

#define ZERO(T) (*(__global T *)data)
#define ROUNDS for (uint r = 0; r < rounds; ++r)
#define FOUR_TIMES(statement) statement statement statement statement

// Sixteen cheap operations in a round. `second` is -= for floats, which then stay bounded, and ^= for integers.
#define ARITHMETIC(name, T, second)                                                                                    \
    BEGIN(name)                                                                                                        \
    T a = ZERO(T) + x, b = a + 1, c = a + 2, d = a + 5;                                                                \
    ROUNDS                                                                                                             \
    {                                                                                                                  \
        FOUR_TIMES(a += b; c += d; b second a; d second c;)                                                            \
    }                                                                                                                  \
    END(T, a + b + c + d)

// One costly operation in a round. Its operands are made from the float `f` and the integer `n`.
#define OPERATION(name, T, operands, expression)                                                                       \
    BEGIN(name)                                                                                                        \
    operands T sum = ZERO(T);                                                                                          \
    float f = 0.5f + (x & 63) * 0.002f;                                                                                \
    uint n = x + 100000;                                                                                               \
    ROUNDS                                                                                                             \
    {                                                                                                                  \
        sum += expression;                                                                                             \
        f += 0.0001f;                                                                                                  \
        n += 77;                                                                                                       \
    }                                                                                                                  \
    END(T, sum)

// The same where each round needs the result of the one before, so that a CPU cannot overlap them.
#define CHAINED(name, T, operands, expression)                                                                         \
    BEGIN(name)                                                                                                        \
    operands const T zero = ZERO(T);                                                                                   \
    T f = 0.5f + (x & 63) * 0.002f;                                                                                    \
    const uint n = x + 100000;                                                                                         \
    ROUNDS f = (expression) * zero + 0.6f;                                                                             \
    END(T, f)

// A stride of UINT_MAX stands for a jump to anywhere.
#define STEP(count, stride) ((stride) == UINT_MAX ? scramble(count + x * 0x9E3779B9u) : (count) * (stride))

uint scramble(uint n)
{
    n *= 0x2C1B3C6Du;
    return n ^ n >> 15;
}

// One access to global memory in a round. The strides count elements of T; `scattered` says that a round may jump.
// `loop` is ROUNDS, or ONCE for an access outside all loops, which a CPU's compiler can spread over its vector lanes.
#define ONCE for (uint r = 0; r < 1 && rounds > 0; ++r)
#define WALK(name, T, scattered, loop, access)                                                                         \
    BEGIN(name)                                                                                                        \
    const uint first = STEP(1, by_x) * (by_x == UINT_MAX ? 1 : x) + y * by_y;                                          \
    T sum = 0;                                                                                                         \
    loop                                                                                                               \
    {                                                                                                                  \
        __global volatile T *place =                                                                                   \
            (__global T *)data + ((first + (scattered ? STEP(r + y, UINT_MAX) : r * by_round)) & mask);                \
        access;                                                                                                        \
    }                                                                                                                  \
    END(T, sum)

// Four accesses in a round to an array that is `local` or `private`, or one atomic or barrier.
#define NEARBY(name, space, length, access)                                                                            \
    BEGIN(name)                                                                                                        \
    space uint array[length];                                                                                          \
    for (uint i = length == 32 ? 0 : get_local_id(0); i < length; i += length == 32 ? 1 : get_local_size(0))           \
        array[i] = data[i] + i;                                                                                        \
    if (length != 32)                                                                                                  \
        barrier(CLK_LOCAL_MEM_FENCE);                                                                                  \
    uint sum = 0;                                                                                                      \
    ROUNDS                                                                                                             \
    {                                                                                                                  \
        access;                                                                                                        \
    }                                                                                                                  \
    END(uint, sum + array[by_x % length])

#define FOUR_READS(length)                                                                                             \
    const uint i = (x + r) & mask;                                                                                     \
    sum += (array[i] ^ array[i + length / 8]) + (array[i + length / 4] ^ array[i + length / 2])

#define PIXELS(name)                                                                                                   \
    __kernel void name(__global uint *data, uint rounds, read_only image2d_t image)                                    \
    {                                                                                                                  \
        const sampler_t sampler = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;                                      \
        float4 sum = 0;                                                                                                \
        ROUNDS sum += read_imagef(image, sampler, (int2)(get_global_id(0) & 127, r & 127));                            \
        END(float4, sum)
