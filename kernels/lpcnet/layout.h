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

// For registers.h the host also arranges the weights in the order in which its work-items read them.
#define PIECE 8 // blocks that a work-item holds, all of one group

// The pieces' sums are left in rows. Each warp has four for its update gates, four for its reset gates, eleven for its
// candidates, and two spare ones for whichever need them. Work-items with no piece write to the row after all those.
#define USUAL_ROWS 19
#define SPARE_ROWS 2
#define PIECE_ROWS (UNITS_A / 32 * (USUAL_ROWS + SPARE_ROWS))
#define ROW_FLOATS 36 // four more than a warp reads, so that neighbouring rows begin in different banks

typedef struct __attribute__((aligned(8))) {
    uint offset;       // of the piece's sums, in bytes
    ushort firstLoose; // blocks for which there was no room in any piece
    ushort endLoose;
} Place;

typedef struct __attribute__((aligned(128))) {
    float toB[UNITS_A * GATES_B];            // [four units of GRU A][gate][work-item][4]
    float output[UNITS_B * 2 * CODES];       // [four units of GRU B][tanh unit][code][4]
    float4 recurrentB[UNITS_B / 4][GATES_B]; // four units of GRU B for each gate
    float4 outputConstants[CODES];           // two biases and two factors
    float4 diagonals[UNITS_A];               // of the three gates, and the candidate's bias
    float2 biases[UNITS_A];                  // of the other two
    uint4 pieceInputs[UNITS_A];              // offsets in the state, in bytes; two in each word
    short pieceBlocks[UNITS_A][PIECE];       // -1 for none
    Place places[UNITS_A];
    uchar2 spareGates[UNITS_A / 32]; // the gate of each spare row of each warp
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
