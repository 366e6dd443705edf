// What the results should be.
__kernel void reference(__global const int *in, __global int *out, int n)
{
    for (int i = 0; i < n; ++i) {
        int result = 0;
        for (int k = 0; k < 8; ++k)
            result = i % 2 == 0 ? result + in[i + k] : max(result, in[i + k]);
        out[i] = result;
    }
}
