// 次のような行で、ホストがカーネルを起動する方法を選ぶ。
// set queues = single

__kernel void roots(__global const float *in, __global float *out, int n)
{
    // TODO: これが正しいのは、0 から始まる起動の場合だけ。
    int i = get_group_id(0) * get_local_size(0) + get_local_id(0);
    if (i >= n)
        return;

    float value = in[i];
    for (int k = 0; k < 16; ++k)
        value = sqrt(value + k);
    out[i] = value * in[i];
}
