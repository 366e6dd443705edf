// out[i] = in[i]^2 + in[n - 1 - i]^2。2 乗の計算はそれぞれ 1 回だけにする。
// ホストは `first`、`second` の順に起動する。

__kernel void first(__global const int *in, __global int *squares, __global int *out, int n)
{
    int i = get_global_id(0);
    if (i < n)
        squares[i] = in[i] * in[i];

    barrier(CLK_GLOBAL_MEM_FENCE);

    if (i < n)
        out[i] = squares[i] + squares[n - 1 - i];
}

__kernel void second(__global const int *squares, __global int *out, int n)
{
    // TODO
}
