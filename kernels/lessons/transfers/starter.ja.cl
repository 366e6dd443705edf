// 次のような行で、ホストがカーネルを起動する方法を選ぶ。
// set memory = copy

// TODO: カーネルが読み出すだけのバッファをホストに知らせる。
__kernel void blend(__global float *a, __global float *b, __global float *c, int n)
{
    int i = get_global_id(0);
    if (i < n)
        c[i] = 0.25f * a[i] + 0.75f * b[i];
}
