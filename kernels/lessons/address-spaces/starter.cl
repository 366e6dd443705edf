// TODO: say which address space each pointer leads to.
float weighted_sum(const float *values, const float *weights)
{
    return values[0] * weights[0] + values[1] * weights[1] + values[2] * weights[2];
}

// Turns each pixel's red, green and blue into its brightness, squared.
__kernel void brightness(__global const float *rgb, __constant float *weights, __global float *out, int n)
{
    __local float sum;

    int i = get_global_id(0);
    if (i < n) {
        sum = weighted_sum(rgb + 3 * i, weights);
        out[i] = sum * sum;
    }
}
