// out[i] is the mean of in[i - 1], in[i] and in[i + 1]. What lies outside the array counts as 0.
// `tile` has room for the group's size plus 2.
__kernel void smooth(__global const float *in, __global float *out, __local float *tile, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);
    int size = get_local_size(0);

    // TODO: fill the tile, wait for the group, and take all three values from the tile.
    if (i < n) {
        float left = i > 0 ? in[i - 1] : 0.0f;
        float right = i + 1 < n ? in[i + 1] : 0.0f;
        out[i] = (left + in[i] + right) / 3.0f;
    }
}
