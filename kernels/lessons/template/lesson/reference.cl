// What the results should be.
// Students can read this file, so it is one plain loop and not the solution.
__kernel void reference(__global const float *in, __global float *out, int n)
{
    for (int i = 0; i < n; ++i)
        out[i] = in[i] + in[i];
}
