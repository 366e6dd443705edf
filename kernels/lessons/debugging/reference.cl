// What the results should be. Each work-item does two elements.
__kernel void reference(__global const float *tape, __global const float *wobble, __global float *out, int n)
{
    int first = 2 * get_global_id(0);
    for (int i = first; i < min(first + 2, n); ++i) {
        float sum = 0.0f;
        for (int echo = 0; echo < 2; ++echo) {
            float x = 0.25f * i + wobble[i] + (echo ? 0.0f : 8.0f);
            int k = convert_int_rtn(x);
            float t = x - k;
            sum += (echo ? 0.5f : 1.0f) * mix(tape[k & 15], tape[(k + 1) & 15], t);
        }
        out[i] = sum;
    }
}
