// SPDX-License-Identifier: GPL-3.0-or-later
// Multiplies two n x n matrices, stored row by row: c = a * b.

#ifndef TILE
#define TILE 16 // the side of the square of c that a work-group computes
#endif

// The work-items of a group need the same parts of a and b. They fetch these together, tile by tile, into local
// memory, which divides the reads from global memory by TILE.
__kernel __attribute__((reqd_work_group_size(TILE, TILE, 1))) void
matmul_tiled(__global const float *a, __global const float *b, __global float *c, int n)
{
    __local float tileA[TILE][TILE];
    __local float tileB[TILE][TILE];
    int column = get_global_id(0), row = get_global_id(1);
    int x = get_local_id(0), y = get_local_id(1);

    // Work-items outside the matrix may not return early: the others would wait for them at the barrier.
    float sum = 0.0f;
    for (int start = 0; start < n; start += TILE) {
        tileA[y][x] = row < n && start + x < n ? a[row * n + start + x] : 0.0f;
        tileB[y][x] = column < n && start + y < n ? b[(start + y) * n + column] : 0.0f;
        barrier(CLK_LOCAL_MEM_FENCE); // The tiles are complete.
        for (int k = 0; k < TILE; ++k)
            sum += tileA[y][k] * tileB[k][x];
        barrier(CLK_LOCAL_MEM_FENCE); // Nobody reads them any more.
    }
    if (column < n && row < n)
        c[row * n + column] = sum;
}
