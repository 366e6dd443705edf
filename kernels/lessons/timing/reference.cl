// What the results should be.
__kernel void reference(__global const float *x, __global const float *c, __global float *y, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;
    y[i] = 0.0f;
    for (int k = 0; k < 9; ++k)
        y[i] += c[k] * pown(x[i], k);
}
