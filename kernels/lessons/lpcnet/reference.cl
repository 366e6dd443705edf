// What the results should be.
#define UNITS 32

// A work-item makes sample t of one stream, and the host launches this once for each sample.
__kernel void reference(__global const float *weights, __global const float *conditions, __global float *state,
                        __global float *speech, int t, int samples)
{
    int stream = get_global_id(0);
    state += stream * UNITS;
    float before[UNITS];
    for (int unit = 0; unit < UNITS; ++unit)
        before[unit] = state[unit];
    for (int unit = 0; unit < UNITS; ++unit) {
        float sum = conditions[(stream * samples + t) * UNITS + unit];
        for (int k = 0; k < UNITS; ++k)
            sum += weights[k * UNITS + unit] * before[k];
        state[unit] = sum / (1.0f + fabs(sum));
    }
    speech[stream * samples + t] = state[0];
}
