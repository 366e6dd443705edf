#define BINS 16

// Считает, сколько раз встречается каждое значение от 0 до BINS - 1. `bins` обнулён. В группе 256 рабочих элементов.
__kernel void histogram(__global const uchar *values, __global uint *bins, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);

    // TODO: сначала считайте в локальной памяти и не теряйте приращений.
    if (i < n)
        bins[values[i]]++;
}
