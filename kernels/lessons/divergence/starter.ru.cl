#define TAPS 8

// Чётные ячейки `out` получают сумму следующих TAPS входов, а нечётные — их максимум.
// В группе 128 рабочих элементов, и ей принадлежат 128 ячеек.
__kernel void sum_or_max(__global const int *in, __global int *out, int n)
{
    int l = get_local_id(0);
    int start = get_group_id(0) * 128;

    // TODO: выберите i так, чтобы все рабочие элементы варпа шли по одной ветви.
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
