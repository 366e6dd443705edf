#define TILE 16 // グループは TILE × TILE 個のワークアイテムからなる。

// c = a b。a は `rows` 行 `inner` 列、b は `inner` 行 `columns` 列。
__kernel void multiply(__global const float *a, __global const float *b, __global float *c, int rows, int inner,
                       int columns)
{
    int x = get_global_id(0);
    int y = get_global_id(1);
    int lx = get_local_id(0);
    int ly = get_local_id(1);
    bool inside = x < columns && y < rows;

    // TODO: a と b を、1 タイルずつローカルメモリ経由で読む。
    float sum = 0.0f;
    for (int k = 0; inside && k < inner; ++k)
        sum += a[y * inner + k] * b[k * columns + x];

    if (inside)
        c[y * columns + x] = sum;
}
