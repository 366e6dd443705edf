// SPDX-License-Identifier: GPL-3.0-or-later

// The sparse product of registers.h. The host has cut each group's blocks into pieces of eight.
// A work-item holds one piece, 128 weights, in its registers for a whole launch. It leaves its 16
// sums in local memory, where the work-items of those gates add them up.

#define QUADS (BLOCK / 4)

// Like weight(), but always four.
INLINE float4 four_weights(__global const float *matrix, int i)
{
#ifdef HALF_WEIGHTS
    return vloada_half4(i, (__global const half *)matrix);
#else
    return ((__global const float4 *)matrix)[i];
#endif
}

// Half a row for each piece, so a warp reads those of two groups at once. The spare floats make
// neighbouring rows begin in different banks.
typedef struct {
    float4 rows[PIECE_ROWS + 1][WARP / 4 + 1];
} PieceSums;

typedef struct {
    float4 weights[PIECE][QUADS];
    uint rows; // that this work-item adds up
} Held;

INLINE void hold_piece(__global const Model *model, Held *held)
{
    held->rows = model->arranged.rowsOfWarp[get_local_id(0) / WARP];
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
    __local float4 *mine = sums->rows[place.row] + place.side * QUADS;
    const ushort8 units = model->arranged.pieceInputs[me];
    const float inputs[PIECE] = {state[units.s0], state[units.s1], state[units.s2], state[units.s3],
                                 state[units.s4], state[units.s5], state[units.s6], state[units.s7]};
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

// The products of this work-item's three gates. A row takes 30 cycles to come, so it asks for
// those that every warp has at once, and loops only over any more.
INLINE void add_pieces(__local const PieceSums *sums, const Held *held, int me, float products[3])
{
    const uint rows = afresh(held->rows);
    int first[4] = {rows & 0xff};
    UNROLLED (gate, 3) {
        first[gate + 1] = first[gate] + (rows >> 8 * (gate + 1) & 0xff);
        products[gate] = 0.0f;
#pragma unroll 1
        for (int row = first[gate] + LEAST_ROWS(gate); row < first[gate + 1]; ++row)
            products[gate] += AS_FLOATS(sums->rows[row])[me % WARP];
    }
    UNROLLED (gate, 3) {
        UNROLLED (i, LEAST_ROWS(2)) {
            if (i < LEAST_ROWS(gate))
                products[gate] += AS_FLOATS(sums->rows[first[gate] + i])[me % WARP];
        }
    }
}
