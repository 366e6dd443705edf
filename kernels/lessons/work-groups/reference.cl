// What the results should be.
__kernel void reference(__global const int *in, __global int *out, int n, int size)
{
    for (int start = 0; start < n; start += size)
        for (int from = start, to = start + size - 1; to >= start; ++from, --to)
            out[to] = in[from];
}
