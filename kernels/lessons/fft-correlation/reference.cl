// What the results should be.
__kernel void reference(__global const float *image, __global float *score, int side, int left, int top)
{
    int x = get_global_id(0) % side;
    int y = get_global_id(0) / side;
    float sum = 0.0f;
    for (int v = 0; v < 8; ++v)
        for (int u = 0; u < 8; ++u)
            sum += image[(top + v) * side + left + u] * image[(y + v) % side * side + (x + u) % side];
    score[y * side + x] = sum;
}
