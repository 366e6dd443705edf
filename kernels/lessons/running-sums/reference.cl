// What the results should be.
__kernel void reference(__global const float *in, __global float *out, int width)
{
    int first = get_global_id(1) * width;
    float sum = 0.0f;
    for (int i = first; i < first + width; ++i) {
        sum += in[i];
        out[i] = sum;
    }
}
