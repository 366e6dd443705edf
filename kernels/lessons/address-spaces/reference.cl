// What the results should be.
__kernel void reference(__global const float *rgb, __global const float *weights, __global float *out, int n)
{
    // Each work-item takes only 256 elements, as a GPU's driver ends a kernel that runs for long.
    int first = get_global_id(1) * 256;
    int end = min(first + 256, n);
    for (int i = first; i < end; ++i) {
        float sum = 0.0f;
        for (int k = 0; k < 3; ++k)
            sum += rgb[3 * i + k] * weights[k];
        out[i] = sum * sum;
    }
}
