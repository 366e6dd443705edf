// A group is GROUP_X by GROUP_Y work-items. The host starts one work-item for every WIDE by 1 by DEEP cells.
// This solution needs WIDE to be 8.
// set GROUP_X = 32
// set GROUP_Y = 4
// set WIDE = 8
// set DEEP = 2

// The 8 cells from in[at] on, where `at` is a multiple of 8.
float8 load(__global const float *in, int at)
{
    return *(__global const float8 *)(in + at);
}

// One step of heat flow in a grid of nx by ny by nz cells. nx is a multiple of 16.
__kernel void heat_step(__global const float *in, __global float *out, int nx, int ny, int nz)
{
    int x = get_global_id(0) * WIDE;
    int y = get_global_id(1);
    int first = get_global_id(2) * DEEP;
    if (x >= nx || y >= ny)
        return;

    // How far away the neighbours are. At an edge, the cell itself stands in.
    int west = x > 0 ? -1 : 0;
    int east = x + 8 < nx ? 8 : 7;
    int north = y > 0 ? -nx : 0;
    int south = y + 1 < ny ? nx : 0;
    int plane = nx * ny;

    // Walk along z, and keep the last two planes' cells in registers.
    int at = first * plane + y * nx + x;
    float8 behind = load(in, first > 0 ? at - plane : at);
    float8 here = load(in, at);
    for (int z = first; z < min(first + DEEP, nz); ++z) {
        float8 ahead = load(in, z + 1 < nz ? at + plane : at);
        float8 left = (float8)(in[at + west], here.s0123, here.s456);
        float8 right = (float8)(here.s123, here.s4567, in[at + east]);
        float8 around = left + right + load(in, at + north) + load(in, at + south) + behind + ahead;
        *(__global float8 *)(out + at) = 0.4f * here + 0.1f * around;
        behind = here;
        here = ahead;
        at += plane;
    }
}
