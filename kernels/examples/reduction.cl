// SPDX-License-Identifier: GPL-3.0-or-later
// Adds up a vector in two launches of one kernel. The first leaves a sum for each work-group. Groups cannot wait for
// each other, so a second launch, of a single group, adds up those sums.

// The local size must be a power of two, and `scratch` holds one number for each work-item.
__kernel void reduce(__global const uint *in, __global uint *out, __local uint *scratch, int n)
{
    // First each work-item sums its own share. Neighbours read neighbouring elements, which GPUs like.
    uint sum = 0;
    for (int i = get_global_id(0); i < n; i += get_global_size(0))
        sum += in[i];

    // Then the group folds its sums in half until one is left.
    int me = get_local_id(0);
    scratch[me] = sum;
    for (int active = get_local_size(0) / 2; active > 0; active /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE); // Every work-item must reach this, so it stands outside the if.
        if (me < active)
            scratch[me] += scratch[me + active];
    }
    if (me == 0)
        out[get_group_id(0)] = scratch[0];
}

// The reference is a plain loop. Each work-item takes only 1024 values, as a GPU's driver ends a kernel that runs for
// long, and adds their sum to the total.
__kernel void reference(__global const uint *values, __global uint *total, int n)
{
    int first = get_global_id(0) * 1024, end = min(first + 1024, n);
    uint sum = 0;
    for (int i = first; i < end; ++i)
        sum += values[i];
    atomic_add(total, sum);
}

// This is launched before it.
__kernel void reference_clear(__global uint *total)
{
    *total = 0;
}
