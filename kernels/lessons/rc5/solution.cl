// The host starts one work-item for every KEYS keys.
// set KEYS = 4

#define WORDS 26

// cipher[k] is the first word of the block `plain`, encrypted with key number k. n is a multiple of 16.
__kernel void try_keys(__constant uint *base, __constant uint *plain, __global uint *cipher, int n)
{
    int id = get_global_id(0);
    if (id * KEYS >= n)
        return;

    uint4 k = (uint4)(4 * id) + (uint4)(0, 1, 2, 3);
    uint4 key[3] = {(uint4)(base[0]), base[1] + (k >> 8), k & 255};
    uint4 table[WORDS];
#pragma unroll
    for (int i = 0; i < WORDS; ++i)
        table[i] = 0xB7E15163u + 0x9E3779B9u * i;

    // Mix the key into the table, in three passes.
    uint4 a = 0;
    uint4 b = 0;
#pragma unroll
    for (int step = 0; step < 3 * WORDS; ++step) {
        a = table[step % WORDS] = rotate(table[step % WORDS] + a + b, (uint4)(3));
        b = key[step % 3] = rotate(key[step % 3] + a + b, a + b);
    }

    // Encrypt the block, in 12 rounds.
    a = plain[0] + table[0];
    b = plain[1] + table[1];
#pragma unroll
    for (int i = 2; i < WORDS; i += 2) {
        a = rotate(a ^ b, b) + table[i];
        b = rotate(b ^ a, a) + table[i + 1];
    }
    vstore4(a, id, cipher);
}
