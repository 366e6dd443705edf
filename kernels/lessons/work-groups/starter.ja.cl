__kernel void reverse_slices(__global const int *in, __global int *out)
{
    int i = get_global_id(0);

    // TODO: in[i] を、このグループの区間内で反転した位置に格納する。
    out[i] = in[i];
}
