// A line such as the next chooses how the host launches your kernel.
// set memory = copy

// TODO: tell the host which buffers the kernel only reads.
__kernel void blend(__global float *a, __global float *b, __global float *c, int n)
{
    int i = get_global_id(0);
    if (i < n)
        c[i] = 0.25f * a[i] + 0.75f * b[i];
}
