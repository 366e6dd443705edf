// SPDX-License-Identifier: GPL-3.0-or-later
// The reference for both matrix products: a work-item adds up one row of c, from multiples of the rows of b.

__kernel void reference(__global const float *a, __global const float *b, __global float *c, int n)
{
    int row = get_global_id(0);
    for (int column = 0; column < n; ++column)
        c[row * n + column] = 0.0f;
    for (int k = 0; k < n; ++k) {
        for (int column = 0; column < n; ++column)
            c[row * n + column] += a[row * n + k] * b[k * n + column];
    }
}
