// The host starts a group of GROUP work-items for every PER_GROUP rows.
// set GROUP = 64
// set PER_GROUP = 1

// Each element of `out` is the sum of its row of `in`, up to and including that column. `columns` is a multiple of 16.
__kernel void running_sums(__global const float *in, __global float *out, int rows, int columns)
{
    int lid = get_local_id(0);
    int first = get_group_id(0) * columns;
    __local float sums[GROUP];

    float carry = 0.0f;
    for (int start = 0; start < columns; start += GROUP) {
        int i = start + lid;
        sums[lid] = i < columns ? in[first + i] : 0.0f;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int gap = 1; gap < GROUP; gap *= 2) {
            float before = lid >= gap ? sums[lid - gap] : 0.0f;
            barrier(CLK_LOCAL_MEM_FENCE);
            sums[lid] += before;
            barrier(CLK_LOCAL_MEM_FENCE);
        }
        if (i < columns)
            out[first + i] = carry + sums[lid];
        carry += sums[GROUP - 1];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
