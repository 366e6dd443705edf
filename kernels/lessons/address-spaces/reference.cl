// What the results should be.
__kernel void reference(__global const float *rgb, __global const float *weights, __global float *out, int n)
{
    for (int i = 0; i < n; ++i) {
        float sum = 0.0f;
        for (int k = 0; k < 3; ++k)
            sum += rgb[3 * i + k] * weights[k];
        out[i] = sum * sum;
    }
}
