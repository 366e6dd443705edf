#define BINS 16

// Counts how often each value from 0 to BINS - 1 occurs. `bins` begins at zero. A group has 256 work-items.
__kernel void histogram(__global const uchar *values, __global uint *bins, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);

    if (i < n)
        atomic_inc(&bins[values[i]]);
}
