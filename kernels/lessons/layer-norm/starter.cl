// The host starts a group of GROUP work-items for every PER_GROUP rows.
// This starter gives each work-item one row, so it needs the two to be equal.
// set GROUP = 64
// set PER_GROUP = 64

#define EPSILON 1e-5f

// Normalises each row of `in`, then applies `gain` and `bias`. `columns` is a multiple of 16.
__kernel void layer_norm(__global const float *in, __global const float *gain, __global const float *bias,
                         __global float *out, int rows, int columns)
{
    int row = get_global_id(0);
    if (row >= rows)
        return;
    __global const float *x = in + row * columns;
    __global float *y = out + row * columns;

    float sum = 0.0f;
    for (int i = 0; i < columns; ++i)
        sum += x[i];
    float mean = sum / columns;
    float squares = 0.0f;
    for (int i = 0; i < columns; ++i)
        squares += (x[i] - mean) * (x[i] - mean);
    float variance = squares / columns;
    for (int i = 0; i < columns; ++i)
        y[i] = (x[i] - mean) / sqrt(variance + EPSILON) * gain[i] + bias[i];
}
