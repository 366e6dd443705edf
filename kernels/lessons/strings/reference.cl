// What the results should be.
__kernel void reference(__global const char *text, __global const char *word, __global int *found, int n, int m)
{
    // Each work-item takes only 256 elements, as a GPU's driver ends a kernel that runs for long.
    int first = get_global_id(1) * 256;
    int end = min(first + 256, n);
    for (int i = first; i < end; ++i) {
        int matched = 0;
        for (int k = 0; k < min(m, n - i); ++k)
            matched += text[i + k] == word[k];
        found[i] = matched == m;
    }
}
