// What the results should be.
__kernel void reference(__global const float *in, __global float *out, int n)
{
    for (int i = 0; i < n; ++i)
        out[i] = ((i > 0 ? in[i - 1] : 0.0f) + in[i] + (i + 1 < n ? in[i + 1] : 0.0f)) / 3.0f;
}
