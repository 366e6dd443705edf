// What the results should be.
__kernel void reference(__global const int *points, __global const int *centres, __global int *nearest, int count)
{
    int n = get_global_size(1);
    int i = get_global_id(1);
    int4 point = (int4)(points[i], points[n + i], points[2 * n + i], points[3 * n + i]);
    int least = INT_MAX;
    int best = 0;
    for (int c = 0; c < count; ++c) {
        int4 d = point - vload4(c, centres);
        int squared = d.x * d.x + d.y * d.y + d.z * d.z + d.w * d.w;
        if (squared < least) {
            least = squared;
            best = c;
        }
    }
    nearest[i] = best;
}
