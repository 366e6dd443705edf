// SPDX-License-Identifier: GPL-3.0-or-later
// Blurs a picture with the mean of a square around each pixel.

#ifndef RADIUS
#define RADIUS 3 // the square has 2 * RADIUS + 1 pixels a side
#endif

// The sampler decides what lies beyond the edge, so the loops need no bounds.
__kernel void blur(read_only image2d_t in, write_only image2d_t out, sampler_t sampler)
{
    int2 centre = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0.0f;
    for (int dy = -RADIUS; dy <= RADIUS; ++dy) {
        for (int dx = -RADIUS; dx <= RADIUS; ++dx)
            sum += read_imagef(in, sampler, centre + (int2)(dx, dy));
    }
    write_imagef(out, centre, sum / ((2 * RADIUS + 1) * (2 * RADIUS + 1)));
}

// The reference stays inside the picture by itself.
__kernel void reference(read_only image2d_t in, write_only image2d_t out)
{
    int2 centre = (int2)(get_global_id(0), get_global_id(1));
    int side = 2 * RADIUS + 1;
    float4 sum = 0.0f;
    for (int i = 0; i < side * side; ++i) {
        int2 place = centre + (int2)(i % side, i / side) - RADIUS;
        sum += read_imagef(in, clamp(place, (int2)(0), get_image_dim(in) - 1));
    }
    write_imagef(out, centre, sum / (side * side));
}
