// What the results should be.
__kernel void reference(__global const char *text, __global const char *word, __global int *found, int n, int m)
{
    for (int i = 0; i < n; ++i) {
        int matched = 0;
        for (int k = 0; k < min(m, n - i); ++k)
            matched += text[i + k] == word[k];
        found[i] = matched == m;
    }
}
