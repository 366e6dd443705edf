// The host starts a group of GROUP work-items for each array.
// This solution needs GROUP to be at least 32.
// set GROUP = 32

// One step of a bitonic sort. Each element meets the one `gap` places away, and keeps the smaller or the larger.
// Runs of `run` elements go up and down in turn.
int8 exchange(int8 mine, int8 other, int8 place, int run, int gap)
{
    int8 keepSmaller = ((place & gap) == 0) == ((place & run) == 0);
    return select(max(mine, other), min(mine, other), keepSmaller);
}

// Writes each array of `in` to `out` in ascending order. An array has n elements: a multiple of 16, up to 256.
__kernel void sort_arrays(__global const int *in, __global int *out, int n)
{
    int lid = get_local_id(0);
    int at = get_group_id(0) * (n / 8) + lid;
    bool inside = 8 * lid < n;
    int8 place = 8 * lid + (int8)(0, 1, 2, 3, 4, 5, 6, 7);

    // Each work-item holds 8 elements. INT_MAX fills the array up to 256, and ends up last.
    int8 mine = inside ? ((__global const int8 *)in)[at] : (int8)(INT_MAX);
    __local int8 held[GROUP];
    for (int run = 2; run <= 8 * GROUP; run *= 2) {
        // Distant partners are in other work-items.
        for (int gap = run / 2; gap >= 8; gap /= 2) {
            held[lid] = mine;
            barrier(CLK_LOCAL_MEM_FENCE);
            mine = exchange(mine, held[lid ^ (gap / 8)], place, run, gap);
            barrier(CLK_LOCAL_MEM_FENCE);
        }
        // Near ones are other lanes of the same vector.
        if (run > 4)
            mine = exchange(mine, mine.s45670123, place, run, 4);
        if (run > 2)
            mine = exchange(mine, mine.s23016745, place, run, 2);
        mine = exchange(mine, mine.s10325476, place, run, 1);
    }
    if (inside)
        ((__global int8 *)out)[at] = mine;
}
