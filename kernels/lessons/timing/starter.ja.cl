#define TERMS 9

// y = c[0] + c[1] x + c[2] x^2 + ... + c[8] x^8
__kernel void polynomial(__global const float *x, __constant float *c, __global float *y, int n)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    // TODO: 同じ和を pow() なしで求める。
    float sum = 0.0f;
    for (int k = 0; k < TERMS; ++k)
        sum += c[k] * pow(x[i], (float)k);
    y[i] = sum;
}
