#define TILE 16 // В группе TILE на TILE рабочих элементов.

// В `in` — `height` строк длины `width`. В `out` — `width` строк длины `height`.
__kernel void transpose(__global const float *in, __global float *out, int width, int height)
{
    int lx = get_local_id(0);
    int ly = get_local_id(1);
    int left = get_group_id(0) * TILE; // угол этой группы в `in`
    int top = get_group_id(1) * TILE;

    // TODO: используйте тайл, чтобы lx шёл вдоль строки в обеих матрицах.
    if (left + lx < width && top + ly < height)
        out[(left + lx) * height + top + ly] = in[(top + ly) * width + left + lx];
}
