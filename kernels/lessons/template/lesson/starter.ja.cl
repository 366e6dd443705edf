__kernel void twice(__global const float *in, __global float *out, int n)
{
    int i = get_global_id(0);

    // TODO: 1 つの要素を 2 倍にする。
}
