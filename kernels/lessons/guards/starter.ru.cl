// y = factor * x + y для первых n элементов.
__kernel void scale_add(__global const float *x, __global float *y, float factor, int n)
{
    int i = get_global_id(0);

    // TODO: некоторым рабочим элементам ячейки не достаётся.
    y[i] = factor * x[i] + y[i];
}
