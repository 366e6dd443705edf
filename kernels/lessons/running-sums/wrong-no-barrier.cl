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

// The running sums of the lanes: add the vector to itself, moved along by 1, 2, 4 and 8 lanes.
float16 scan_lanes(float16 v)
{
    v += (float16)(0.0f, v.lo, v.s89ab, v.scde);
    v += (float16)((float2)(0.0f), v.lo, v.s89ab, v.scd);
    v += (float16)((float4)(0.0f), v.lo, v.s89ab);
    v += (float16)((float8)(0.0f), v.lo);
    return v;
}

// Each element of `out` is the sum of its row of `in`, up to and including that column. `columns` is a multiple of 16.
__kernel void running_sums(__global const float *in, __global float *out, int rows, int columns)
{
    int lid = get_local_id(0);
    int vectors = columns / 16;
    __global const float16 *x = (__global const float16 *)in + get_group_id(0) * vectors;
    __global float16 *y = (__global float16 *)out + get_group_id(0) * vectors;

    // Each work-item has one piece of the row, and first adds it up.
    int piece = (vectors + GROUP - 1) / GROUP;
    int first = lid * piece;
    int end = min(first + piece, vectors);
    float16 sum = 0.0f;
    for (int i = first; i < end; ++i)
        sum += x[i];
    __local float totals[GROUP];
    totals[lid] = sum_of_lanes(sum);
    barrier(CLK_LOCAL_MEM_FENCE);

    // Replace each total by the sum of those before it. They are so few that one work-item does it.
    if (lid == 0) {
        float before = 0.0f;
        for (int i = 0; i < GROUP; ++i) {
            float total = totals[i];
            totals[i] = before;
            before += total;
        }
    }

    float carry = totals[lid];
    for (int i = first; i < end; ++i) {
        float16 sums = scan_lanes(x[i]);
        y[i] = sums + carry;
        carry += sums.sf;
    }
}
