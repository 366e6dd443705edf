// Both images have `height` rows of `width` pixels.
__kernel void mirror(__global const float *in, __global float *out, int width, int height)
{
    int x = get_global_id(0);

    // TODO: get y, guard both, and copy one pixel.
}
