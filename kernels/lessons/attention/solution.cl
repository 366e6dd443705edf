// The host starts one work-item for every PER_ITEM queries, in groups of GROUP. The second dimension is the head.
// This solution needs PER_ITEM to be 1.
// set GROUP = 64
// set PER_ITEM = 1

#define TILE 64 // The keys that a group holds in local memory at a time.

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

// In each buffer, every head has `tokens` vectors of 16 floats. `tokens` is a multiple of 16.
__kernel void attend(__global const float *queries, __global const float *keys, __global const float *values,
                     __global float *out, int tokens)
{
    int i = get_global_id(0);
    int first = get_global_id(1) * tokens;
    float query[16];
    vstore16(vload16(first + min(i, tokens - 1), queries) / 4.0f, 0, query);

    // The keys are transposed, so that one vector holds the same component of 16 keys.
    __local float tileKeys[16][TILE];
    __local float tileValues[TILE * 16];
    float largest = -FLT_MAX;
    float16 totals = 0.0f;
    float16 result = 0.0f;
    for (int start = 0; start < tokens; start += TILE) {
        int count = min(TILE, tokens - start);
        for (int at = get_local_id(0); at < 16 * count; at += GROUP) {
            tileKeys[at % 16][at / 16] = keys[16 * (first + start) + at];
            tileValues[at] = values[16 * (first + start) + at];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (int j = 0; j < count; j += 16) {
            float16 scores = 0.0f;
#pragma unroll
            for (int d = 0; d < 16; ++d)
                scores += query[d] * vload16(0, &tileKeys[d][j]);

            // A new largest score shrinks all that was summed so far.
            float top = max_of_lanes(scores);
            if (top > largest) {
                float shrink = exp(largest - top);
                totals *= shrink;
                result *= shrink;
                largest = top;
            }

            float16 powers = exp(scores - largest);
            totals += powers;
            float weights[16];
            vstore16(powers, 0, weights);
#pragma unroll
            for (int lane = 0; lane < 16; ++lane)
                result += weights[lane] * vload16(j + lane, tileValues);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (i < tokens)
        vstore16(result / sum_of_lanes(totals), first + i, out);
}
