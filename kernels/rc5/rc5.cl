// SPDX-License-Identifier: GPL-3.0-or-later
//
// RC5-72: try keys of RC5-32/12/9 until one turns a known block into its known ciphertext.
//
// A key costs some 450 additions, XORs and rotations and no memory traffic, but each of them needs the result of the
// one before. The cores below all do that same work, and differ in how many keys they keep in flight to fill the wait.
//
// Every kernel named rc5_* is a core: change one or add your own, and Run self-tests and times it. The contract:
//   - A row is the 256 keys that share their first eight bytes. Work-item i tries row firstRow + i.
//   - It reports each key that gives the first word of the ciphertext. One key in 2^32 does so by chance, so the host
//     checks the second word. The host also drops keys outside its range, which spares the kernel all bounds checks.

// Without AVX-512, clang warns about how a uint16 is passed to a built-in function. They are all inlined.
#ifdef __has_warning
#if __has_warning("-Wpsabi")
#pragma clang diagnostic ignored "-Wpsabi"
#endif
#endif

#define TABLE_WORDS 26 // two round keys for each of 12 rounds, and two to begin with
#define KEY_WORDS 3
#define KEYS_PER_ROW 256
#define MAX_HITS 255

// The key schedule passes over the table three times. Its very last word only goes into the second cipher word.
#define STEPS (3 * TABLE_WORDS - 1)
#define LAST_PASS (2 * TABLE_WORDS)

// What the table holds before the key is mixed in: constants from e and the golden ratio.
#define INITIAL(i) (0xB7E15163u + 0x9E3779B9u * (uint)(i))

// NVIDIA's rotate() spends an instruction on masking the count, which its funnel shift does by itself.
static uint rotateLeft(uint word, uint count)
{
#ifdef __NV_CL_C_VERSION
    uint rotated;
    __asm__("shf.l.wrap.b32 %0, %1, %1, %2;" : "=r"(rotated) : "r"(word), "r"(count));
    return rotated;
#else
    return rotate(word, count);
#endif
}

// On NVIDIA, rotations and additions of three share one pipe, while the multiplier's has time to spare. Multiplying by
// a 1 that the compiler cannot see through splits an addition of three, and both halves go there.
static uint addElsewhere(uint x, uint y)
{
#ifdef __NV_CL_C_VERSION
    return x * get_work_dim() + y;
#else
    return x + y;
#endif
}

// Every so many steps the table's addition goes there, which evens out the two pipes.
#ifndef BALANCE
#define BALANCE 4
#endif

// A row counts as one big-endian number, so one 64-bit addition carries through all eight bytes. RC5 loads those bytes
// as little-endian words.
static uint2 rowWords(ulong firstRow)
{
    const ulong row = firstRow + get_global_id(0);
    const uint2 halves = (uint2)((uint)(row >> 32), (uint)row);
    return rotate(halves & 0x00FF00FFu, (uint2)(24)) | rotate(halves & 0xFF00FF00u, (uint2)(8));
}

// hits[0].x counts, and each hit takes a place of its own: a chance hit must not overwrite the real one.
static void report(__global uint2 *hits, uint lastByte)
{
    const uint place = atomic_inc((volatile __global uint *)hits);
    if (place < MAX_HITS)
        hits[1 + place] = (uint2)((uint)get_global_id(0), lastByte);
}

// One key on its way through the key schedule and the cipher. The loops over the steps are fully unrolled, which makes
// every index a constant, so these arrays become registers.
typedef struct {
    uint table[TABLE_WORDS];
    uint key[KEY_WORDS];
    uint a, b; // the words of the table and of the key that were mixed last
    uint text[2];
} Pipe;

static void begin(Pipe *p, uint2 row, uint lastByte, uint2 plain)
{
    p->key[0] = row.x;
    p->key[1] = row.y;
    p->key[2] = lastByte; // first used in step 2, so the compiler does steps 0 and 1 once for the whole row
    p->a = p->b = 0;
    p->text[0] = plain.x;
    p->text[1] = plain.y;
}

