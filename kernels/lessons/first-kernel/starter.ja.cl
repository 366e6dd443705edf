__kernel void add(__global const float *a, __global const float *b, __global float *c)
{
    // TODO: このワークアイテムの番号を調べ、担当する 2 つの要素を足す。
}
