#define TILE 16 // グループは TILE × TILE 個のワークアイテムからなる。

// `in` は `height` 行 `width` 列。`out` は `width` 行 `height` 列。
__kernel void transpose(__global const float *in, __global float *out, int width, int height)
{
    int lx = get_local_id(0);
    int ly = get_local_id(1);
    int left = get_group_id(0) * TILE; // `in` でのこのグループの左上
    int top = get_group_id(1) * TILE;

    // TODO: タイルを経由させ、どちらの行列でも lx が行に沿って進むようにする。
    if (left + lx < width && top + ly < height)
        out[(left + lx) * height + top + ly] = in[(top + ly) * width + left + lx];
}
