// TODO: 使っているデバイスに合う値を探し、次の 3 行に書く。
// set GROUP = 1
// set WIDTH = 1
// set UNROLL = 1

#define TAPS 24

#define JOIN(a, b) a##b
#define WIDE(name, width) JOIN(name, width)
#if WIDTH == 1
#define LANES float
#define LOAD(p) (*(p))
#define STORE(value, p) (*(p) = (value))
#else
#define LANES WIDE(float, WIDTH)
#define LOAD(p) WIDE(vload, WIDTH)(0, p)
#define STORE(value, p) WIDE(vstore, WIDTH)(value, 0, p)
#endif

// out[i] は、i から始まる TAPS 個の入力の重み付き和。各ワークアイテムが WIDTH 個の出力を、UNROLL タップずつ計算する。
__kernel void filter(__global const float *in, __constant float *weights, __global float *out, int n)
{
    int first = get_global_id(0) * WIDTH;
    if (first >= n)
        return;

    LANES sum = 0.0f;
    for (int k = 0; k + UNROLL <= TAPS; k += UNROLL) {
#pragma unroll
        for (int u = 0; u < UNROLL; ++u)
            sum += weights[k + u] * LOAD(in + first + k + u);
    }

    float sums[WIDTH];
    STORE(sum, sums);
    for (int lane = 0; lane < WIDTH && first + lane < n; ++lane)
        out[first + lane] = sums[lane];
}
