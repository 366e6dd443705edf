#define GROUP 64
#define SLICE 4096

// Each group of 64 work-items adds up a[i] * b[i] over its slice of 4096 elements.
__kernel void dot_slices(__global const int *a, __global const int *b, __global int *sums, int n)
{
    int first = get_group_id(0) * SLICE;
    if (get_local_id(0) == 0) {
        int sum = 0;
        for (int i = first; i < min(first + SLICE, n); ++i)
            sum += a[i] * b[i];
        sums[get_group_id(0)] = sum;
    }
}
