// Stores nothing for a row of length 0.
// set GROUP = 32
// set PER_GROUP = 32

__kernel void multiply(__global const float *values, __global const int *indices, __global const int *lengths,
                       __global const float *x, __global float *y, int rows, int columns, int slots)
{
    int row = get_global_id(0);
    if (row >= rows || lengths[row] == 0)
        return;
    float sum = 0.0f;
    for (int k = row * slots + lengths[row] - 1; k >= row * slots; --k)
        sum += values[k] * x[indices[k]];
    y[row] = sum;
}
