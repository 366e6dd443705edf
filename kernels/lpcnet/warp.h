// SPDX-License-Identifier: GPL-3.0-or-later

// NVIDIA runs 32 neighbouring work-items, the lanes of a warp, in step. They can pass values to
// each other in a few cycles, with no barrier for the whole group. Its OpenCL has no sub-groups,
// so these functions use its assembly language. On any other device they go through local memory,
// which is slow but gives the same results.

#define WARP 32

#ifdef __NV_CL_C_VERSION

typedef int Mailbox; // not needed here

// The driver leaves little first-level cache to a group with this much local memory. These keep the
// weights there and the tables out. Where the device knows them, the host defines CACHE_HINTS.
#ifdef CACHE_HINTS
#define LOAD_ONCE "ld.global.nc.L1::no_allocate"
#define LOAD_OFTEN "ld.global.nc.L1::evict_last"
#else
#define LOAD_ONCE "ld.global.nc"
#define LOAD_OFTEN "ld.global.nc"
#endif

// The condition of a branch that only some warps take, and in which they exchange values.
#define ONLY_WARPS(condition) (condition)

// Afterwards each lane sees what the others of its warp have written to local memory.
INLINE void wait_for_warp(void)
{
    __asm__ volatile("bar.warp.sync 0xffffffff;" : : : "memory");
}

// The `value` of the lane whose number differs from this one's in the bits of `distance`.
INLINE float from_partner(__local Mailbox *mailbox, float value, int distance)
{
    float theirs;
    __asm__ volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, 0xffffffff;" : "=f"(theirs) : "f"(value), "r"(distance));
    return theirs;
}

// A bit for each lane that agrees.
INLINE uint vote(__local Mailbox *mailbox, bool agrees)
{
    uint lanes;
    __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, 0xffffffff; }"
                     : "=r"(lanes)
                     : "r"((uint)agrees));
    return lanes;
}

// A compiler works out ahead of a loop all that does not change in it, and keeps each result in a
// register. Where there are none to spare, this hides that a value is always the same.
INLINE uint afresh(uint value)
{
    __asm__ volatile("" : "+r"(value));
    return value;
}

// It also moves a load down to where its value is needed, but not these: an element of the three
// gates' parts of row `code` in a table.
INLINE void load_now(__global const float *table, uint code, float values[3])
{
    __asm__ volatile("{ .reg .u64 a; mad.wide.u32 a, %3, %5, %4;" LOAD_ONCE ".f32 %0, [a];" //
                     LOAD_ONCE ".f32 %1, [a + %6];" LOAD_ONCE ".f32 %2, [a + 2 * %6]; }"
                     : "=f"(values[0]), "=f"(values[1]), "=f"(values[2])
                     : "r"(code), "l"(table), "n"(4 * GATES_A), "n"(4 * UNITS_A));
}

// Likewise, for four or two words of any type.
INLINE uint4 four_now(__global const void *words)
{
    uint x, y, z, w;
    __asm__ volatile(LOAD_OFTEN ".v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(x), "=r"(y), "=r"(z), "=r"(w) : "l"(words));
    return (uint4)(x, y, z, w);
}

INLINE uint2 two_now(__global const void *words)
{
    uint x, y;
    __asm__ volatile(LOAD_OFTEN ".v2.u32 {%0, %1}, [%2];" : "=r"(x), "=r"(y) : "l"(words));
    return (uint2)(x, y);
}

// As four_weights(), and likewise at once.
INLINE float4 weights_now(__global const float *matrix, int row, int column)
{
#ifdef HALF_WEIGHTS
    float x, y, z, w;
    __asm__ volatile("{ .reg .f16 a, b, c, d;" LOAD_OFTEN ".v4.b16 {a, b, c, d}, [%4];"
                     "cvt.f32.f16 %0, a; cvt.f32.f16 %1, b; cvt.f32.f16 %2, c; cvt.f32.f16 %3, d; }"
                     : "=f"(x), "=f"(y), "=f"(z), "=f"(w)
                     : "l"((__global const float2 *)matrix + column + row));
    return (float4)(x, y, z, w);
#else
    return as_float4(four_now((__global const float4 *)matrix + column + row));
#endif
}

#else

#define weights_now(matrix, row, column) four_weights(matrix, (row) + (column))
#define four_now(words) as_uint4(*(words))
#define two_now(words) as_uint2(*(words))

typedef struct {
    float values[GROUP_SIZE];
} Mailbox;

// Every work-item must reach a barrier, so here all warps take the branch.
#define ONLY_WARPS(condition) true

INLINE void wait_for_warp(void)
{
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE void post(__local Mailbox *mailbox, float value)
{
    barrier(CLK_LOCAL_MEM_FENCE); // the last values have been read
    mailbox->values[get_local_id(0)] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
}

INLINE float from_partner(__local Mailbox *mailbox, float value, int distance)
{
    post(mailbox, value);
    return mailbox->values[get_local_id(0) ^ distance];
}

INLINE uint vote(__local Mailbox *mailbox, bool agrees)
{
    post(mailbox, agrees);
    uint lanes = 0;
    UNROLLED (lane, WARP)
        lanes |= (uint)mailbox->values[get_local_id(0) / WARP * WARP + lane] << lane;
    return lanes;
}

// Without this, PoCL 3.1 loses a branch whose condition was worked out ahead of the loop.
INLINE uint afresh(uint value)
{
    const volatile uint copy = value;
    return copy;
}

INLINE void load_now(__global const float *table, uint code, float values[3])
{
    UNROLLED (gate, 3)
        values[gate] = table[code * GATES_A + gate * UNITS_A];
}

#endif

INLINE int own_number(void)
{
    return afresh(get_local_id(0)) & 511; // and is small
}

// The sum over all lanes, and in `before` that over the lanes below this one. Neighbours add up,
// then pairs, fours, eights and halves.
INLINE float sum_over_warp(__local Mailbox *mailbox, float value, float *before)
{
    const uint lane = afresh(get_local_id(0));
    *before = 0.0f;
    UNROLLED (step, 5) {
        const float theirs = from_partner(mailbox, value, 1 << step);
        *before += lane & 1 << step ? theirs : 0.0f;
        value += theirs;
    }
    return value;
}
