// What the results should be.
__kernel void reference(__global const float *x, __global float *y, float factor, int n)
{
    // Each work-item takes only 256 elements, as a GPU's driver ends a kernel that runs for long.
    int first = get_global_id(1) * 256;
    int end = min(first + 256, n);
    for (int i = first; i < end; ++i)
        y[i] = factor * x[i] + y[i];
}
