// What the results should be.
// Students can read this file, so it is a plain loop and not the solution.
__kernel void reference(__global const float *in, __global float *out, int n)
{
    // Each work-item takes only 256 elements, as a GPU's driver ends a kernel that runs for long.
    int first = get_global_id(1) * 256;
    int end = min(first + 256, n);
    for (int i = first; i < end; ++i)
        out[i] = in[i] + in[i];
}
