#define GROUP 64
#define SLICE 4096

// Each group of 64 work-items adds up a[i] * b[i] over its slice of 4096 elements.
__kernel void dot_slices(__global const int *a, __global const int *b, __global int *sums, int n)
{
    __local int scratch[GROUP];
    int l = get_local_id(0);
    int first = get_group_id(0) * SLICE;

    int sum = 0;
    for (int k = l; k < SLICE; k += GROUP) {
        int i = first + k;
        if (i < n)
            sum += a[i] * b[i];
    }
    scratch[l] = sum;

    for (int stride = GROUP / 2; stride > 0; stride /= 2) {
        if (l < stride)
            scratch[l] += scratch[l + stride];
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    if (l == 0)
        sums[get_group_id(0)] = scratch[0];
}
