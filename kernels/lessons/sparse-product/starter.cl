// The host starts a group of GROUP work-items for every PER_GROUP rows.
// This starter gives each work-item one row, so it needs the two to be equal.
// set GROUP = 64
// set PER_GROUP = 64

// y = A x. Each row of A has `slots` places in `values` and `indices`, of which the first lengths[row] count.
// The others hold valid indices and arbitrary values. `slots` is a multiple of 16, and x has `columns` elements.
__kernel void multiply(__global const float *values, __global const int *indices, __global const int *lengths,
                       __global const float *x, __global float *y, int rows, int columns, int slots)
{
    int row = get_global_id(0);
    if (row >= rows)
        return;

    y[row] = 0.0f;
    for (int k = 0; k < slots; ++k) {
        float used = k < lengths[row] ? 1.0f : 0.0f;
        y[row] += used * values[row * slots + k] * x[indices[row * slots + k]];
    }
}
