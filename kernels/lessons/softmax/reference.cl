// What the results should be.
__kernel void reference(__global const float *in, __global float *out, int width)
{
    int first = get_global_id(1) * width;
    float largest = in[first];
    for (int i = first; i < first + width; ++i)
        largest = fmax(largest, in[i]);
    float sum = 0.0f;
    for (int i = first; i < first + width; ++i)
        sum += exp(in[i] - largest);
    for (int i = first; i < first + width; ++i)
        out[i] = exp(in[i] - largest) / sum;
}
