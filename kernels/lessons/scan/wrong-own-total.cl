// Launch 1 scans each group's slice, and notes its total. Launch 2 scans those totals.
__kernel void scan(__global const int *in, __global int *out, __global int *totals, __local int *scratch, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);
    int size = get_local_size(0);

    scratch[l] = i < n ? in[i] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int back = 1; back < size; back *= 2) {
        int earlier = l >= back ? scratch[l - back] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        scratch[l] += earlier;
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    if (i < n)
        out[i] = scratch[l];
    if (l == size - 1)
        totals[get_group_id(0)] = scratch[l];
}

// Launch 3. running[g] is the sum of the slices of groups 0 to g.
__kernel void add_earlier(__global int *out, __global const int *running, int n)
{
    int i = get_global_id(0);
    int group = get_group_id(0);

    if (i < n && group > 0)
        out[i] += running[group];
}
