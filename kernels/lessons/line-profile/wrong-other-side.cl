#define LAMPS 64

// Lamps stand round a circular track. How bright is it at each place, in decibels?
// Places and lamps are angles from -180 to 180 degrees.
__kernel void brightness(__global const float *place, __constant float *lamp, __global float *out, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    float here = place[i];
    float haze = exp(-0.5f * pow(sin(radians(here)), 2.0f));

    float light = 0.0f;
    for (int k = 0; k < LAMPS; ++k) {
        float apart = here - lamp[k];
        if (apart < -180.0f)
            apart += 360.0f;
        light += 1.0f / (400.0f + apart * apart);
    }
    out[i] = 10.0f * log10(light * haze);
}
