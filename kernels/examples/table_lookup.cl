// SPDX-License-Identifier: GPL-3.0-or-later
// Replaces each byte by its entry in a table of 256, as ciphers and colour maps do.
//
// Which memory suits a table depends on the device and on the indices. Constant memory is quickest when neighbouring
// work-items read the same entry, and can be slow when they do not. Choose each kernel in the Launch panel, and try
// N:7 for `in` beside N:random.

__kernel void lookup_constant(__global const uchar *in, __global float *out, __constant float *table)
{
    size_t i = get_global_id(0);
    out[i] = table[in[i]];
}

// Each group first copies the table into local memory.
__kernel void lookup_local(__global const uchar *in, __global float *out, __global const float *table)
{
    __local float copy[256];
    for (size_t entry = get_local_id(0); entry < 256; entry += get_local_size(0))
        copy[entry] = table[entry];
    barrier(CLK_LOCAL_MEM_FENCE);

    size_t i = get_global_id(0);
    out[i] = copy[in[i]];
}

// This one is the reference.
__kernel void lookup_global(__global const uchar *in, __global float *out, __global const float *table)
{
    size_t i = get_global_id(0);
    out[i] = table[in[i]];
}
