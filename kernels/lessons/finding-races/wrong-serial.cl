// gap[i] is how far in[i] lies below the highest value of its group.
__kernel void below_peak(__global const int *in, __global int *gap, int n)
{
    volatile __local int peak;
    int i = get_global_id(0);
    int l = get_local_id(0);
    int value = i < n ? in[i] : INT_MIN;

    if (l == 0) {
        peak = INT_MIN;
        for (int k = i; k < min(i + 64, n); ++k)
            peak = max(peak, in[k]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (i < n)
        gap[i] = peak - value;
}
