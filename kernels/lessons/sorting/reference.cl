// What the results should be.
__kernel void reference(__global const int *in, __global int *out, int width)
{
    int i = get_global_id(0);
    int first = get_global_id(1) * width;
    int value = in[first + i];
    int place = 0;
    for (int j = 0; j < i; ++j)
        place += in[first + j] <= value;
    for (int j = i + 1; j < width; ++j)
        place += in[first + j] < value;
    out[first + place] = value;
}
