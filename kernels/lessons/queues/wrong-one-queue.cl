// A line such as the next chooses how the host launches your kernel.
// set queues = single

__kernel void roots(__global const float *in, __global float *out, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    float value = in[i];
    for (int k = 0; k < 16; ++k)
        value = sqrt(value + k);
    out[i] = value * in[i];
}
