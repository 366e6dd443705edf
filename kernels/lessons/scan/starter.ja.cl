// 起動 1 は各グループの区間をスキャンし、その合計を記録する。起動 2 はそれらの合計をスキャンする。
__kernel void scan(__global const int *in, __global int *out, __global int *totals, __local int *scratch, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);
    int size = get_local_size(0);

    scratch[l] = i < n ? in[i] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    // TODO: scratch[l] を、scratch[0] から scratch[l] までの和にする。

    if (i < n)
        out[i] = scratch[l];
    if (l == size - 1)
        totals[get_group_id(0)] = scratch[l];
}

// 起動 3。running[g] は、グループ 0 から g までの区間の和。
__kernel void add_earlier(__global int *out, __global const int *running, int n)
{
    int i = get_global_id(0);
    int group = get_group_id(0);

    // TODO: このグループの区間より前の合計を足す。
}
