// What the results should be.
__kernel void reference(__global const uchar *keys, __global const float *table, __global float *by_global,
                        __global float *by_constant, __global float *by_image, int n)
{
    // Each work-item takes only 256 elements, as a GPU's driver ends a kernel that runs for long.
    int first = get_global_id(0) * 256;
    int end = min(first + 256, n);
    for (int i = first; i < end; ++i)
        by_global[i] = by_constant[i] = by_image[i] = table[keys[i]];
}
