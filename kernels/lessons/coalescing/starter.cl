// There are about 32 elements for each work-item.
__kernel void square(__global const float *in, __global float *out, int n)
{
    int id = get_global_id(0);
    int items = get_global_size(0);

    // TODO: deal the elements out so that neighbouring work-items touch neighbouring ones.
    int share = (n + items - 1) / items;
    for (int i = id * share; i < min((id + 1) * share, n); ++i)
        out[i] = in[i] * in[i];
}
