// The host starts one work-item for every PER_ITEM queries, in groups of GROUP. The second dimension is the head.
// set GROUP = 64
// set PER_ITEM = 1

float score(__global const float *query, __global const float *key)
{
    float sum = 0.0f;
    for (int d = 0; d < 16; ++d)
        sum += query[d] * key[d];
    return sum;
}

// In each buffer, every head has `tokens` vectors of 16 floats. `tokens` is a multiple of 16.
__kernel void attend(__global const float *queries, __global const float *keys, __global const float *values,
                     __global float *out, int tokens)
{
    int i = get_global_id(0);
    if (i >= tokens)
        return;
    int first = get_global_id(1) * tokens;
    __global const float *query = queries + 16 * (first + i);
    __global float *result = out + 16 * (first + i);

    float largest = -INFINITY;
    for (int j = first; j < first + tokens; ++j)
        largest = fmax(largest, score(query, keys + 16 * j));
    float total = 0.0f;
    for (int j = first; j < first + tokens; ++j)
        total += exp(score(query, keys + 16 * j) - largest);

    for (int d = 0; d < 16; ++d)
        result[d] = 0.0f;
    for (int j = first; j < first + tokens; ++j) {
        float weight = exp(score(query, keys + 16 * j) - largest) / total;
        for (int d = 0; d < 16; ++d)
            result[d] += weight * values[16 * j + d];
    }
}
