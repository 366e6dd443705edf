// found[i] is 1 if the m characters of `word` stand at place i of the n characters of `text`, and otherwise 0.
__kernel void search(__global const char *text, __constant char *word, __global int *found, int n, int m)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    bool same = true;
    for (int k = 0; same && k < m; ++k)
        same = text[i + k] == word[k];
    found[i] = same;
}
