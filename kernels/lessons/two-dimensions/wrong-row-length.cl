// Both images have `height` rows of `width` pixels.
__kernel void mirror(__global const float *in, __global float *out, int width, int height)
{
    int x = get_global_id(0);

    int y = get_global_id(1);
    if (x < width && y < height)
        out[y * height + x] = in[y * height + (width - 1 - x)];
}
