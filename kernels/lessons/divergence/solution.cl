#define TAPS 8

// Even elements of `out` get the sum of the next TAPS inputs, and odd ones their maximum.
// A group has 128 work-items, and owns 128 elements.
__kernel void sum_or_max(__global const int *in, __global int *out, int n)
{
    int l = get_local_id(0);
    int start = get_group_id(0) * 128;

    int i = start + (l < 64 ? 2 * l : 2 * (l - 64) + 1);
    if (i >= n)
        return;

    int result = i % 2 == 0 ? 0 : INT_MIN;
    if (i % 2 == 0) {
        for (int k = 0; k < TAPS; ++k)
            result += in[i + k];
    } else {
        for (int k = 0; k < TAPS; ++k)
            result = max(result, in[i + k]);
    }
    out[i] = result;
}
