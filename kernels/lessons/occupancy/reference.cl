// What the results should be.
__kernel void reference(__global const int *a, __global const int *b, __global int *sums, int n)
{
    int first = get_global_id(0) * 4096;
    if (first >= n)
        return;

    int sum = 0;
    for (int i = first; i < min(first + 4096, n); ++i)
        sum += a[i] * b[i];
    sums[get_global_id(0)] = sum;
}
