// SPDX-License-Identifier: GPL-3.0-or-later
// The reference for both matrix products: a work-item for each element of c, in the order in which they are stored.

// The dot product of two vectors of n numbers. Those of `row` are neighbours, and those of `column` lie n apart.
float rowTimesColumn(__global const float *row, __global const float *column, int n)
{
    float sum = 0.0f;
    for (int k = n - 1; k >= 0; --k)
        sum += row[k] * column[k * n];
    return sum;
}

__kernel void reference(__global const float *a, __global const float *b, __global float *c, int n)
{
    int element = get_global_id(0);
    int row = element / n, column = element % n;
    if (row < n)
        c[element] = rowTimesColumn(&a[row * n], &b[column], n);
}
