// The host starts one work-item for every PER_ITEM points, in groups of GROUP.
// This solution needs PER_ITEM to be 16.
// set GROUP = 64
// set PER_ITEM = 16

// nearest[i] is the number of the centre nearest to point i, or the lowest such number if there are several.
// Coordinate d of point i is points[d * n + i], and that of centre c is centres[4 * c + d]. All are from -50 to 50.
// n is a multiple of 64, and there are k centres, at most 256.
__kernel void assign(__global const int *points, __global const int *centres, __global int *nearest, int n, int k)
{
    // A centre's score is 256 (c.c - 2 p.c) + its number, so the lowest score also says which centre has it.
    // Every term is a whole number below 2^24, which a float holds exactly.
    __local float4 factors[256];
    __local float offsets[256];
    for (int c = get_local_id(0); c < k; c += GROUP) {
        float4 centre = convert_float4(vload4(c, centres));
        float4 squares = centre * centre;
        factors[c] = -512.0f * centre;
        offsets[c] = 256.0f * (squares.x + squares.y + squares.z + squares.w) + c;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    int id = get_global_id(0);
    if (id * PER_ITEM >= n)
        return;
    float16 x = convert_float16(vload16(id, points));
    float16 y = convert_float16(vload16(id, points + n));
    float16 z = convert_float16(vload16(id, points + 2 * n));
    float16 w = convert_float16(vload16(id, points + 3 * n));
    float16 least = FLT_MAX;
    for (int c = 0; c < k; ++c) {
        float4 f = factors[c];
        float16 score = offsets[c] + f.x * x + f.y * y + f.z * z + f.w * w;
        least = score < least ? score : least;
    }
    vstore16(convert_int16(least) & 255, id, nearest);
}
