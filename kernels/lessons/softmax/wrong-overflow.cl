// The host starts a group of GROUP work-items for every PER_GROUP rows.
// This starter gives each work-item one row, so it needs the two to be equal.
// set GROUP = 64
// set PER_GROUP = 64

// Each row of `out` is the softmax of that row of `in`. `columns` is a multiple of 16.
__kernel void softmax(__global const float *in, __global float *out, int rows, int columns)
{
    int row = get_global_id(0);
    if (row >= rows)
        return;
    __global const float *x = in + row * columns;
    __global float *y = out + row * columns;

    float sum = 0.0f;
    for (int i = 0; i < columns; ++i)
        sum += exp(x[i]);
    for (int i = 0; i < columns; ++i)
        y[i] = exp(x[i]) / sum;
}
