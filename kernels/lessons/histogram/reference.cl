// What the results should be.
__kernel void reference(__global const uchar *values, __global uint *bins, int n)
{
    for (int i = 0; i < n; ++i)
        ++bins[values[i]];
}
