// SPDX-License-Identifier: GPL-3.0-or-later

// The data that the kernels of lpcnet.cl share with the host, which declares the same layouts: do not reorder them.
// `Vector` is WIDTH floats. Every array of vectors holds a multiple of 16 floats, so its bytes are the same for any
// WIDTH.

#define FRAME_SAMPLES 160 // 10 ms at 16 kHz
#define LOOKAHEAD 2       // output frame t speaks frame t - 2, so the first two are silent and never launched
#define PAST_FRAMES 4     // a launch gets this many frames before its first, for the convolutions

#define BANDS 18
#define EMBEDDING 64
#define FRAME_INPUTS (2 * BANDS + 2 + EMBEDDING)
#define TAPS 3 // of each convolution
#define CONDITION 128

#define UNITS_A 384
#define UNITS_B 16
#define GATES_A (3 * UNITS_A) // all update gates, then all reset gates, then all candidates
#define GATES_B (3 * UNITS_B)
#define CODES 256 // mu-law
#define SILENT_CODE 128

#define BLOCK 16 // gates that one block of the sparse matrix feeds
#define BLOCK_GROUPS (GATES_A / BLOCK)
#define MAX_BLOCKS (BLOCK_GROUPS * UNITS_A)

#define VECTORS(floats) ((floats) / WIDTH)

// The weights are stored [input][output], so neighbouring work-items read neighbouring addresses.
#define LAYER(inputs, outputs)                                                                                         \
    struct {                                                                                                           \
        Vector bias[VECTORS(outputs)];                                                                                 \
        Vector weights[(inputs) * VECTORS(outputs)];                                                                   \
    }

// For tensor.h the host also arranges the weights as tiles of 16 outputs by 16 inputs, in 16-bit floats.
#define WARP 32
#define WARPS (UNITS_A / WARP)
#define HELD_BUNDLES 5 // of each 16 units: one for the update gates, one for the reset gates, three for the candidates
#define MAX_BUNDLES (MAX_BLOCKS / 32)

// Each lane of a warp holds eight of a tile's weights; see multiply() in tiles.h.
typedef struct {
    uint4 lanes[WARP];
} StoredTile;

// 32 blocks of the sparse matrix that feed the same gates. Unused places have weights of zero.
typedef struct {
    StoredTile tiles[2];
    ushort offsets[32]; // of their inputs among the states, in bytes
} Bundle;

// Arrays of units and of codes are in the order of the lanes that work them out; see unit_of() in tiles.h.
typedef struct __attribute__((aligned(128))) {
    ushort tables[3][CODES][GATES_A]; // of the signal, the prediction and the excitation
    Vector diagonal[3][VECTORS(UNITS_A)];
    Vector candidateBias[VECTORS(UNITS_A)];
    Vector outputBias[2][VECTORS(CODES)];
    Vector outputFactors[2][VECTORS(CODES)];
    StoredTile toB[WARPS][3][2];
    StoredTile recurrentB[3];
    StoredTile output[2][CODES / 16];
    Bundle held[UNITS_A / 16][HELD_BUNDLES];
    // The blocks that those have no room for.
    Bundle loose[MAX_BUNDLES];
    int looseGates[MAX_BUNDLES]; // which of its warp's six groups of gates each feeds
    int firstLoose[WARPS + 1];
} Arranged;

typedef struct {
    // The frame network.
    float pitchEmbedding[256][EMBEDDING];
    LAYER((TAPS * FRAME_INPUTS), CONDITION) convolution1;
    LAYER((TAPS * CONDITION), CONDITION) convolution2;
    LAYER(CONDITION, CONDITION) dense1;
    LAYER(CONDITION, CONDITION) dense2;
    LAYER(CONDITION, GATES_A) conditionToA;

    // The sample network. An embedding followed by a matrix is only a table, so these three replace both.
    Vector signalToA[CODES][VECTORS(GATES_A)];
    Vector predictionToA[CODES][VECTORS(GATES_A)];
    Vector excitationToA[CODES][VECTORS(GATES_A)];
    Vector recurrentBiasA[VECTORS(GATES_A)];
    Vector diagonalA[VECTORS(GATES_A)];
    LAYER(UNITS_A + CONDITION, GATES_B) inputToB;
    LAYER(UNITS_B, GATES_B) recurrentB;
    LAYER(UNITS_B, 2 * CODES) output;
    Vector outputFactors[VECTORS(2 * CODES)];

    // GRU A's recurrent matrix is 90 % zeros. Beside the diagonal it keeps blocks: one unit feeding 16 gates.
    Vector blockWeights[MAX_BLOCKS * VECTORS(BLOCK)];
    int blockInput[MAX_BLOCKS];
    int firstBlock[BLOCK_GROUPS];
    int endBlock[BLOCK_GROUPS];

    Arranged arranged;
} Model;

// 10 ms of speech, dequantised by the host.
typedef struct {
    float cepstrum[BANDS];
    float pitch;
    float gain;
    int pitchRow;
    float lpc[16];
} Frame;

// What the frame network hands to the sample network.
typedef struct {
    Vector condition[VECTORS(CONDITION)];
    Vector inputA[VECTORS(GATES_A)];
} Conditioning;

typedef struct {
    int signal;
    int prediction;
    int excitation;
} Codes;

// One sample's workings, which the host compares with those of its own decoder.
typedef struct {
    Codes codes;
    float stateA[UNITS_A];
    float stateB[UNITS_B];
    float logits[CODES];
    float probabilities[CODES];
} SampleTrace;

#define TRACE_OFF 0
#define TRACE_ON 1     // one stream writes a SampleTrace for each sample
#define TRACE_FORCED 2 // and takes its input codes from there, to follow a recorded decoder step by step
