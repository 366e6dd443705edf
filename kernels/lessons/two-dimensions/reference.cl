// What the results should be.
__kernel void reference(__global const float *in, __global float *out, int width, int height)
{
    for (int row = 0; row < height; ++row, in += width, out += width)
        for (int k = 0; k < width; ++k)
            out[k] = in[width - 1 - k];
}
