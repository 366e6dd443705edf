// out[i] — среднее in[i - 1], in[i] и in[i + 1]. Всё, что вне массива, считается нулём.
// Длина `tile` равна размеру группы плюс 2.
__kernel void smooth(__global const float *in, __global float *out, __local float *tile, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);
    int size = get_local_size(0);

    // TODO: заполните тайл, дождитесь группы и возьмите все три значения из тайла.
    if (i < n) {
        float left = i > 0 ? in[i - 1] : 0.0f;
        float right = i + 1 < n ? in[i + 1] : 0.0f;
        out[i] = (left + in[i] + right) / 3.0f;
    }
}
