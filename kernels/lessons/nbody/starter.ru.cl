#define SOFTENING 0.01f

// Перемещает n тел массой 1 / n на время dt вперёд.
__kernel void advance(__global const float2 *position, __global float2 *next, __global float2 *velocity, float dt,
                      int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    float2 here = position[i];
    float2 pull = (float2)(0.0f);

    // TODO: просуммируйте притяжение всех тел.

    velocity[i] += pull * (dt / n);
    next[i] = here + velocity[i] * dt;
}
