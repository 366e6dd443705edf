// SPDX-License-Identifier: GPL-3.0-or-later
// Multiplies two n x n matrices, stored row by row: c = a * b.

// Each work-item computes one element, and reads a whole row and a whole column from global memory for it.
__kernel void matmul_naive(__global const float *a, __global const float *b, __global float *c, int n)
{
    int column = get_global_id(0), row = get_global_id(1);
    if (column >= n || row >= n)
        return;
    float sum = 0.0f;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}
