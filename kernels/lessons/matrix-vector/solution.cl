// The host starts a group of GROUP work-items for every PER_GROUP rows.
// This solution needs PER_GROUP to be 1. On a CPU, try a GROUP of 1 too.
// set GROUP = 32
// set PER_GROUP = 1

float sum_of_lanes(float16 v)
{
    float8 eight = v.lo + v.hi;
    float4 four = eight.lo + eight.hi;
    return (four.x + four.y) + (four.z + four.w);
}

// y = a x, where `a` is stored row by row. `columns` is a multiple of 16.
__kernel void multiply(__global const float *a, __global const float *x, __global float *y, int rows, int columns)
{
    int row = get_group_id(0);
    int lid = get_local_id(0);
    int vectors = columns / 16;
    __global const float16 *left = (__global const float16 *)a + row * vectors;
    __global const float16 *right = (__global const float16 *)x;

    // Neighbouring work-items read neighbouring vectors, and the 16 lanes do not wait for each other.
    float16 sum = 0.0f;
    for (int i = lid; i < vectors; i += GROUP)
        sum += left[i] * right[i];

    __local float parts[GROUP];
    parts[lid] = sum_of_lanes(sum);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lid == 0) {
        float total = 0.0f;
        for (int i = 0; i < GROUP; ++i)
            total += parts[i];
        y[row] = total;
    }
}
