__kernel void add(__global const float *a, __global const float *b, __global float *c)
{
    // TODO: find out which work-item this is, and add its pair of elements.
}
