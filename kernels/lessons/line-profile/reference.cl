// What the results should be.
__kernel void reference(__global const float *place, __constant float *lamp, __global float *out, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    float light = 0.0f;
    for (int k = 0; k < 64; ++k) {
        float d = place[i] - lamp[k];
        float way = remainder(d, 360.0f);
        light += 1.0f / (400.0f + way * way);
    }
    float sine = sin(radians(place[i]));
    out[i] = 10.0f * log10(light * exp(-0.5f * sine * sine));
}
