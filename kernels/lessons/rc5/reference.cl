// What the results should be.
#define WORDS 26

__kernel void reference(__global const uint *base, __global const uint *plain, __global uint *cipher, int n)
{
    uint k = get_global_id(0);
    if (k >= n)
        return;
    uint key[3] = {base[0], base[1] + (k >> 8), k & 255};
    uint table[WORDS];
    for (int i = 0; i < WORDS; ++i)
        table[i] = 0xB7E15163u + 0x9E3779B9u * i;

    // Mix the key into the table, in three passes.
    uint a = 0;
    uint b = 0;
    for (int step = 0; step < 3 * WORDS; ++step) {
        a = table[step % WORDS] = rotate(table[step % WORDS] + a + b, (uint)(3));
        b = key[step % 3] = rotate(key[step % 3] + a + b, a + b);
    }

    // Encrypt the block, in 12 rounds.
    a = plain[0] + table[0];
    b = plain[1] + table[1];
    for (int i = 2; i < WORDS; i += 2) {
        a = rotate(a ^ b, b) + table[i];
        b = rotate(b ^ a, a) + table[i + 1];
    }
    cipher[k] = a;
}
