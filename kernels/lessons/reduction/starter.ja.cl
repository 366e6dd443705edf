// 各グループが `in` の担当区間を合計する。グループサイズは 2 のべき乗。
__kernel void reduce(__global const int *in, __global int *sums, __local int *scratch, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);

    scratch[l] = i < n ? in[i] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    // TODO: scratch[0] が和になるまで、`scratch` を繰り返し半分に折りたたむ。

    if (l == 0)
        sums[get_group_id(0)] = scratch[0];
}
