// TODO: 各ポインタが指すアドレス空間を指定する。
float weighted_sum(const float *values, const float *weights)
{
    return values[0] * weights[0] + values[1] * weights[1] + values[2] * weights[2];
}

// 各ピクセルの赤、緑、青から、明るさの 2 乗を求める。
__kernel void brightness(__global const float *rgb, __constant float *weights, __global float *out, int n)
{
    __local float sum;

    int i = get_global_id(0);
    if (i < n) {
        sum = weighted_sum(rgb + 3 * i, weights);
        out[i] = sum * sum;
    }
}
