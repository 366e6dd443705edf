// Каждая группа суммирует свой отрезок `in`. Размер группы — степень двойки.
__kernel void reduce(__global const int *in, __global int *sums, __local int *scratch, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);

    scratch[l] = i < n ? in[i] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    // TODO: сворачивайте `scratch` пополам, пока в scratch[0] не окажется сумма.

    if (l == 0)
        sums[get_group_id(0)] = scratch[0];
}
