// The host starts a group of GROUP work-items for each array.
// set GROUP = 1

// Writes each array of `in` to `out` in ascending order. An array has n elements: a multiple of 16, up to 256.
__kernel void sort_arrays(__global const int *in, __global int *out, int n)
{
    if (get_local_id(0) != 0)
        return;
    __global const int *from = in + get_group_id(0) * n;
    __global int *to = out + get_group_id(0) * n;

    for (int i = 0; i < n; ++i) {
        int value = from[i];
        int place = i;
        for (; place > 0 && to[place - 1] > value; --place)
            to[place] = to[place - 1];
        to[place] = value;
    }
}
