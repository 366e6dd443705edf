// There are about 32 elements for each work-item.
__kernel void square(__global const float *in, __global float *out, int n)
{
    int id = get_global_id(0);
    if (id < n)
        out[id] = in[id] * in[id];
}
