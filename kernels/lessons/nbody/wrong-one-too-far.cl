#define SOFTENING 0.01f

// Moves n bodies of mass 1 / n on by the time dt.
__kernel void advance(__global const float2 *position, __global float2 *next, __global float2 *velocity, float dt,
                      int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    float2 here = position[i];
    float2 pull = (float2)(0.0f);

    for (int j = 0; j <= n; ++j) {
        float2 d = position[j] - here;
        float inverse = rsqrt(dot(d, d) + SOFTENING);
        pull += d * (inverse * inverse * inverse);
    }

    velocity[i] += pull * (dt / n);
    next[i] = here + velocity[i] * dt;
}
