// The host starts a group of GROUP work-items for every PER_GROUP rows.
// This solution needs PER_GROUP to be 1. On a CPU, try a GROUP of 1 too.
// set GROUP = 32
// set PER_GROUP = 1

#define EPSILON 1e-5f

float sum_of_lanes(float16 v)
{
    float8 eight = v.lo + v.hi;
    float4 four = eight.lo + eight.hi;
    return (four.x + four.y) + (four.z + four.w);
}

// The sum of `mine` over the group. Every work-item must call it, and each call needs its own `parts`.
float group_sum(float mine, __local float *parts)
{
    int lid = get_local_id(0);
    parts[lid] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int step = GROUP / 2; step > 0; step /= 2) {
        if (lid < step)
            parts[lid] += parts[lid + step];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    return parts[0];
}

// Normalises each row of `in`, then applies `gain` and `bias`. `columns` is a multiple of 16.
__kernel void layer_norm(__global const float *in, __global const float *gain, __global const float *bias,
                         __global float *out, int rows, int columns)
{
    int lid = get_local_id(0);
    int vectors = columns / 16;
    __global const float16 *x = (__global const float16 *)in + get_group_id(0) * vectors;
    __global float16 *y = (__global float16 *)out + get_group_id(0) * vectors;
    __local float sums[GROUP];
    __local float squareSums[GROUP];

    float16 sum = 0.0f;
    for (int i = lid; i < vectors; i += GROUP)
        sum += x[i];
    float mean = group_sum(sum_of_lanes(sum), sums) / columns;

    // The row is in the cache by now, so the next two passes cost little.
    float16 squares = 0.0f;
    for (int i = lid; i < vectors; i += GROUP)
        squares += x[i] * x[i];
    float variance = group_sum(sum_of_lanes(squares), squareSums) / columns;

    float scale = rsqrt(variance + EPSILON);
    __global const float16 *g = (__global const float16 *)gain;
    __global const float16 *b = (__global const float16 *)bias;
    for (int i = lid; i < vectors; i += GROUP)
        y[i] = (x[i] - mean) * scale * g[i] + b[i];
}
