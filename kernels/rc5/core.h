// SPDX-License-Identifier: GPL-3.0-or-later

// One core. OpenCL C has no templates, so rc5.cl defines these macros and includes this file, once for each core:
//
//   CORE         the name of the kernel
//   LANES        keys side by side in one word, which is then a vector; 1 by default
//   PIPES        words that take each step in turn
//   MULTIPLIES   in how many steps of 16 NVIDIA's multiplier helps with the additions; 4 by default

#ifndef MULTIPLIES
#define MULTIPLIES 4
#endif

#define JOIN(a, b) a##b
#define JOINED(a, b) JOIN(a, b)
#define Pipe JOINED(Pipe_, CORE)
#define mixIn JOINED(mixIn_, CORE)
#define encrypt JOINED(encrypt_, CORE)

// clang-format off
#ifndef LANES
#define LANES 1
#define Word uint
#define ROTATE rotateLeft
#define LANE_NUMBERS 0
#define ANY(condition) (condition)
// A GPU has registers for the whole table, but only if unrolling makes every index a constant.
#define STEPS(i, first, end) _Pragma("unroll") for (int i = first; i < (end); ++i)
#else
#define Word JOINED(uint, LANES)
#define ROTATE(word, count) rotate(word, (Word)(count))
#define LANE_NUMBERS JOINED(vload, LANES)(0, laneNumbers)
#define ANY(condition) any(condition)
// A CPU keeps the table in its cache, and runs a short loop faster than a long one. After three steps the words of the
// key are back in their own registers.
#define STEPS(i, first, end) _Pragma("unroll 3") for (int i = first; i < (end); ++i)
#endif
#define EACH_PIPE(p) _Pragma("unroll") for (int p = 0; p < PIPES; ++p)
// clang-format on

// A word of keys on its way through the key schedule and the cipher.
typedef struct {
    Word key[3];  // the next to be mixed comes first, and the latest last
    Word a;       // the latest word of the table
    Word text[2]; // the next to be encrypted comes first
} Pipe;

// One step of the key schedule: mixes a word of the table, which it returns, and then a word of the key.
static inline __attribute__((always_inline)) Word mixIn(Pipe *now, Word word, int step)
{
    const bool multiplies = LANES == 1 && step * MULTIPLIES % 16 < MULTIPLIES;
    const Word b = now->key[2];
    now->a = ROTATE(multiplies ? now->a * HIDDEN_ONE + word + b : word + now->a + b, 3);
    const Word sum = now->a + b;
    const Word mixed = ROTATE(sum + now->key[0], sum);
    now->key[0] = now->key[1];
    now->key[1] = b;
    now->key[2] = mixed;
    return now->a;
}

// One step of the cipher, which changes the two words of the block in turn. The first two only add their round keys.
static inline __attribute__((always_inline)) void encrypt(Pipe *now, Word roundKey, bool mixes)
{
    const Word next = (mixes ? ROTATE(now->text[0] ^ now->text[1], now->text[1]) : now->text[0]) + roundKey;
    now->text[0] = now->text[1];
    now->text[1] = next;
}

__kernel void CORE(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    // The last byte of the key comes in at the third step, so the first two serve the whole row.
    const uint2 row = rowWords(firstRow);
    Pipe start = {{(Word)(row.x), (Word)(row.y), (Word)(0)}, (Word)(0), {(Word)(plain.x), (Word)(plain.y)}};
    const Word first = mixIn(&start, (Word)(INITIAL(0)), 0);
    const Word second = mixIn(&start, (Word)(INITIAL(1)), 1);

#pragma unroll 1
    for (uint lastByte = 0; lastByte < KEYS_PER_ROW; lastByte += LANES * PIPES) {
        Pipe pipes[PIPES];
        Word table[TABLE_WORDS][PIPES];
        EACH_PIPE (p) {
            pipes[p] = start;
            pipes[p].key[0] = lastByte + LANES * p + LANE_NUMBERS;
            table[0][p] = first;
            table[1][p] = second;
        }

        // The key schedule passes over the table three times. Its very last word only goes into the second word of
        // the ciphertext.
        STEPS (i, 2, TABLE_WORDS) {
            EACH_PIPE (p)
                table[i][p] = mixIn(pipes + p, (Word)(INITIAL(i)), i);
        }
        STEPS (step, TABLE_WORDS, 3 * TABLE_WORDS - 1) {
            Word *words = table[step < 2 * TABLE_WORDS ? step - TABLE_WORDS : step - 2 * TABLE_WORDS];
            EACH_PIPE (p) {
                words[p] = mixIn(pipes + p, words[p], step);
                // In the last pass each round key is final. Using it at once frees its register.
                if (LANES == 1 && step >= 2 * TABLE_WORDS)
                    encrypt(pipes + p, words[p], step >= 2 * TABLE_WORDS + 2);
            }
        }

#if LANES > 1 // A CPU has too few registers for both at once.
        EACH_PIPE (p) {
            encrypt(pipes + p, table[0][p], false);
            encrypt(pipes + p, table[1][p], false);
        }
        STEPS (i, 2, TABLE_WORDS - 1) {
            EACH_PIPE (p)
                encrypt(pipes + p, table[i][p], true);
        }
#endif

        // Hits are rare, so all pipes share one branch, and the lanes are taken apart only behind it.
        int found = 0;
        EACH_PIPE (p)
            found |= ANY(pipes[p].text[1] == cipher.x);
        if (found) {
            union {
                Word words[PIPES];
                uint lanes[LANES * PIPES];
            } results;
            EACH_PIPE (p)
                results.words[p] = pipes[p].text[1];
            for (uint lane = 0; lane < LANES * PIPES; ++lane) {
                if (results.lanes[lane] == cipher.x)
                    report(hits, lastByte + lane);
            }
        }
    }
}

#undef CORE
#undef LANES
#undef PIPES
#undef MULTIPLIES
#undef Word
#undef ROTATE
#undef LANE_NUMBERS
#undef ANY
#undef STEPS
