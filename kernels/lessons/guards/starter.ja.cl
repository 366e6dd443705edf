// 先頭の n 要素について y = factor * x + y。
__kernel void scale_add(__global const float *x, __global float *y, float factor, int n)
{
    int i = get_global_id(0);

    // TODO: 担当する要素のないワークアイテムがある。
    y[i] = factor * x[i] + y[i];
}
