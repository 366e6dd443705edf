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

// In the reference a work-item goes backwards through 256 places, and reports once what it has found there.
__kernel void reference(__global const uchar *text, int textLength, __constant uchar *pattern, int patternLength,
                        __global int *count, __global int *first)
{
    int start = get_global_id(0) * 256, last = min(start + 255, textLength - patternLength);
    int matches = 0, earliest = INT_MAX;
    for (int place = last; place >= start; --place) {
        int equal = 0;
        while (equal < patternLength && text[place + equal] == pattern[equal])
            ++equal;
        if (equal == patternLength) {
            ++matches;
            earliest = place;
        }
    }
    atomic_add(count, matches);
    atomic_min(first, earliest);
}
