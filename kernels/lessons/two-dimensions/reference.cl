// What the results should be.
// Here one work-item mirrors a whole row.
__kernel void reference(__global const float *in, __global float *out, int width)
{
    int start = get_global_id(0) * width;
    for (int from = start, to = start + width - 1; to >= start; ++from, --to)
        out[to] = in[from];
}
