// SPDX-License-Identifier: GPL-3.0-or-later

// The sparse product of registers.h. The host has cut each group's blocks into pieces of eight.
// A work-item holds one piece, 128 weights, in its registers for a whole launch. It leaves its 16
// sums in local memory, where the work-items of those gates add them up.

#define QUADS (BLOCK / 4)

// Half a row for each piece, so a warp reads those of two groups at once.
typedef struct __attribute__((aligned(16))) {
    float rows[PIECE_ROWS + 1][ROW_FLOATS];
} PieceSums;

#define AT_BYTE(type, base, offset) (*(__local type *)((__local char *)(base) + (offset)))

typedef struct {
    float4 weights[PIECE][QUADS];
} Held;

INLINE void hold_piece(__global const Model *model, Held *held)
{
    UNROLLED (i, PIECE) {
        const int block = model->arranged.pieceBlocks[get_local_id(0)][i];
        UNROLLED (quad, QUADS)
            held->weights[i][quad] = block < 0 ? (float4)0.0f : four_weights(model->blockWeights, block * QUADS + quad);
    }
}

INLINE void multiply_piece(__global const Model *model, __local const float *state, const Held *held,
                           __local PieceSums *sums, int me)
{
    const Place place = model->arranged.places[me];
    __local float4 *mine = &AT_BYTE(float4, sums, place.offset);
    const uint4 pairs = four_now(model->arranged.pieceInputs + me);
    const uint offsets[PIECE / 2] = {pairs.s0, pairs.s1, pairs.s2, pairs.s3};
    float inputs[PIECE];
    UNROLLED (i, PIECE)
        inputs[i] = AT_BYTE(float, state, i % 2 ? offsets[i / 2] >> 16 : offsets[i / 2] & 0xffff);
    UNROLLED (quad, QUADS) {
        float4 sum = inputs[0] * held->weights[0][quad];
        UNROLLED (i, PIECE - 1)
            sum += inputs[i + 1] * held->weights[i + 1][quad];
        mine[quad] = sum;
    }

    // Only a model with unusually many or uneven blocks has these. Even skipping them takes time.
#ifndef NO_LOOSE_BLOCKS
#pragma unroll 1
    for (int block = place.firstLoose; block < place.endLoose; ++block) {
#pragma unroll 1
        for (int quad = 0; quad < QUADS; ++quad)
            mine[quad] += state[model->blockInput[block]] * four_weights(model->blockWeights, block * QUADS + quad);
    }
#endif
}

// Adds the pieces of this work-item's three gates to `products`.
INLINE void add_pieces(__global const Model *model, __local const PieceSums *sums, int me, float products[3])
{
    const uchar2 spareGates = model->arranged.spareGates[me / WARP];
    __local const float *column = sums->rows[me / WARP * (USUAL_ROWS + SPARE_ROWS)] + me % WARP;
    UNROLLED (row, USUAL_ROWS)
        products[min(row / 4, 2)] += column[row * ROW_FLOATS];
    const float2 spare = (float2)(column[USUAL_ROWS * ROW_FLOATS], column[(USUAL_ROWS + 1) * ROW_FLOATS]);
    UNROLLED (gate, 3)
        products[gate] += (spareGates.x == gate ? spare.x : 0.0f) + (spareGates.y == gate ? spare.y : 0.0f);
}