static void advanceBy(Pipe *p, int step, bool elsewhere)
{
    const int i = step % TABLE_WORDS;
    const int j = step % KEY_WORDS;
    const uint word = step < TABLE_WORDS ? INITIAL(i) : p->table[i];
    const uint mixed = elsewhere ? p->b + addElsewhere(p->a, word) : word + p->a + p->b;
    p->a = p->table[i] = rotateLeft(mixed, 3);
    const uint sum = p->a + p->b;
    p->b = p->key[j] = rotateLeft(sum + p->key[j], sum);

    // In the last pass each round key is final. Using it at once frees its register.
    if (step >= LAST_PASS) {
        const uint own = p->text[i % 2];
        const uint other = p->text[1 - i % 2];
        p->text[i % 2] = (i < 2 ? own : rotateLeft(own ^ other, other)) + p->a;
    }
}

static void advance(Pipe *p, int step)
{
    advanceBy(p, step, step % BALANCE == 0);
}

// One key at a time. A GPU fills the waits with other work-items; a CPU mostly idles.
__kernel void rc5_scalar(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    const uint2 row = rowWords(firstRow);
    for (uint lastByte = 0; lastByte < KEYS_PER_ROW; ++lastByte) {
        Pipe p;
        begin(&p, row, lastByte, plain);
#pragma unroll
        for (int step = 0; step < STEPS; ++step)
            advance(&p, step);
        if (p.text[0] == cipher.x)
            report(hits, lastByte);
    }
}

// Two keys, step by step in turn. While one waits for a result, the other can go on.
__kernel void rc5_2_pipe(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    const uint2 row = rowWords(firstRow);
    for (uint lastByte = 0; lastByte < KEYS_PER_ROW; lastByte += 2) {
        Pipe p, q;
        begin(&p, row, lastByte, plain);
        begin(&q, row, lastByte + 1, plain);
#pragma unroll
        for (int step = 0; step < STEPS; ++step) {
            advance(&p, step);
            advance(&q, step);
        }
        if (p.text[0] == cipher.x)
            report(hits, lastByte);
        if (q.text[0] == cipher.x)
            report(hits, lastByte + 1);
    }
}

// Four keys: still less waiting, but some 130 registers. Where they run out, this is the slower one.
__kernel void rc5_4_pipe(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    const uint2 row = rowWords(firstRow);
    for (uint lastByte = 0; lastByte < KEYS_PER_ROW; lastByte += 4) {
        Pipe p, q, r, s;
        begin(&p, row, lastByte, plain);
        begin(&q, row, lastByte + 1, plain);
        begin(&r, row, lastByte + 2, plain);
        begin(&s, row, lastByte + 3, plain);
#pragma unroll
        for (int step = 0; step < STEPS; ++step) {
            advance(&p, step);
            advance(&q, step);
            advance(&r, step);
            advance(&s, step);
        }
        if (p.text[0] == cipher.x)
            report(hits, lastByte);
        if (q.text[0] == cipher.x)
            report(hits, lastByte + 1);
        if (r.text[0] == cipher.x)
            report(hits, lastByte + 2);
        if (s.text[0] == cipher.x)
            report(hits, lastByte + 3);
    }
}

// Each multiply-add relieves NVIDIA's integer pipe, but is one instruction more to issue. By count the two pipes are
// even at 7 steps of 16, and the cores above have 4. These let the benchmark find the best share on each GPU.
#if defined(__NV_CL_C_VERSION) || defined(BALANCED_CORES)

#define INLINE static inline __attribute__((always_inline))

// One pass over the table, with multiply-adds in so many steps of every 16. A loop over all three passes would be more
// than clang agrees to unroll. The very last step is of no use, and the compiler drops it.
INLINE void pass(Pipe *p, Pipe *q, Pipe *r, Pipe *s, int first, int multiplies)
{
#pragma unroll
    for (int i = 0; i < TABLE_WORDS; ++i) {
        const int step = first + i;
        // Much of the first steps is the same for the whole row. Plain additions let the compiler hoist that.
        const bool elsewhere = step >= 4 && step * multiplies % 16 < multiplies;
        advanceBy(p, step, elsewhere);
        advanceBy(q, step, elsewhere);
        advanceBy(r, step, elsewhere);
        advanceBy(s, step, elsewhere);
    }
}

