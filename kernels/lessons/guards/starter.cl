// y = factor * x + y, for the first n elements.
__kernel void scale_add(__global const float *x, __global float *y, float factor, int n)
{
    int i = get_global_id(0);

    // TODO: some work-items have no element.
    y[i] = factor * x[i] + y[i];
}
