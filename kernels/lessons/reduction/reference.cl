// What the results should be.
__kernel void reference(__global const int *values, __global int *total, int n)
{
    int sum = 0;
    for (int i = 0; i < n; ++i)
        sum += values[i];
    total[0] = sum;
}
