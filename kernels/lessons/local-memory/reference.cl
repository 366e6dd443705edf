// What the results should be.
__kernel void reference(__global const float *in, __global float *out, int n)
{
    // Each work-item takes only 256 elements, as a GPU's driver ends a kernel that runs for long.
    int first = get_global_id(0) * 256;
    int end = min(first + 256, n);
    for (int i = first; i < end; ++i)
        out[i] = ((i > 0 ? in[i - 1] : 0.0f) + in[i] + (i + 1 < n ? in[i + 1] : 0.0f)) / 3.0f;
}
