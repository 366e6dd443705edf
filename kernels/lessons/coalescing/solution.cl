// There are about 32 elements for each work-item.
__kernel void square(__global const float *in, __global float *out, int n)
{
    int id = get_global_id(0);
    int items = get_global_size(0);

    for (int i = id; i < n; i += items)
        out[i] = in[i] * in[i];
}
