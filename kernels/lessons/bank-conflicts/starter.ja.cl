#define TILE 32 // グループは TILE × ROWS 個のワークアイテムからなり、それぞれが TILE / ROWS 個の要素を移す。
#define ROWS 8

__kernel void transpose(__global const float *in, __global float *out, int width, int height)
{
    // TODO: このタイルでは、1 つの列がすべて同じバンクに入る。
    __local float tile[TILE][TILE];

    int lx = get_local_id(0);
    int left = get_group_id(0) * TILE;
    int top = get_group_id(1) * TILE;

    for (int y = get_local_id(1); y < TILE; y += ROWS) {
        if (left + lx < width && top + y < height)
            tile[y][lx] = in[(top + y) * width + left + lx];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int y = get_local_id(1); y < TILE; y += ROWS) {
        if (top + lx < height && left + y < width)
            out[(left + y) * height + top + lx] = tile[lx][y];
    }
}
