// What the results should be.
__kernel void reference(__global const float *x, __global float *y, float factor, int n)
{
    for (int i = 0; i < n; ++i)
        y[i] = factor * x[i] + y[i];
}
