// What the results should be.
__kernel void reference(__global const int *in, __global int *total, int n)
{
    int i = get_global_id(0);
    if (i < n)
        atomic_add(total, in[i]);
}
