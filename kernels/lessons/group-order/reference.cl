// What the results should be.
__kernel void reference(__global const int *in, __global int *out, int n)
{
    for (int i = 0; i < n; ++i)
        out[i] = in[i] * in[i] + in[n - 1 - i] * in[n - 1 - i];
}
