// SPDX-License-Identifier: GPL-3.0-or-later
//
// RC5-72: try keys of RC5-32/12/9 until one turns a known block into its known ciphertext.
//
// A key costs some 450 additions, XORs and rotations and no memory traffic, but each of them needs the result of the
// one before. The cipher is in core.h. The cores at the end of this file are all made from it, and differ in how many
// keys they keep in flight to fill the wait. No guess suits every device, so the host times them and takes the fastest.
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
#define KEYS_PER_ROW 256
#define MAX_HITS 255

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

// On NVIDIA, rotations and additions of three share one unit, while the multiplier has time to spare. Multiplying by a
// 1 that the compiler cannot see through splits an addition of three, and both halves go to the multiplier.
#ifdef __NV_CL_C_VERSION
#define HIDDEN_ONE get_work_dim()
#else
#define HIDDEN_ONE 1u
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

__constant uint laneNumbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

// One key at a time. A GPU fills the waits with other work-items; a CPU mostly idles.
#define CORE rc5_scalar
#define PIPES 1
#include "core.h"

// Two keys, step by step in turn. While one waits for a result, the other can go on.
#define CORE rc5_2_pipe
#define PIPES 2
#include "core.h"

// Four keys: still less waiting, but some 130 registers. Where they run out, this is the slower one.
#define CORE rc5_4_pipe
#define PIPES 4
#include "core.h"

// Each multiply-add relieves NVIDIA's integer unit, but is one instruction more to issue. By count the two units are
// even at 7 steps of 16, and the cores above have 4. These let the benchmark find the best share on each GPU.
#if defined(__NV_CL_C_VERSION) || defined(BALANCED_CORES)

#define CORE rc5_2_pipe_mad2
#define PIPES 2
#define MULTIPLIES 2
#include "core.h"

#define CORE rc5_2_pipe_mad5
#define PIPES 2
#define MULTIPLIES 5
#include "core.h"

#define CORE rc5_2_pipe_mad6
#define PIPES 2
#define MULTIPLIES 6
#include "core.h"

#define CORE rc5_2_pipe_mad7
#define PIPES 2
#define MULTIPLIES 7
#include "core.h"

#define CORE rc5_2_pipe_mad8
#define PIPES 2
#define MULTIPLIES 8
#include "core.h"

#define CORE rc5_4_pipe_mad6
#define PIPES 4
#define MULTIPLIES 6
#include "core.h"

#define CORE rc5_4_pipe_mad7
#define PIPES 4
#define MULTIPLIES 7
#include "core.h"

#endif

// Sixteen keys in the lanes of a vector. A CPU does each operation on all lanes with one or a few SIMD instructions.
// A GPU has no such lanes within a work-item, and sees sixteen pipes.
#define CORE rc5_vector
#define LANES 16
#define PIPES 1
#include "core.h"

// Vectors in turn, named by lanes and pipes. Which is best depends on the width of a CPU's SIMD units, on their number
// and on their latency. The host tries these only on a CPU.
#define CORE rc5_vector_4x4
#define LANES 4
#define PIPES 4
#include "core.h"

#define CORE rc5_vector_8x4
#define LANES 8
#define PIPES 4
#include "core.h"

#define CORE rc5_vector_8x8
#define LANES 8
#define PIPES 8
#include "core.h"

#define CORE rc5_vector_16x4
#define LANES 16
#define PIPES 4
#include "core.h"

#define CORE rc5_vector_16x8
#define LANES 16
#define PIPES 8
#include "core.h"
