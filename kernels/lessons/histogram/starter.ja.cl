#define BINS 16

// 0 から BINS - 1 までの各値の出現回数を数える。`bins` の初期値は 0。グループのワークアイテムは 256 個。
__kernel void histogram(__global const uchar *values, __global uint *bins, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);

    // TODO: まずローカルメモリで数える。カウントを失わないこと。
    if (i < n)
        bins[values[i]]++;
}
