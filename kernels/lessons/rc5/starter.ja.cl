// ホストは鍵 KEYS 個ごとにワークアイテムを 1 つ起動する。
// set KEYS = 1

#define WORDS 26

// cipher[k] は、ブロック `plain` を k 番の鍵で暗号化した結果の最初のワード。n は 16 の倍数。
__kernel void try_keys(__constant uint *base, __constant uint *plain, __global uint *cipher, int n)
{
    int id = get_global_id(0);
    if (id * KEYS >= n)
        return;

    uint k = id;
    uint key[3] = {(uint)(base[0]), base[1] + (k >> 8), k & 255};
    uint table[WORDS];
    for (int i = 0; i < WORDS; ++i)
        table[i] = 0xB7E15163u + 0x9E3779B9u * i;

    // 鍵をテーブルに 3 パスで混ぜ込む。
    uint a = 0;
    uint b = 0;
    for (int step = 0; step < 3 * WORDS; ++step) {
        a = table[step % WORDS] = rotate(table[step % WORDS] + a + b, (uint)(3));
        b = key[step % 3] = rotate(key[step % 3] + a + b, a + b);
    }

    // ブロックを 12 ラウンドで暗号化する。
    a = plain[0] + table[0];
    b = plain[1] + table[1];
    for (int i = 2; i < WORDS; i += 2) {
        a = rotate(a ^ b, b) + table[i];
        b = rotate(b ^ a, a) + table[i + 1];
    }
    cipher[id] = a;
}
