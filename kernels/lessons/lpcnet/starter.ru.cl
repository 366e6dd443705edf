// Хост запускает ядро один раз на каждые BATCH отсчётов.
// set BATCH = 1

#define UNITS 32

// Группа создаёт один поток речи, а каждый рабочий элемент — один нейрон её сети. Этот запуск должен вычислить `count`
// отсчётов начиная с номера `first`. `state` переносит значения нейронов из одного запуска в следующий.
__kernel void synthesise(__global const float *weights, __global const float *conditions, __global float *state,
                         __global float *speech, int first, int count, int samples)
{
    int unit = get_local_id(0);
    int stream = get_group_id(0);

    __local float shared[UNITS];
    float value = state[stream * UNITS + unit];

    // TODO: здесь вычисляется только один отсчёт.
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
