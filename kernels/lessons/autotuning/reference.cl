// What the results should be.
__kernel void reference(__global const float *in, __global const float *weights, __global float *out, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;
    float sum = 0.0f;
    for (int k = 0; k < 24; ++k)
        sum += weights[k] * in[i + k];
    out[i] = sum;
}
