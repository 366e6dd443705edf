#define TAPS 8

// `out` の偶数番の要素には続く TAPS 個の入力の和を、奇数番にはその最大値を入れる。
// グループは 128 個のワークアイテムからなり、128 個の要素を受け持つ。
__kernel void sum_or_max(__global const int *in, __global int *out, int n)
{
    int l = get_local_id(0);
    int start = get_group_id(0) * 128;

    // TODO: ワープ内の全ワークアイテムが同じ分岐に進むように i を決める。
    int i = start + l;
    if (i >= n)
        return;

    int result = i % 2 == 0 ? 0 : INT_MIN;
    if (i % 2 == 0) {
        for (int k = 0; k < TAPS; ++k)
            result += in[i + k];
    } else {
        for (int k = 0; k < TAPS; ++k)
            result = max(result, in[i + k]);
    }
    out[i] = result;
}
