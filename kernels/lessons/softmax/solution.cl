// The host starts a group of GROUP work-items for every PER_GROUP rows.
// This solution needs PER_GROUP to be 1. On a CPU, try a GROUP of 1 too.
// set GROUP = 32
// set PER_GROUP = 1

float max_of_lanes(float16 v)
{
    float8 eight = max(v.lo, v.hi);
    float4 four = max(eight.lo, eight.hi);
    return max(max(four.x, four.y), max(four.z, four.w));
}

float sum_of_lanes(float16 v)
{
    float8 eight = v.lo + v.hi;
    float4 four = eight.lo + eight.hi;
    return (four.x + four.y) + (four.z + four.w);
}

// The largest value of `mine` over the group. Every work-item must call it, and each call needs its own `parts`.
float group_max(float mine, __local float *parts)
{
    int lid = get_local_id(0);
    parts[lid] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int step = GROUP / 2; step > 0; step /= 2) {
        if (lid < step)
            parts[lid] = max(parts[lid], parts[lid + step]);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    return parts[0];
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

// Each row of `out` is the softmax of that row of `in`. `columns` is a multiple of 16.
__kernel void softmax(__global const float *in, __global float *out, int rows, int columns)
{
    int lid = get_local_id(0);
    int vectors = columns / 16;
    __global const float16 *x = (__global const float16 *)in + get_group_id(0) * vectors;
    __global float16 *y = (__global float16 *)out + get_group_id(0) * vectors;
    __local float maxima[GROUP];
    __local float sums[GROUP];

    float16 top = -FLT_MAX;
    for (int i = lid; i < vectors; i += GROUP)
        top = max(top, x[i]);
    float largest = group_max(max_of_lanes(top), maxima);

    // Keep the powers in y, so that each is computed only once.
    float16 sum = 0.0f;
    for (int i = lid; i < vectors; i += GROUP) {
        float16 power = exp(x[i] - largest);
        y[i] = power;
        sum += power;
    }
    float scale = 1.0f / group_sum(sum_of_lanes(sum), sums);

    for (int i = lid; i < vectors; i += GROUP)
        y[i] *= scale;
}
