// A group is GROUP_X by GROUP_Y work-items. The host starts one work-item for every WIDE by TALL pixels.
// This solution needs WIDE to be 8.
// set GROUP_X = 32
// set GROUP_Y = 2
// set WIDE = 8
// set TALL = 8

float8 weigh(float8 a, float8 b, float8 c, float8 d, float8 e)
{
    return 0.0625f * (a + e) + 0.25f * (b + d) + 0.375f * c;
}

// The 8 pixels from (x, y) on, blurred along their row only.
float8 across(__global const float *in, int x, int y, int width, int height)
{
    __global const float *p = in + clamp(y, 0, height - 1) * width + x;
    float8 v = *(__global const float8 *)p;
    float2 left = x > 0 ? *(__global const float2 *)(p - 2) : v.s00;
    float2 right = x + 8 < width ? *(__global const float2 *)(p + 8) : v.s77;
    return weigh((float8)(left, v.lo, v.s45), (float8)(left.y, v.lo, v.s456), v, (float8)(v.s123, v.hi, right.x),
                 (float8)(v.s23, v.hi, right));
}

// Blurs a picture over 5 by 5 pixels. Outside it, the nearest pixel stands in. `width` is a multiple of 16.
__kernel void blur(__global const float *in, __global float *out, int width, int height)
{
    int x = get_global_id(0) * WIDE;
    int first = get_global_id(1) * TALL;
    if (x >= width || first >= height)
        return;

    // Walk down with five blurred rows in registers. Each step needs only one new row.
    float8 a = across(in, x, first - 2, width, height);
    float8 b = across(in, x, first - 1, width, height);
    float8 c = across(in, x, first, width, height);
    float8 d = across(in, x, first + 1, width, height);
    for (int y = first; y < min(first + TALL, height); ++y) {
        float8 e = across(in, x, y + 2, width, height);
        *(__global float8 *)(out + y * width + x) = weigh(a, b, c, d, e);
        a = b;
        b = c;
        c = d;
        d = e;
    }
}
