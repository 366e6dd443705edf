// The helpers use the device's own sub-groups if WIDTH is 0 and the compiler offers them.
#if WIDTH == 0 && (defined(cl_intel_subgroups) || defined(__opencl_c_subgroups))

int sub_lane(void)
{
    return get_sub_group_local_id();
}

int sub_sum(int value, __local int *spare)
{
    return sub_group_reduce_add(value);
}

#else

// Otherwise they imitate sub-groups of LANES work-items, through local memory.
#define LANES (WIDTH > 0 ? WIDTH : 16)

int sub_lane(void)
{
    return get_local_id(0) % LANES;
}

int sub_sum(int value, __local int *spare)
{
    int l = get_local_id(0);
    int first = l - sub_lane();
    int end = min(first + LANES, (int)get_local_size(0));

    spare[l] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    int sum = 0;
    for (int k = first; k < end; ++k)
        sum += spare[k];
    barrier(CLK_LOCAL_MEM_FENCE);
    return sum;
}

#endif

// Adds all of `in` to total[0]. `spare` is only for sub_sum().
__kernel void add_all(__global const int *in, __global int *total, __local int *spare, int n)
{
    int i = get_global_id(0);

    int sum = sub_sum(i < n ? in[i] : 0, spare);

    atomic_add(total, sum);
}
