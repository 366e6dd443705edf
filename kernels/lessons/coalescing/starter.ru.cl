// На каждый рабочий элемент приходится около 32 ячеек.
__kernel void square(__global const float *in, __global float *out, int n)
{
    int id = get_global_id(0);
    int items = get_global_size(0);

    // TODO: раздайте ячейки так, чтобы соседние рабочие элементы обращались к соседним.
    int share = (n + items - 1) / items;
    for (int i = id * share; i < min((id + 1) * share, n); ++i)
        out[i] = in[i] * in[i];
}
