// What the results should be.
__kernel void reference(__global const float *in, __global float *out, int width, int height, int depth)
{
    int i = get_global_id(0);
    int plane = width * height;
    int x = i % width;
    int y = i / width % height;
    int z = i / plane;
    float outside = in[i];
    float around = (x > 0 ? in[i - 1] : outside) + (x + 1 < width ? in[i + 1] : outside);
    around += (y > 0 ? in[i - width] : outside) + (y + 1 < height ? in[i + width] : outside);
    around += (z > 0 ? in[i - plane] : outside) + (z + 1 < depth ? in[i + plane] : outside);
    out[i] = 0.4f * in[i] + 0.1f * around;
}
