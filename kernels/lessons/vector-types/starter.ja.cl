// 画像を明るくする。値は 255 で飽和する。各ワークアイテムの担当は 16 ピクセルで、最後だけは少ないことがある。
__kernel void brighten(__global const uchar *in, __global uchar *out, uchar amount, int n)
{
    int id = get_global_id(0);
    int first = 16 * id;

    // TODO: 16 個そろっている場合は、1 つのベクトルとして処理する。
    for (int i = first; i < min(first + 16, n); ++i)
        out[i] = min(in[i] + amount, 255);
}
