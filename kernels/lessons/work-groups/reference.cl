// What the results should be.
// Here one work-item turns a whole slice round.
__kernel void reference(__global const int *in, __global int *out, int size)
{
    int start = get_global_id(0) * size;
    for (int from = start, to = start + size - 1; to >= start; ++from, --to)
        out[to] = in[from];
}
