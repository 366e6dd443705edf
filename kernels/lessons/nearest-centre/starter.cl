// The host starts one work-item for every PER_ITEM points, in groups of GROUP.
// set GROUP = 64
// set PER_ITEM = 1

// nearest[i] is the number of the centre nearest to point i, or the lowest such number if there are several.
// Coordinate d of point i is points[d * n + i], and that of centre c is centres[4 * c + d]. All are from -50 to 50.
// n is a multiple of 64, and there are k centres, at most 256.
__kernel void assign(__global const int *points, __global const int *centres, __global int *nearest, int n, int k)
{
    int i = get_global_id(0);
    if (i >= n)
        return;

    int least = INT_MAX;
    for (int c = 0; c < k; ++c) {
        int squared = 0;
        for (int d = 0; d < 4; ++d) {
            int difference = points[d * n + i] - centres[4 * c + d];
            squared += difference * difference;
        }
        if (squared < least) {
            least = squared;
            nearest[i] = c;
        }
    }
}
