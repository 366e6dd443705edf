// ホストは BATCH サンプルごとにカーネルを 1 回起動する。
// set BATCH = 1

#define UNITS 32

// 1 グループが音声を 1 ストリーム生成し、各ワークアイテムがネットワークの 1 ユニットになる。この起動では
// `first` 番から `count` 個のサンプルを生成する。`state` はユニットの値を次の起動に引き継ぐ。
__kernel void synthesise(__global const float *weights, __global const float *conditions, __global float *state,
                         __global float *speech, int first, int count, int samples)
{
    int unit = get_local_id(0);
    int stream = get_group_id(0);

    __local float shared[UNITS];
    float value = state[stream * UNITS + unit];

    // TODO: これでは 1 サンプルしか生成しない。
    int t = first;
    shared[unit] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    float sum = conditions[(stream * samples + t) * UNITS + unit];
    for (int k = 0; k < UNITS; ++k)
        sum += weights[k * UNITS + unit] * shared[k];
    value = sum / (1.0f + fabs(sum));
    if (unit == 0)
        speech[stream * samples + t] = value;

    state[stream * UNITS + unit] = value;
}
