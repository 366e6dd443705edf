// found[i] は、n 文字の `text` の位置 i に m 文字の `word` があれば 1、なければ 0。
__kernel void search(__global const char *text, __constant char *word, __global int *found, int n, int m)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    // TODO: 単語全体を比べる。
    found[i] = text[i] == word[0];
}
