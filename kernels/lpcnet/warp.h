// SPDX-License-Identifier: GPL-3.0-or-later

// NVIDIA runs 32 neighbouring work-items, the lanes of a warp, in step. They can pass values to
// each other in a few cycles, with no barrier for the whole group. Its OpenCL has no sub-groups,
// so these functions use its assembly language. On any other device they go through local memory,
// which is slow but gives the same results.

#ifdef TENSOR_CORES

typedef int Mailbox; // not needed here

// The condition of a branch that only some warps take, and in which they exchange values.
#define ONLY_WARPS(condition) (condition)

// Afterwards each lane sees what the others of its warp have written to local memory.
INLINE void wait_for_warp(void)
{
    __asm__ volatile("bar.warp.sync 0xffffffff;" : : : "memory");
}

// A barrier at which the last eight warps wait only for each other. The first four wait for all.
INLINE void barrier_for_eight(bool isAmongEight)
{
    if (isAmongEight)
        __asm__ volatile("bar.arrive 1, 384; bar.sync 2, 256;" : : : "memory");
    else
        __asm__ volatile("bar.sync 1, 384;" : : : "memory");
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

#else

typedef struct {
    float values[GROUP_SIZE];
} Mailbox;

// Every work-item must reach a barrier, so here all warps take the branch.
#define ONLY_WARPS(condition) true

INLINE void wait_for_warp(void)
{
    barrier(CLK_LOCAL_MEM_FENCE);
}

#define barrier_for_eight(isAmongEight) barrier(CLK_LOCAL_MEM_FENCE)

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

#endif

INLINE int own_number(void)
{
    return afresh(get_local_id(0)) & 511; // and is small
}

// The sum over all lanes, and in `before` that over the lanes below this one. A lane can ask several others at once,
// so this goes by fours, sixteens and halves.
INLINE float sum_over_warp(__local Mailbox *mailbox, float value, float *before)
{
    const uint lane = afresh(get_local_id(0));
    *before = 0.0f;
    UNROLLED (step, 2) {
        const int near = 1 << 2 * step;
        const float neighbour = from_partner(mailbox, value, near);
        const float others = from_partner(mailbox, value, 2 * near) + from_partner(mailbox, value, 3 * near);
        *before += (lane & near ? neighbour : 0.0f) + (lane & 2 * near ? others : 0.0f);
        value = (value + neighbour) + others;
    }
    const float otherHalf = from_partner(mailbox, value, 16);
    *before += lane & 16 ? otherHalf : 0.0f;
    return value + otherHalf;
}
