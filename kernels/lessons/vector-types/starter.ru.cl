// Осветляет изображение, но не выше уровня 255. У каждого рабочего элемента 16 пикселей, у последнего бывает меньше.
__kernel void brighten(__global const uchar *in, __global uchar *out, uchar amount, int n)
{
    int id = get_global_id(0);
    int first = 16 * id;

    // TODO: там, где есть все 16, обработайте их как один вектор.
    for (int i = first; i < min(first + 16, n); ++i)
        out[i] = min(in[i] + amount, 255);
}
