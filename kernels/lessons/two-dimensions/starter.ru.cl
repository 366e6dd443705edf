// В обоих изображениях `height` строк по `width` пикселей.
__kernel void mirror(__global const float *in, __global float *out, int width, int height)
{
    int x = get_global_id(0);

    // TODO: получите y, проверьте оба индекса и скопируйте один пиксель.
}
