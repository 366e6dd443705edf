// SPDX-License-Identifier: GPL-3.0-or-later
// Multiplies two N x N matrices, stored row by row: c = a * b. No choice of the macros below is best on two devices, so
// let the tuner choose.
//
// A multiply-add takes far less time than fetching its operands. So each work-item keeps a block of c in registers, and
// uses every number that it fetches for a whole row or column of that block.

#ifndef N
#define N 512 // a macro, so that the compiler can drop the tests for the edges where the tiles fit exactly
#endif
#ifndef GROUP_X
#define GROUP_X 16 // work-items across a group
#endif
#ifndef GROUP_Y
#define GROUP_Y 16 // and down it
#endif
#ifndef ROWS
#define ROWS 4 // of a work-item's block
#endif
#ifndef COLUMNS
#define COLUMNS 1 // of that block, in vectors
#endif
#ifndef VECTOR
#define VECTOR 4 // floats in a vector: 1, 2, 4, 8 or 16
#endif
#ifndef DEPTH
#define DEPTH 16 // how far along the sum one pair of tiles reaches; a multiple of 4
#endif
#ifndef STAGES
#define STAGES 1 // pairs of tiles in local memory: 0 leaves it to the caches, and 2 saves a barrier
#endif

#define ITEMS (GROUP_X * GROUP_Y)
#define TILE_ROWS (GROUP_Y * ROWS)
#define TILE_VECTORS (GROUP_X * COLUMNS)
#define EXACT (N % TILE_ROWS == 0 && N % (TILE_VECTORS * VECTOR) == 0 && N % DEPTH == 0)

#define PASTE(left, right) left##right
#define FLOAT(width) PASTE(float, width)
typedef float float1;
typedef FLOAT(VECTOR) floatv;
typedef union {
    floatv whole;
    float part[VECTOR];
} Parts;

// What lies outside a matrix reads as zero, and so adds nothing.
float loadOne(__global const float *matrix, int row, int column)
{
    return EXACT || (row < N && column < N) ? matrix[row * N + column] : 0.0f;
}

// A cast tells the compiler that the address is aligned, which vload4() does not. A GPU then needs one load, not four.
float4 loadFour(__global const float *matrix, int row, int column)
{
#if EXACT
    return *(__global const float4 *)(matrix + row * N + column);
#else
    return (float4)(loadOne(matrix, row, column), loadOne(matrix, row, column + 1), loadOne(matrix, row, column + 2),
                    loadOne(matrix, row, column + 3));
#endif
}

floatv loadVector(__global const float *matrix, int row, int column)
{
#if EXACT
    return *(__global const floatv *)(matrix + row * N + column);
#else
    Parts vector;
    for (int i = 0; i < VECTOR; ++i)
        vector.part[i] = loadOne(matrix, row, column + i);
    return vector.whole;
#endif
}

void storeVector(__global float *matrix, int row, int column, floatv value)
{
#if EXACT
    *(__global floatv *)(matrix + row * N + column) = value;
#else
    Parts vector = {value};
    for (int i = 0; i < VECTOR && row < N && column + i < N; ++i)
        matrix[row * N + column + i] = vector.part[i];
#endif
}

// An array stays in registers only if every index into it is a constant, so all loops over one are unrolled.
#define UNROLLED(index, count) _Pragma("unroll") for (int index = 0; index < (count); ++index)

// The work-items of a group share the fetching of a tile. This loops over the pieces that fall to one of them.
#define TURNS(pieces) (((pieces) + ITEMS - 1) / ITEMS)
#define PIECE (turn * ITEMS + y * GROUP_X + x)
#define FOR_MY_SHARE(pieces)                                                                                           \
    UNROLLED (turn, TURNS(pieces))                                                                                     \
        if ((pieces) % ITEMS == 0 || PIECE < (pieces))
#define FOURS (DEPTH / 4)
#define A_PIECES (TILE_ROWS * FOURS)
#define B_PIECES (DEPTH * TILE_VECTORS)

