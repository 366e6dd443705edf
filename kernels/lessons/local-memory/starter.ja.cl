// out[i] は in[i - 1]、in[i]、in[i + 1] の平均。配列の外は 0 とみなす。
// `tile` の要素数は、グループサイズ + 2。
__kernel void smooth(__global const float *in, __global float *out, __local float *tile, int n)
{
    int i = get_global_id(0);
    int l = get_local_id(0);
    int size = get_local_size(0);

    // TODO: タイルを埋め、グループで待ち合わせてから、3 つの値をすべてタイルから読む。
    if (i < n) {
        float left = i > 0 ? in[i - 1] : 0.0f;
        float right = i + 1 < n ? in[i + 1] : 0.0f;
        out[i] = (left + in[i] + right) / 3.0f;
    }
}
