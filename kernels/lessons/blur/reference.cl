// What the results should be.
__kernel void reference(__global const float *in, __global float *out, int columns, int rows)
{
    const float weights[5] = {1.0f, 4.0f, 6.0f, 4.0f, 1.0f};
    int at = get_global_id(0);
    float sum = 0.0f;
    for (int j = 0; j < 5; ++j) {
        for (int i = 0; i < 5; ++i) {
            int x = at % columns + i - 2;
            int y = at / columns + j - 2;
            float pixel = in[clamp(y, 0, rows - 1) * columns + clamp(x, 0, columns - 1)];
            sum += weights[j] * weights[i] * pixel;
        }
    }
    out[at] = sum / 256.0f;
}
