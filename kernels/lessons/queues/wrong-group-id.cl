// A line such as the next chooses how the host launches your kernel.
// set queues = two-queues

__kernel void roots(__global const float *in, __global float *out, int n)
{
    // TODO: this is right only in a launch that begins at 0.
    int i = get_group_id(0) * get_local_size(0) + get_local_id(0);
    if (i >= n)
        return;

    float value = in[i];
    for (int k = 0; k < 16; ++k)
        value = sqrt(value + k);
    out[i] = value * in[i];
}
