// Запуск 1 находит префиксные суммы в отрезке каждой группы и записывает его итог. Запуск 2 делает то же с итогами.
__kernel void scan(__global const int *in, __global int *out, __global int *totals, __local int *scratch, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);
    int size = get_local_size(0);

    scratch[l] = i < n ? in[i] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    // TODO: запишите в scratch[l] сумму от scratch[0] до scratch[l].

    if (i < n)
        out[i] = scratch[l];
    if (l == size - 1)
        totals[get_group_id(0)] = scratch[l];
}

// Запуск 3. running[g] — сумма отрезков групп от 0 до g.
__kernel void add_earlier(__global int *out, __global const int *running, int n)
{
    int i = get_global_id(0);
    int group = get_group_id(0);

    // TODO: прибавьте всё, что лежит до отрезка этой группы.
}
