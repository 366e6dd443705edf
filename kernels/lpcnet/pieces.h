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
    uint moreRows;
} Held;

INLINE void hold_piece(__global const Model *model, Held *held)
{
    held->moreRows = model->arranged.moreRows[get_local_id(0) / WARP];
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
    float inputs[PIECE];
    UNROLLED (i, PIECE / 4) {
        const uint4 offsets = model->arranged.pieceInputs[i][me];
        inputs[4 * i] = AT_BYTE(float, state, offsets.s0);
        inputs[4 * i + 1] = AT_BYTE(float, state, offsets.s1);
        inputs[4 * i + 2] = AT_BYTE(float, state, offsets.s2);
        inputs[4 * i + 3] = AT_BYTE(float, state, offsets.s3);
    }
    UNROLLED (quad, QUADS) {
        float4 sum = inputs[0] * held->weights[0][quad];
        UNROLLED (i, PIECE - 1)
            sum += inputs[i + 1] * held->weights[i + 1][quad];
        mine[quad] = sum;
    }

    // Only a model with more blocks than usual has these.
#pragma unroll 1
    for (int block = place.firstLoose; block < place.endLoose; ++block) {
#pragma unroll 1
        for (int quad = 0; quad < QUADS; ++quad)
            mine[quad] += state[model->blockInput[block]] * four_weights(model->blockWeights, block * QUADS + quad);
    }
}

// Adds the pieces of this work-item's three gates to `products`.
INLINE void add_pieces(__local const PieceSums *sums, const Held *held, int me, float products[3])
{
    if (held->moreRows != 0) {
        const uint bounds = afresh(held->moreRows);
        UNROLLED (gate, 3) {
#pragma unroll 1
            for (uint row = bounds >> 8 * gate & 0xff; row < (bounds >> 8 * (gate + 1) & 0xff); ++row)
                products[gate] += sums->rows[row][me % WARP];
        }
    }
    __local const float *column = sums->rows[me / WARP * WARP_ROWS] + me % WARP;
    UNROLLED (row, WARP_ROWS)
        products[min(row / USUAL_ROWS(0), 2)] += column[row * ROW_FLOATS];
}
