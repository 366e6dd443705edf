// 256 エントリのテーブルについて、out[i] = table[keys[i]] を 3 通りの方法で求める。

__kernel void via_global(__global const uchar *keys, __global const float *table, __global float *out, int n)
{
    int i = get_global_id(0);
    if (i < n)
        out[i] = table[keys[i]];
}

__kernel void via_constant(__global const uchar *keys, __global const float *table, __global float *out, int n)
{
    // TODO: 同じ処理を、コンスタントメモリのテーブルで行う。
}

// エントリ k を、行 0、列 k のピクセルの最初のチャンネルに入れる。
__kernel void fill_image(__global const float *table, __write_only image2d_t picture)
{
    int k = get_global_id(0);
    write_imagef(picture, (int2)(k, 0), (float4)(table[k], 0.0f, 0.0f, 0.0f));
}

__constant sampler_t exact = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

__kernel void via_image(__global const uchar *keys, __read_only image2d_t picture, __global float *out, int n)
{
    // TODO: 同じ処理を、イメージから読んで行う。
}
