#define SOFTENING 0.01f

// 質量 1 / n の天体 n 個を、時間 dt だけ進める。
__kernel void advance(__global const float2 *position, __global float2 *next, __global float2 *velocity, float dt,
                      int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    float2 here = position[i];
    float2 pull = (float2)(0.0f);

    // TODO: すべての天体からの引力を足し合わせる。

    velocity[i] += pull * (dt / n);
    next[i] = here + velocity[i] * dt;
}
