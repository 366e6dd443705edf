__kernel void reverse_slices(__global const int *in, __global int *out)
{
    int i = get_global_id(0);

    // TODO: store in[i] at the mirrored place within this group's slice.
    out[i] = in[i];
}
