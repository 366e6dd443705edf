// What the results should be.
__kernel void reference(__global const int *in, __global int *out, int n)
{
    int sum = 0;
    for (int i = 0; i < n; ++i)
        out[i] = sum += in[i];
}
