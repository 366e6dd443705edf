#define TILE 16 // A group is TILE by TILE work-items.

// `in` has `height` rows of `width`. `out` has `width` rows of `height`.
__kernel void transpose(__global const float *in, __global float *out, int width, int height)
{
    int lx = get_local_id(0);
    int ly = get_local_id(1);
    int left = get_group_id(0) * TILE; // this group's corner in `in`
    int top = get_group_id(1) * TILE;

    __local float tile[TILE][TILE];
    if (left + lx < width && top + ly < height)
        tile[ly][lx] = in[(top + ly) * width + left + lx];
    barrier(CLK_LOCAL_MEM_FENCE);

    if (left + lx < width && top + ly < height)
        out[(left + lx) * height + top + ly] = tile[ly][lx];
}
