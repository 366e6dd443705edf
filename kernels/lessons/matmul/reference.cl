// What the results should be.
__kernel void reference(__global const float *a, __global const float *b, __global float *c, int rows, int inner,
                        int columns)
{
    int x = get_global_id(0);
    int y = get_global_id(1);
    if (x >= columns || y >= rows)
        return;
    float sum = 0.0f;
    for (int k = 0; k < inner; ++k)
        sum += a[y * inner + k] * b[k * columns + x];
    c[y * columns + x] = sum;
}
