// What the results should be.
__kernel void reference(__global const int *in, __global int *out, int n)
{
    // Each work-item takes only 256 elements, as a GPU's driver ends a kernel that runs for long.
    int first = get_global_id(0) * 256;
    int end = min(first + 256, n);
    for (int i = first; i < end; ++i) {
        int result = i % 2 == 0 ? 0 : INT_MIN;
        for (int k = 0; k < 8; ++k)
            result = i % 2 == 0 ? result + in[i + k] : max(result, in[i + k]);
        out[i] = result;
    }
}
