// What the results should be.
__kernel void reference(__global const float *a, __global const float *x, __global float *y, int width)
{
    int row = get_global_id(1);
    float sum = 0.0f;
    for (int i = 0; i < width; ++i)
        sum += a[row * width + i] * x[i];
    y[row] = sum;
}
