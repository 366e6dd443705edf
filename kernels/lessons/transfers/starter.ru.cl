// Строка вроде следующей задаёт, как хост запускает ваше ядро.
// set memory = copy

// TODO: сообщите хосту, какие буферы ядро только читает.
__kernel void blend(__global float *a, __global float *b, __global float *c, int n)
{
    int i = get_global_id(0);
    if (i < n)
        c[i] = 0.25f * a[i] + 0.75f * b[i];
}
