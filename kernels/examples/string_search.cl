// SPDX-License-Identifier: GPL-3.0-or-later
// Counts where a pattern occurs in a text, and finds the first place. OpenCL C has no strings: both are arrays of
// bytes with a length.

// Each work-item tries one place. Many may find a match at once, so the results change through atomic functions.
__kernel void search(__global const uchar *text, int textLength, __constant uchar *pattern, int patternLength,
                     __global int *count, __global int *first)
{
    int place = get_global_id(0);
    if (place + patternLength > textLength)
        return;
    for (int i = 0; i < patternLength; ++i) {
        if (text[place + i] != pattern[i])
            return;
    }
    atomic_inc(count);
    atomic_min(first, place);
}

__kernel void reference(__global const uchar *text, int textLength, __constant uchar *pattern, int patternLength,
                        __global int *count, __global int *first)
{
    for (int place = textLength - patternLength; place >= 0; --place) {
        int equal = 0;
        while (equal < patternLength && text[place + equal] == pattern[equal])
            ++equal;
        if (equal == patternLength) {
            *count += 1;
            *first = place;
        }
    }
}
