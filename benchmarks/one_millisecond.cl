// SPDX-License-Identifier: GPL-3.0-or-later
// With 4,194,304 work-items this takes about a millisecond on an H100.
__kernel void iterate(__global const float *in, __global float *out)
{
    int i = get_global_id(0);
    float x = in[i];
    for (int step = 0; step < 4000; ++step)
        x = x * x * 0.5f + 0.1f;
    out[i] = x;
}
