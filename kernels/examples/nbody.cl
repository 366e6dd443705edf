// SPDX-License-Identifier: GPL-3.0-or-later
// Moves bodies under each other's gravity. One launch is one step in time. It reads `now` and writes `next`, because
// a body must not move while others still look at it; the experiment swaps the two buffers after each launch.

typedef struct {
    float3 position;
    float3 velocity;
    float mass;
} Body;

typedef struct {
    float timeStep;
    float softening; // keeps the force finite between close bodies
} Physics;

// `other` is a position in xyz and a mass in w.
float3 pull(float3 position, float4 other, Physics physics)
{
    float3 towards = other.xyz - position;
    float inverseDistance = rsqrt(dot(towards, towards) + physics.softening);
    return towards * (other.w * inverseDistance * inverseDistance * inverseDistance);
}

Body moved(Body body, float3 acceleration, Physics physics)
{
    body.velocity += acceleration * physics.timeStep;
    body.position += body.velocity * physics.timeStep;
    return body;
}

// A work-item for each body, in whole groups. All need every other body, so a group fetches them together, a tile at a
// time; `tile` has one element for each work-item.
__kernel void nbody(__global const Body *now, __global Body *next, Physics physics, __local float4 *tile)
{
    int me = get_local_id(0), tileSize = get_local_size(0), bodies = get_global_size(0);
    float3 position = now[get_global_id(0)].position;
    float3 acceleration = 0.0f;
    for (int start = 0; start < bodies; start += tileSize) {
        tile[me] = (float4)(now[start + me].position, now[start + me].mass);
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int other = 0; other < tileSize; ++other)
            acceleration += pull(position, tile[other], physics);
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    next[get_global_id(0)] = moved(now[get_global_id(0)], acceleration, physics);
}

__kernel void reference(__global const Body *now, __global Body *next, Physics physics)
{
    Body body = now[get_global_id(0)];
    float3 acceleration = 0.0f;
    for (size_t other = 0; other < get_global_size(0); ++other)
        acceleration += pull(body.position, (float4)(now[other].position, now[other].mass), physics);
    next[get_global_id(0)] = moved(body, acceleration, physics);
}
