// SPDX-License-Identifier: GPL-3.0-or-later
// Adds two vectors: c = a + b. Press F5 to run it, then change something.

// Each work-item adds one pair of numbers.
__kernel void vector_add(__global const float *a, __global const float *b, __global float *c, int n)
{
    int i = get_global_id(0);
    // The global size is rounded up to whole groups, so the last work-items may have nothing to do.
    if (i < n)
        c[i] = a[i] + b[i];
}

// The reference that checks it: a plain loop. Each work-item takes only 256 elements, as a GPU's driver ends a kernel
// that runs for long.
__kernel void reference(__global const float *a, __global const float *b, __global float *c, int n)
{
    int first = get_global_id(0) * 256, end = min(first + 256, n);
    for (int i = first; i < end; ++i)
        c[i] = a[i] + b[i];
}
