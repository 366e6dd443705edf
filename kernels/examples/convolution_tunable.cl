// SPDX-License-Identifier: GPL-3.0-or-later
// Filters an image with FILTER x FILTER weights. The input is FILTER - 1 pixels wider and higher than the output, so no
// pixel lacks neighbours.

#ifndef FILTER
#define FILTER 7
#endif
#ifndef GROUP_X
#define GROUP_X 16 // work-items across a group
#endif
#ifndef GROUP_Y
#define GROUP_Y 4 // and down it
#endif
#ifndef PIXELS_X
#define PIXELS_X 1 // that a work-item computes in a row, GROUP_X apart
#endif
#ifndef PIXELS_Y
#define PIXELS_Y 1 // and in a column, next to each other: they need mostly the same input
#endif
#ifndef USE_LOCAL
#define USE_LOCAL 1 // whether a group first copies its part of the input to local memory
#endif

#define TILE_X (GROUP_X * PIXELS_X)
#define TILE_Y (GROUP_Y * PIXELS_Y)

// Beyond the edge it repeats the last pixel. Only sums that are never stored get those.
float pixelAt(__global const float *image, int x, int y, int width, int height)
{
    return image[min(y, height + FILTER - 2) * (width + FILTER - 1) + min(x, width + FILTER - 2)];
}

__kernel __attribute__((reqd_work_group_size(GROUP_X, GROUP_Y, 1))) void convolve(__global const float *restrict image,
                                                                                  __constant float *weights,
                                                                                  __global float *restrict result,
                                                                                  int width, int height)
{
    int left = get_group_id(0) * TILE_X, top = get_group_id(1) * TILE_Y;
    int x = get_local_id(0), y = get_local_id(1) * PIXELS_Y;

#if USE_LOCAL
    __local float tile[TILE_Y + FILTER - 1][TILE_X + FILTER - 1];
    for (int row = get_local_id(1); row < TILE_Y + FILTER - 1; row += GROUP_Y) {
        for (int column = x; column < TILE_X + FILTER - 1; column += GROUP_X)
            tile[row][column] = pixelAt(image, left + column, top + row, width, height);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#define INPUT(column, row) tile[row][column]
#else
#define INPUT(column, row) pixelAt(image, left + (column), top + (row), width, height)
#endif

    // Each input pixel is read once, and added to all of this work-item's sums that need it.
    float sums[PIXELS_Y][PIXELS_X] = {{0.0f}};
    for (int across = 0; across < FILTER; ++across) {
#pragma unroll
        for (int down = 0; down < PIXELS_Y + FILTER - 1; ++down) {
#pragma unroll
            for (int i = 0; i < PIXELS_X; ++i) {
                float pixel = INPUT(x + i * GROUP_X + across, y + down);
#pragma unroll
                for (int j = 0; j < PIXELS_Y; ++j) {
                    if (down >= j && down - j < FILTER)
                        sums[j][i] += pixel * weights[(down - j) * FILTER + across];
                }
            }
        }
    }

#pragma unroll
    for (int j = 0; j < PIXELS_Y; ++j) {
#pragma unroll
        for (int i = 0; i < PIXELS_X; ++i) {
            int column = left + x + i * GROUP_X, row = top + y + j;
            if (column < width && row < height)
                result[row * width + column] = sums[j][i];
        }
    }
}

__kernel void reference(__global const float *image, __constant float *weights, __global float *result, int width)
{
    int x = get_global_id(0), y = get_global_id(1);
    float sum = 0.0f;
    for (int down = 0; down < FILTER; ++down) {
        for (int across = 0; across < FILTER; ++across)
            sum += image[(y + down) * (width + FILTER - 1) + x + across] * weights[down * FILTER + across];
    }
    result[y * width + x] = sum;
}
