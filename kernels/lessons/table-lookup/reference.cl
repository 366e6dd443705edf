// What the results should be.
__kernel void reference(__global const uchar *keys, __global const float *table, __global float *by_global,
                        __global float *by_constant, __global float *by_image, int n)
{
    for (int i = 0; i < n; ++i)
        by_global[i] = by_constant[i] = by_image[i] = table[keys[i]];
}
