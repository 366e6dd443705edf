// What the results should be.
__kernel void reference(__global const float *queries, __global const float *keys, __global const float *values,
                        __global float *out, int count)
{
    int i = get_global_id(0);
    int first = i / count * count;
    float16 query = vload16(i, queries);
    float largest = -FLT_MAX;
    float total = 0.0f;
    float16 result = 0.0f;
    for (int j = first; j < first + count; ++j) {
        float16 products = query * vload16(j, keys);
        float8 eight = products.lo + products.hi;
        float4 four = eight.lo + eight.hi;
        float score = (four.x + four.y + four.z + four.w) / 4.0f;
        float top = fmax(largest, score);
        float shrink = exp(largest - top);
        float weight = exp(score - top);
        total = total * shrink + weight;
        result = result * shrink + weight * vload16(j, values);
        largest = top;
    }
    vstore16(result / total, i, out);
}
