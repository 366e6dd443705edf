// found[i] равно 1, если m символов `word` стоят с позиции i среди n символов `text`, иначе 0.
__kernel void search(__global const char *text, __constant char *word, __global int *found, int n, int m)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    // TODO: сравните слово целиком.
    found[i] = text[i] == word[0];
}
