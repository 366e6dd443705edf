// どちらの画像も、横 `width`、縦 `height` ピクセル。
__kernel void mirror(__global const float *in, __global float *out, int width, int height)
{
    int x = get_global_id(0);

    // TODO: y を取得し、両方を範囲チェックして、1 ピクセルをコピーする。
}
