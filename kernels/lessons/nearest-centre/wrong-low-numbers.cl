// The key has room for only 128 centres.
// set GROUP = 16
// set PER_ITEM = 8

__kernel void assign(__global const int *points, __global const int *centres, __global int *nearest, int n, int k)
{
    int i = get_global_id(0);
    if (8 * i >= n)
        return;
    int8 best = INT_MAX;
    for (int c = 0; c < k; ++c) {
        int8 squared = 0;
        for (int d = 0; d < 4; ++d) {
            int8 apart = vload8(i, points + d * n) - centres[4 * c + d];
            squared += apart * apart;
        }
        best = min(best, squared * 128 + c);
    }
    vstore8(best & 127, i, nearest);
}
