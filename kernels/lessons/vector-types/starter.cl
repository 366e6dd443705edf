// Brightens a picture. Levels stop at 255. Each work-item has 16 pixels, but the last may have fewer.
__kernel void brighten(__global const uchar *in, __global uchar *out, uchar amount, int n)
{
    int id = get_global_id(0);
    int first = 16 * id;

    // TODO: where all 16 exist, do them as one vector.
    for (int i = first; i < min(first + 16, n); ++i)
        out[i] = min(in[i] + amount, 255);
}
