// What the results should be.
__kernel void reference(__global const uchar *in, __global uchar *out, uchar amount, int n)
{
    for (int i = 0; i < n; ++i)
        out[i] = min(in[i] + amount, 255);
}
