#define TILE 16 // A group is TILE by TILE work-items.

// c = a b, where a has `rows` rows of `inner`, and b has `inner` rows of `columns`.
__kernel void multiply(__global const float *a, __global const float *b, __global float *c, int rows, int inner,
                       int columns)
{
    int x = get_global_id(0);
    int y = get_global_id(1);
    int lx = get_local_id(0);
    int ly = get_local_id(1);
    bool inside = x < columns && y < rows;

    __local float tileA[TILE][TILE];
    __local float tileB[TILE][TILE];
    float sum = 0.0f;
    for (int start = 0; start < inner; start += TILE) {
        tileA[ly][lx] = y < rows && start + lx < inner ? a[y * inner + start + lx] : 0.0f;
        tileB[ly][lx] = x < columns && start + ly < inner ? b[(start + ly) * columns + x] : 0.0f;
        barrier(CLK_LOCAL_MEM_FENCE);

        for (int k = 0; k < TILE; ++k)
            sum += tileA[ly][k] * tileB[k][lx];
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    if (inside)
        c[y * columns + x] = sum;
}
