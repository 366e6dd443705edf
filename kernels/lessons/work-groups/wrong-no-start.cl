__kernel void reverse_slices(__global const int *in, __global int *out)
{
    int i = get_global_id(0);

    int size = get_local_size(0);
    out[size - 1 - get_local_id(0)] = in[i];
}
