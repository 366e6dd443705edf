// ワークアイテム 1 つあたりの要素は約 32 個。
__kernel void square(__global const float *in, __global float *out, int n)
{
    int id = get_global_id(0);
    int items = get_global_size(0);

    // TODO: 隣り合うワークアイテムが隣り合う要素にアクセスするように割り当てる。
    int share = (n + items - 1) / items;
    for (int i = id * share; i < min((id + 1) * share, n); ++i)
        out[i] = in[i] * in[i];
}
