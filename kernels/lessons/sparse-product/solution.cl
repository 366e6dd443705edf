// The host starts a group of GROUP work-items for every PER_GROUP rows.
// This solution needs GROUP to be at least PER_GROUP.
// set GROUP = 64
// set PER_GROUP = 16

#define TEAM (GROUP / PER_GROUP) // The work-items that share a row.

// y = A x. Each row of A has `slots` places in `values` and `indices`, of which the first lengths[row] count.
// The others hold valid indices and arbitrary values. `slots` is a multiple of 16, and x has `columns` elements.
__kernel void multiply(__global const float *values, __global const int *indices, __global const int *lengths,
                       __global const float *x, __global float *y, int rows, int columns, int slots)
{
    int row = get_global_id(0) / TEAM;
    int lid = get_local_id(0);
    int member = lid % TEAM;
    int count = row < rows ? lengths[row] : 0;

    float8 sum = 0.0f;
    for (int k = 8 * member; k < count; k += 8 * TEAM) {
        int at = (row * slots + k) / 8;
        float8 value = ((__global const float8 *)values)[at];
        int8 i = ((__global const int8 *)indices)[at];
        float8 picked = (float8)(x[i.s0], x[i.s1], x[i.s2], x[i.s3], x[i.s4], x[i.s5], x[i.s6], x[i.s7]);
        // Lanes beyond the end of the row add 0.
        int8 used = k + (int8)(0, 1, 2, 3, 4, 5, 6, 7) < count;
        sum += select((float8)(0.0f), value, used) * picked;
    }

    __local float parts[GROUP];
    float4 four = sum.lo + sum.hi;
    parts[lid] = (four.x + four.y) + (four.z + four.w);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (member == 0 && row < rows) {
        float total = 0.0f;
        for (int i = 0; i < TEAM; ++i)
            total += parts[lid + i];
        y[row] = total;
    }
}
