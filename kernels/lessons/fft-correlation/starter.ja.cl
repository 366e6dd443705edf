// float2 で複素数を表す。x が実部、y が虚部。
float2 times(float2 a, float2 b)
{
    return (float2)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

float2 conjugate(float2 a)
{
    return (float2)(a.x, -a.y);
}

// 全ラインに対する 1 パス。長さ `span` の変換をつないで 2 倍の長さにする。ライン内の要素の間隔は
// `along`、ラインどうしの間隔は `across` なので、同じカーネルで行も列も処理できる。
__kernel void fft_pass(__global const float2 *in, __global float2 *out, int span, int along, int across, float sign)
{
    int j = get_global_id(0);
    int line = get_global_id(1) * across;
    int k = j % span;
    float angle = sign * M_PI_F * k / span;

    float2 twiddle = (float2)(cos(angle), sin(angle));
    float2 even = in[line + j * along];
    float2 odd = in[line + (j + get_global_size(0)) * along];
    int low = line + (2 * j - k) * along;
    int high = low + span * along;

    // TODO: バタフライ演算。
    out[low] = even;
    out[high] = odd;
}

// `a` は画像のスペクトル、`b` はパッチのスペクトル。
__kernel void combine(__global float2 *a, __global const float2 *b)
{
    int i = get_global_id(0);

    // TODO: a[i] を相関のスペクトルにする。
}

// パッチは画像の (left, top) から始まる 8 × 8 ピクセルで、周囲は 0。
__kernel void prepare(__global const float *image, __global float2 *a, __global float2 *b, int side, int left, int top)
{
    int i = get_global_id(0);
    int x = i % side;
    int y = i / side;
    a[i] = (float2)(image[i], 0.0f);
    b[i] = (float2)(x < 8 && y < 8 ? image[(top + y) * side + left + x] : 0.0f, 0.0f);
}

__kernel void finish(__global const float2 *a, __global float *score)
{
    int i = get_global_id(0);
    score[i] = a[i].x / get_global_size(0);
}
