// Each group adds up its slice of `in`. The group's size is a power of two.
__kernel void reduce(__global const int *in, __global int *sums, __local int *scratch, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);

    scratch[l] = i < n ? in[i] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int k = 1; k < get_local_size(0); ++k) {
        if (l == 0)
            scratch[0] += scratch[k];
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    if (l == 0)
        sums[get_group_id(0)] = scratch[0];
}
