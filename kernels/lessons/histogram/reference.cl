// What the results should be.
// One work-item counts everything, a stretch in each launch, as a GPU's driver ends a kernel that runs for long.
__kernel void reference(__global const uchar *values, __global uint *bins, int first, int end)
{
    for (int i = first; i < end; ++i)
        ++bins[values[i]];
}
