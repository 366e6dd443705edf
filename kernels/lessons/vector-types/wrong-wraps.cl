// Brightens a picture. Levels stop at 255. Each work-item has 16 pixels, but the last may have fewer.
__kernel void brighten(__global const uchar *in, __global uchar *out, uchar amount, int n)
{
    int id = get_global_id(0);
    int first = 16 * id;

    if (first + 16 <= n) {
        vstore16(vload16(id, in) + (uchar16)(amount), id, out);
        return;
    }
    for (int i = first; i < min(first + 16, n); ++i)
        out[i] = min(in[i] + amount, 255);
}
