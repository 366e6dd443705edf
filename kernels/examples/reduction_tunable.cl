// SPDX-License-Identifier: GPL-3.0-or-later
// Adds up a vector in two steps. The first leaves a sum for each work-group, and the second adds up those.

#ifndef GROUP
#define GROUP 64 // work-items in a group; a power of two
#endif
#ifndef VECTOR
#define VECTOR 2 // numbers that one load fetches: 2, 4, 8 or 16
#endif
#ifndef STRETCHES
// 0: neighbouring work-items read neighbouring vectors, which a GPU joins into one access.
// 1: each reads a stretch of its own, which suits a CPU, as that runs them one after another.
#define STRETCHES 0
#endif

#define PASTE(left, right) left##right
#define UINT(width) PASTE(uint, width)
typedef UINT(VECTOR) uintv;

// Every work-item of the group must call this. The first gets the sum.
uint sumOverGroup(uint mine, __local uint *scratch)
{
    int me = get_local_id(0);
    scratch[me] = mine;
    for (int active = GROUP / 2; active > 0; active /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (me < active)
            scratch[me] += scratch[me + active];
    }
    return scratch[me];
}

__kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void sum_parts(__global const uint *values,
                                                                           __global uint *partial, int n)
{
    __local uint scratch[GROUP];
    int me = get_global_id(0), all = get_global_size(0), vectors = n / VECTOR;
#if STRETCHES
    int length = (vectors + all - 1) / all;
    int first = me * length, end = min(first + length, vectors), stride = 1;
#else
    int first = me, end = vectors, stride = all;
#endif

    union {
        uintv whole;
        uint lane[VECTOR];
    } sums = {(uintv)0};
    for (int i = first; i < end; i += stride)
        sums.whole += ((__global const uintv *)values)[i];

    uint sum = 0;
    for (int i = 0; i < VECTOR; ++i)
        sum += sums.lane[i];
    for (int i = vectors * VECTOR + me; i < n; i += all) // the numbers behind the last whole vector
        sum += values[i];

    sum = sumOverGroup(sum, scratch);
    if (get_local_id(0) == 0)
        partial[get_group_id(0)] = sum;
}

__kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void sum_groups(__global const uint *partial,
                                                                            __global uint *total, int groups)
{
    __local uint scratch[GROUP];
    uint sum = 0;
    for (int i = get_local_id(0); i < groups; i += GROUP)
        sum += partial[i];
    sum = sumOverGroup(sum, scratch);
    if (get_local_id(0) == 0)
        *total = sum;
}
