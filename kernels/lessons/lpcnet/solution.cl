// The host launches the kernel once for every BATCH samples.
// set BATCH = 160

#define UNITS 32

// A group makes one stream of speech, and each work-item is one unit of its network. This launch is to make `count`
// samples, from number `first` on. `state` carries the units' values from one launch to the next.
__kernel void synthesise(__global const float *weights, __global const float *conditions, __global float *state,
                         __global float *speech, int first, int count, int samples)
{
    int unit = get_local_id(0);
    int stream = get_group_id(0);

    __local float shared[UNITS];
    float value = state[stream * UNITS + unit];

    for (int t = first; t < first + count; ++t) {
        shared[unit] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
        float sum = conditions[(stream * samples + t) * UNITS + unit];
        for (int k = 0; k < UNITS; ++k)
            sum += weights[k * UNITS + unit] * shared[k];
        value = sum / (1.0f + fabs(sum));
        if (unit == 0)
            speech[stream * samples + t] = value;
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    state[stream * UNITS + unit] = value;
}
