// What the results should be.
__kernel void reference(__global const float *in, __global const float *gain, __global const float *bias,
                        __global float *out, int width)
{
    int first = get_global_id(1) * width;
    float sum = 0.0f;
    for (int i = 0; i < width; ++i)
        sum += in[first + i];
    float mean = sum / width;
    float squares = 0.0f;
    for (int i = 0; i < width; ++i)
        squares += (in[first + i] - mean) * (in[first + i] - mean);
    float variance = squares / width;
    for (int i = 0; i < width; ++i)
        out[first + i] = (in[first + i] - mean) / sqrt(variance + 1e-5f) * gain[i] + bias[i];
}
