// A group is GROUP_X by GROUP_Y work-items. The host starts one work-item for every WIDE by 1 by DEEP cells.
// set GROUP_X = 8
// set GROUP_Y = 8
// set WIDE = 1
// set DEEP = 1

float cell(__global const float *in, int x, int y, int z, int nx, int ny, int nz)
{
    bool inside = x >= 0 && x < nx && y >= 0 && y < ny && z >= 0 && z < nz;
    return inside ? in[(z * ny + y) * nx + x] : 0.0f;
}

// One step of heat flow in a grid of nx by ny by nz cells. nx is a multiple of 16.
__kernel void heat_step(__global const float *in, __global float *out, int nx, int ny, int nz)
{
    int x = get_global_id(0);
    int y = get_global_id(1);
    int z = get_global_id(2);
    if (x >= nx || y >= ny || z >= nz)
        return;

    float around = 0.0f;
    for (int side = -1; side <= 1; side += 2) {
        around += cell(in, x + side, y, z, nx, ny, nz);
        around += cell(in, x, y + side, z, nx, ny, nz);
        around += cell(in, x, y, z + side, nx, ny, nz);
    }
    out[(z * ny + y) * nx + x] = 0.4f * cell(in, x, y, z, nx, ny, nz) + 0.1f * around;
}
