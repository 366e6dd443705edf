__kernel void reverse_slices(__global const int *in, __global int *out)
{
    int i = get_global_id(0);

    // TODO: запишите in[i] на зеркальное место в отрезке этой группы.
    out[i] = in[i];
}
