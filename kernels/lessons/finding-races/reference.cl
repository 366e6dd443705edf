// What the results should be.
__kernel void reference(__global const int *in, __global int *gap, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    int first = i / 64 * 64;
    int peak = in[first];
    for (int k = first; k < min(first + 64, n); ++k)
        peak = max(peak, in[k]);
    gap[i] = peak - in[i];
}
