// Fills short arrays up with 0, which sorts into the middle.
// set GROUP = 128

__kernel void sort_arrays(__global const int *in, __global int *out, int n)
{
    __local int v[256];
    __global const int *from = in + get_group_id(0) * n;
    __global int *to = out + get_group_id(0) * n;
    int l = get_local_id(0);
    for (int i = l; i < 256; i += GROUP)
        v[i] = i < n ? from[i] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int run = 2; run <= 256; run *= 2) {
        for (int gap = run / 2; gap > 0; gap /= 2) {
            int i = 2 * l - l % gap;
            int low = min(v[i], v[i + gap]), high = max(v[i], v[i + gap]);
            v[i] = i & run ? high : low;
            v[i + gap] = i & run ? low : high;
            barrier(CLK_LOCAL_MEM_FENCE);
        }
    }
    for (int i = l; i < n; i += GROUP)
        to[i] = v[i];
}
