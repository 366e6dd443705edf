#define TILE 16 // В группе TILE на TILE рабочих элементов.

// c = a b, где в a `rows` строк длины `inner`, а в b — `inner` строк длины `columns`.
__kernel void multiply(__global const float *a, __global const float *b, __global float *c, int rows, int inner,
                       int columns)
{
    int x = get_global_id(0);
    int y = get_global_id(1);
    int lx = get_local_id(0);
    int ly = get_local_id(1);
    bool inside = x < columns && y < rows;

    // TODO: пропустите a и b через локальную память, тайл за тайлом.
    float sum = 0.0f;
    for (int k = 0; inside && k < inner; ++k)
        sum += a[y * inner + k] * b[k * columns + x];

    if (inside)
        c[y * columns + x] = sum;
}