// Both numbers are constants once this is inlined. With two pipes nothing reads r and s, and the compiler drops them.
INLINE void searchRow(uint pipes, int multiplies, ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    const uint2 row = rowWords(firstRow);
#pragma unroll 1
    for (uint lastByte = 0; lastByte < KEYS_PER_ROW; lastByte += pipes) {
        Pipe p, q, r, s;
        begin(&p, row, lastByte, plain);
        begin(&q, row, lastByte + 1, plain);
        begin(&r, row, lastByte + 2, plain);
        begin(&s, row, lastByte + 3, plain);
        pass(&p, &q, &r, &s, 0, multiplies);
        pass(&p, &q, &r, &s, TABLE_WORDS, multiplies);
        pass(&p, &q, &r, &s, LAST_PASS, multiplies);

        // Hits are rare, so all pipes share one branch.
        const bool low = (p.text[0] == cipher.x) | (q.text[0] == cipher.x);
        const bool high = (r.text[0] == cipher.x) | (s.text[0] == cipher.x);
        if (low | (pipes == 4 && high)) {
            if (p.text[0] == cipher.x)
                report(hits, lastByte);
            if (q.text[0] == cipher.x)
                report(hits, lastByte + 1);
            if (pipes == 4 && r.text[0] == cipher.x)
                report(hits, lastByte + 2);
            if (pipes == 4 && s.text[0] == cipher.x)
                report(hits, lastByte + 3);
        }
    }
}

__kernel void rc5_2_pipe_mad2(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    searchRow(2, 2, firstRow, plain, cipher, hits);
}

__kernel void rc5_2_pipe_mad5(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    searchRow(2, 5, firstRow, plain, cipher, hits);
}

__kernel void rc5_2_pipe_mad6(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    searchRow(2, 6, firstRow, plain, cipher, hits);
}

__kernel void rc5_2_pipe_mad7(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    searchRow(2, 7, firstRow, plain, cipher, hits);
}

__kernel void rc5_2_pipe_mad8(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    searchRow(2, 8, firstRow, plain, cipher, hits);
}

__kernel void rc5_4_pipe_mad6(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    searchRow(4, 6, firstRow, plain, cipher, hits);
}

__kernel void rc5_4_pipe_mad7(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    searchRow(4, 7, firstRow, plain, cipher, hits);
}

#endif

// How many vectors go in turn, as the pipes do above. Only x86 is known to gain; elsewhere they cost registers.
#ifndef VECTORS
#ifdef __AVX2__
#define VECTORS 4
#else
#define VECTORS 1
#endif
#endif

// Sixteen keys in the lanes of a vector: the same steps as in advance(), written out. A CPU does each operation on all
// lanes with one or a few SIMD instructions. A GPU has no such lanes within a work-item, and sees sixteen pipes.
__kernel void rc5_vector(ulong firstRow, uint2 plain, uint2 cipher, __global uint2 *hits)
{
    const uint2 row = rowWords(firstRow);
    const uint16 lanes = (uint16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    for (uint lastByte = 0; lastByte < KEYS_PER_ROW; lastByte += 16 * VECTORS) {
        uint16 table[VECTORS][TABLE_WORDS], key[VECTORS][KEY_WORDS], text[VECTORS][2], a[VECTORS], b[VECTORS];
#pragma unroll
        for (int v = 0; v < VECTORS; ++v) {
            key[v][0] = row.x;
            key[v][1] = row.y;
            key[v][2] = lastByte + 16 * v + lanes;
            text[v][0] = plain.x;
            text[v][1] = plain.y;
            a[v] = b[v] = 0;
        }
#pragma unroll
        for (int step = 0; step < STEPS; ++step) {
            const int i = step % TABLE_WORDS;
            const int j = step % KEY_WORDS;
#pragma unroll
            for (int v = 0; v < VECTORS; ++v) {
                const uint16 word = step < TABLE_WORDS ? (uint16)(INITIAL(i)) : table[v][i];
                a[v] = table[v][i] = rotate(word + a[v] + b[v], (uint16)(3));
                b[v] = key[v][j] = rotate(key[v][j] + a[v] + b[v], a[v] + b[v]);
                if (step >= LAST_PASS) {
                    const uint16 own = text[v][i % 2];
                    const uint16 other = text[v][1 - i % 2];
                    text[v][i % 2] = (i < 2 ? own : rotate(own ^ other, other)) + a[v];
                }
            }
        }

        // Hits are rare, so the lanes are taken apart only when there is one.
        int16 found = 0;
#pragma unroll
        for (int v = 0; v < VECTORS; ++v)
            found |= text[v][0] == cipher.x;
        if (any(found)) {
            uint words[16 * VECTORS];
#pragma unroll
            for (int v = 0; v < VECTORS; ++v)
                vstore16(text[v][0], v, words);
            for (uint lane = 0; lane < 16 * VECTORS; ++lane) {
                if (words[lane] == cipher.x)
                    report(hits, lastByte + lane);
            }
        }
    }
}
