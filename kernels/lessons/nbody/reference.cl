// What the results should be.
__kernel void reference(__global const float2 *position, __global float2 *next, __global float2 *velocity, float dt,
                        int n)
{
    int i = get_global_id(1);
    if (i >= n)
        return;
    float ax = 0.0f;
    float ay = 0.0f;
    for (int j = 0; j < n; ++j) {
        float dx = position[j].x - position[i].x;
        float dy = position[j].y - position[i].y;
        float squared = dx * dx + dy * dy + 0.01f;
        ax += dx / (squared * sqrt(squared));
        ay += dy / (squared * sqrt(squared));
    }
    velocity[i] += (float2)(ax, ay) * (dt / n);
    next[i] = position[i] + velocity[i] * dt;
}
