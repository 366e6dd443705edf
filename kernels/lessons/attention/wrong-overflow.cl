// Skips the largest score, so exp overflows.
// set GROUP = 4
// set PER_ITEM = 4

float score(float16 q, float16 k)
{
    float16 p = q * k;
    return dot(p.lo.lo + p.lo.hi + p.hi.lo + p.hi.hi, (float4)0.25f);
}

__kernel void attend(__global const float *queries, __global const float *keys, __global const float *values,
                     __global float *out, int tokens)
{
    int first = get_global_id(1) * tokens;
    for (int i = get_global_id(0); i < tokens; i += get_global_size(0)) {
        float16 q = vload16(first + i, queries), sum = 0.0f;
        float total = 0.0f;
        for (int j = first; j < first + tokens; ++j) {
            float weight = exp(score(q, vload16(j, keys)));
            sum += weight * vload16(j, values);
            total += weight;
        }
        vstore16(sum / total, first + i, out);
    }
}
