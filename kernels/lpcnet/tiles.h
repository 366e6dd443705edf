// SPDX-License-Identifier: GPL-3.0-or-later

// A tensor core multiplies a tile of 16 by 16 weights with 16 rows of 8 inputs, for a whole warp
// at once. Its operands are 16-bit floats. That is too coarse for a state, so a state is kept as
// two: the nearest one, and what that misses. A row is then one unit's state in four columns, a stream in each.
//
// Lane l gets outputs 2 * (l / 4) and the next, in column l % 4. On any other device the same
// products are plain loops, which is slow but shows what the instructions do.

#define COLUMNS 4

typedef struct __attribute__((aligned(16))) {
    uint of[COLUMNS];
} Row;

// The products with the two parts of a state add up in the even and the odd components.
#define OUTPUTS(sums) ((sums).even + (sums).odd)

INLINE float2 halves_of(uint word)
{
    return vload_half2(0, (const half *)&word);
}

#ifdef TENSOR_CORES

typedef uint4 Tile; // this lane's share
typedef uint2 Inputs;

INLINE uint split_state(float state)
{
    uint word;
    __asm__("{ .reg .f16 a, b; .reg .f32 x; cvt.rn.f16.f32 a, %1; cvt.f32.f16 x, a; sub.f32 x, %1, x;"
            "cvt.rn.f16.f32 b, x; mov.b32 %0, {a, b}; }"
            : "=r"(word)
            : "f"(state));
    return word;
}

INLINE Tile load_tile(__global const StoredTile *stored, int lane)
{
    return stored->lanes[lane];
}

// The inputs of two tiles: 32 rows, of which each lane names one.
INLINE void gather_at(uint address, Inputs inputs[2])
{
    uint a, b, c, d;
    __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(a), "=r"(b), "=r"(c), "=r"(d)
                     : "r"(address));
    inputs[0] = (uint2)(a, b);
    inputs[1] = (uint2)(c, d);
}

#define gather(rows, offsets, lane, inputs) gather_at((uint)(size_t)(rows) + (offsets)[lane], inputs)
#define gather_first(rows, lane, inputs) gather_at((uint)(size_t)((rows) + (lane)), inputs)

INLINE float4 multiply(Tile tile, Inputs inputs, float4 sums)
{
    float a = sums.s0, b = sums.s1, c = sums.s2, d = sums.s3;
#if TENSOR_CORES >= 80
    __asm__ volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"
                     " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
#else // The first tensor cores that OpenCL can reach take half a tile at a time.
    __asm__ volatile("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32"
                     " {%0, %1, %2, %3}, {%4, %5}, {%8}, {%0, %1, %2, %3};"
                     "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32"
                     " {%0, %1, %2, %3}, {%6, %7}, {%9}, {%0, %1, %2, %3};"
#endif
                     : "+f"(a), "+f"(b), "+f"(c), "+f"(d)
                     : "r"(tile.s0), "r"(tile.s1), "r"(tile.s2), "r"(tile.s3), "r"(inputs.s0), "r"(inputs.s1));
    return (float4)(a, b, c, d);
}

#else

typedef __global const StoredTile *Tile;

typedef struct {
    __local const Row *rows;
    __global const ushort *list;
    int first;
} Inputs;

INLINE uint split_state(float state)
{
    uint word = 0;
    vstore_half(state, 0, (half *)&word);
    vstore_half(state - halves_of(word).x, 1, (half *)&word);
    return word;
}

INLINE Tile load_tile(__global const StoredTile *stored, int lane)
{
    return stored;
}

INLINE void gather(__local const Row *rows, __global const ushort *list, int lane, Inputs inputs[2])
{
    UNROLLED (i, 2) {
        const Inputs sixteen = {rows, list, 16 * i};
        inputs[i] = sixteen;
    }
}

#define gather_first(rows, lane, inputs) gather(rows, 0, lane, inputs)

// Four neighbouring lanes hold the weights of two outputs. Each has those for two inputs of the first eight, and then
// for two of the last eight.
__attribute__((noinline)) float4 multiply_for(int lane, Tile tile, Inputs inputs, float4 sums)
{
#pragma unroll 1
    for (int i = 0; i < 16; ++i) {
        __global const half *weights = (__global const half *)(tile->lanes + lane / 4 * 4 + i % 8 / 2) + i / 8 * 4;
        const int row = inputs.list ? inputs.list[inputs.first + i] / sizeof(Row) : inputs.first + i;
        const float2 input = halves_of(inputs.rows[row].of[lane % COLUMNS]);
        sums += (float4)(vload_half(i % 2, weights) * input, vload_half(2 + i % 2, weights) * input);
    }
    return sums;
}

#define multiply(tile, inputs, sums) multiply_for(get_local_id(0) % WARP, tile, inputs, sums)

#endif

INLINE float state_of(uint word)
{
    const float2 parts = halves_of(word);
    return parts.x + parts.y;
}

// A warp works on two tiles of outputs, so four neighbouring lanes get the same four outputs. With four streams each
// lane keeps all four, for its own stream. With one stream, which then fills every column, each keeps one.
#if STREAMS == 1
#define OUTPUT_OF(me, i) ((me) % 4)
#define EACH(function, x) function(x)
#else
#define OUTPUT_OF(me, i) (i)
#define EACH(function, x) (float4)(function((x).s0), function((x).s1), function((x).s2), function((x).s3))
#endif

typedef union {
    Vector all;
    float of[WIDTH];
} Outputs;

INLINE Vector own_outputs(float2 first, float2 second, int me)
{
#if STREAMS == 1
    const float2 pair = me & 2 ? second : first;
    return me & 1 ? pair.y : pair.x;
#else
    return (float4)(first, second);
#endif
}

// The unit, or the code, that is number `i` among those of work-item `me`.
INLINE int unit_of(int me, int i)
{
    return me / WARP * WARP + OUTPUT_OF(me, i) / 2 * 16 + me % WARP / 4 * 2 + OUTPUT_OF(me, i) % 2;
}

INLINE void store_state(__local Row *row, float state, int me)
{
#if STREAMS == 1
    *(__local uint4 *)row = split_state(state);
#else
    row->of[me % COLUMNS] = split_state(state);
#endif
}
