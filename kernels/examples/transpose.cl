// SPDX-License-Identifier: GPL-3.0-or-later
// Transposes a matrix of `height` rows and `width` columns, stored row by row.

#ifndef TILE
#define TILE 16 // the side of the square that a work-group moves
#endif

// A group reads a tile along its rows and writes it along the rows of the result. The turn happens in local memory,
// so that on both sides neighbouring work-items touch neighbouring addresses.
__kernel __attribute__((reqd_work_group_size(TILE, TILE, 1))) void transpose(__global const float *in,
                                                                             __global float *out, int width, int height)
{
    // The spare column puts the elements of a column into different memory banks.
    __local float tile[TILE][TILE + 1];
    int localX = get_local_id(0), localY = get_local_id(1);
    int left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;

    if (left + localX < width && top + localY < height)
        tile[localY][localX] = in[(top + localY) * width + left + localX];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (top + localX < height && left + localY < width)
        out[(left + localY) * height + top + localX] = tile[localX][localY];
}

// The reference is the plain way, whose writes lie a whole row apart. Choose it in the Launch panel to compare.
__kernel void transpose_plain(__global const float *in, __global float *out, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1);
    if (x < width && y < height)
        out[x * height + y] = in[y * width + x];
}
