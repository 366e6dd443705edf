// What the results should be.
__kernel void reference(__global const float *a, __global const float *b, __global float *c, int n)
{
    int i = get_global_id(0);
    if (i < n)
        c[i] = 0.25f * a[i] + 0.75f * b[i];
}
