// A group is GROUP_X by GROUP_Y work-items. The host starts one work-item for every WIDE by TALL pixels.
// set GROUP_X = 8
// set GROUP_Y = 8
// set WIDE = 1
// set TALL = 1

__constant float weights[5] = {1.0f / 16, 4.0f / 16, 6.0f / 16, 4.0f / 16, 1.0f / 16};

// Blurs a picture over 5 by 5 pixels. Outside it, the nearest pixel stands in. `width` is a multiple of 16.
__kernel void blur(__global const float *in, __global float *out, int width, int height)
{
    int x = get_global_id(0);
    int y = get_global_id(1);
    if (x >= width || y >= height)
        return;

    float sum = 0.0f;
    for (int j = -2; j <= 2; ++j) {
        for (int i = -2; i <= 2; ++i) {
            int column = clamp(x + i, 0, width - 1);
            int row = clamp(y + j, 0, height - 1);
            sum += weights[j + 2] * weights[i + 2] * in[row * width + column];
        }
    }
    out[y * width + x] = sum;
}
