// What the results should be.
__kernel void reference(__global const int *in, __global int *sums, __global int *total, int n)
{
    int whole = 0;
    for (int first = 0; first < n; first += 64) {
        int sum = 0;
        for (int i = first; i < min(first + 64, n); ++i)
            sum += in[i];
        sums[first / 64] = sum;
        whole += sum;
    }
    total[0] = whole;
}
