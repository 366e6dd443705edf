// What the results should be.
__kernel void reference(__global const float *values, __global const int *indices, __global const int *lengths,
                        __global const float *x, __global float *y, int width)
{
    int row = get_global_id(1);
    int count = lengths[row];
    float sum = 0.0f;
    for (int k = 0; k < count; ++k)
        sum += values[row * width + k] * x[indices[row * width + k]];
    y[row] = sum;
}
