#define GROUP 64
#define SLICE 4096

// Each group of 64 work-items adds up a[i] * b[i] over its slice of 4096 elements.
__kernel void dot_slices(__global const int *a, __global const int *b, __global int *sums, int n)
{
    // TODO: the same sums, with far less local memory.
    __local int scratch[SLICE];
    int l = get_local_id(0);
    int first = get_group_id(0) * SLICE;

    for (int k = l; k < SLICE; k += GROUP) {
        int i = first + k;
        scratch[k] = i < n ? a[i] * b[i] : 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int stride = SLICE / 2; stride > 0; stride /= 2) {
        for (int k = l; k < stride; k += GROUP)
            scratch[k] += scratch[k + stride];
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    if (l == 0)
        sums[get_group_id(0)] = scratch[0];
}
