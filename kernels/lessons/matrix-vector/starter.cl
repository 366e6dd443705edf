// The host starts a group of GROUP work-items for every PER_GROUP rows.
// This starter gives each work-item one row, so it needs the two to be equal.
// set GROUP = 64
// set PER_GROUP = 64

// y = a x, where `a` is stored row by row. `columns` is a multiple of 16.
__kernel void multiply(__global const float *a, __global const float *x, __global float *y, int rows, int columns)
{
    int row = get_global_id(0);
    if (row >= rows)
        return;

    float sum = 0.0f;
    for (int i = 0; i < columns; ++i)
        sum += a[row * columns + i] * x[i];
    y[row] = sum;
}
