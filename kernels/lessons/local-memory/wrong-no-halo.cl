// out[i] is the mean of in[i - 1], in[i] and in[i + 1]. What lies outside the array counts as 0.
// `tile` has room for the group's size plus 2.
__kernel void smooth(__global const float *in, __global float *out, __local float *tile, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);
    int size = get_local_size(0);

    tile[l + 1] = i < n ? in[i] : 0.0f;
    if (l == 0)
        tile[0] = 0.0f;
    if (l == size - 1)
        tile[size + 1] = 0.0f;
    barrier(CLK_LOCAL_MEM_FENCE);

    if (i < n)
        out[i] = (tile[l] + tile[l + 1] + tile[l + 2]) / 3.0f;
}