void fetchTiles(__global const float *a, __global const float *b, int start, float4 *nextA, floatv *nextB)
{
    uint x = get_local_id(0), y = get_local_id(1);
    int top = get_group_id(1) * TILE_ROWS, left = get_group_id(0) * TILE_VECTORS * VECTOR;
    FOR_MY_SHARE(A_PIECES)
    {
        nextA[turn] = loadFour(a, top + PIECE / FOURS, start + PIECE % FOURS * 4);
    }
    FOR_MY_SHARE(B_PIECES)
    {
        nextB[turn] = loadVector(b, start + PIECE / TILE_VECTORS, left + PIECE % TILE_VECTORS * VECTOR);
    }
}

__kernel __attribute__((reqd_work_group_size(GROUP_X, GROUP_Y, 1))) void
matmul_tunable(__global const float *restrict a, __global const float *restrict b, __global float *restrict c)
{
    // A work-item's vectors lie GROUP_X apart, so that neighbours always touch neighbouring addresses.
    uint x = get_local_id(0), y = get_local_id(1);
    int top = get_group_id(1) * TILE_ROWS + y * ROWS;
    int left = (get_group_id(0) * TILE_VECTORS + x) * VECTOR;

    floatv sums[ROWS][COLUMNS];
    UNROLLED (row, ROWS) {
        UNROLLED (column, COLUMNS) {
            sums[row][column] = 0.0f;
        }
    }

#if STAGES == 0
    for (int k = 0; k < N; ++k) {
        floatv fromB[COLUMNS];
        UNROLLED (column, COLUMNS) {
            fromB[column] = loadVector(b, k, left + column * GROUP_X * VECTOR);
        }
        UNROLLED (row, ROWS) {
            float fromA = loadOne(a, top + row, k);
            UNROLLED (column, COLUMNS) {
                sums[row][column] += fromA * fromB[column];
            }
        }
    }
#else
    // The tile of a is turned on its side, so that a work-item's rows lie side by side and load as vectors. The four
    // spare floats spread the stores over the banks.
    __local float tileA[STAGES][DEPTH][TILE_ROWS + 4] __attribute__((aligned(16)));
    __local floatv tileB[STAGES][DEPTH][TILE_VECTORS];
    float4 nextA[TURNS(A_PIECES)];
    floatv nextB[TURNS(B_PIECES)];

    fetchTiles(a, b, 0, nextA, nextB);
    for (int start = 0, stage = 0; start < N; start += DEPTH, stage = STAGES - 1 - stage) {
        FOR_MY_SHARE(A_PIECES)
        {
            uint row = PIECE / FOURS, k = PIECE % FOURS * 4;
            tileA[stage][k][row] = nextA[turn].x;
            tileA[stage][k + 1][row] = nextA[turn].y;
            tileA[stage][k + 2][row] = nextA[turn].z;
            tileA[stage][k + 3][row] = nextA[turn].w;
        }
        FOR_MY_SHARE(B_PIECES)
        {
            tileB[stage][PIECE / TILE_VECTORS][PIECE % TILE_VECTORS] = nextB[turn];
        }
        barrier(CLK_LOCAL_MEM_FENCE); // The tiles are complete.

        // The next tiles are on their way into registers while these are multiplied.
        if (start + DEPTH < N)
            fetchTiles(a, b, start + DEPTH, nextA, nextB);
        UNROLLED (k, DEPTH) {
            floatv fromB[COLUMNS];
            UNROLLED (column, COLUMNS) {
                fromB[column] = tileB[stage][k][column * GROUP_X + x];
            }
            UNROLLED (row, ROWS) {
                float fromA = tileA[stage][k][y * ROWS + row];
                UNROLLED (column, COLUMNS) {
                    sums[row][column] += fromA * fromB[column];
                }
            }
        }
#if STAGES == 1
        barrier(CLK_LOCAL_MEM_FENCE); // Nobody reads them any more. With two pairs, the next stores go to the other.
#endif
    }
#endif

    UNROLLED (row, ROWS) {
        UNROLLED (column, COLUMNS) {
            storeVector(c, top + row, left + column * GROUP_X * VECTOR, sums[row][column]);
        }
    }
}
