// What the results should be.
__kernel void reference(__global const float *a, __global const float *b, __global float *c, int n)
{
    for (int i = 0; i < n; ++i)
        c[i] = a[i] + b[i];
}
