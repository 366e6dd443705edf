// SPDX-License-Identifier: GPL-3.0-or-later

// The draw of portable.h. The whole group calls draw_code(), and the speaker gets the result. The
// speaker is among the last work-items, since those have no part in the next sparse product.

#if GROUP_SIZE >= 64 && (defined(cl_khr_subgroups) || defined(cl_intel_subgroups) || defined(__opencl_c_subgroups))

#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

#define is_drawing() (get_sub_group_id() == get_num_sub_groups() - 1)
#define is_speaker() (is_drawing() && get_sub_group_local_id() == 0)

// The work-items of a sub-group can add up their values without a barrier for the whole group.
// Each takes a run of the codes.
INLINE int draw_code(__local Shared *shared)
{
    if (!is_drawing())
        return 0;
    __local const float *likelihoods = AS_FLOATS(shared->now.likelihoods);
    const int first = CODES * get_sub_group_local_id() / get_sub_group_size();
    const int end = CODES * (get_sub_group_local_id() + 1) / get_sub_group_size();
    float sum = 0.0f;
    for (int code = first; code < end; ++code)
        sum += likelihoods[code];
    const float least = LEAST_PROBABILITY * sub_group_reduce_add(sum);

    float chance = 0.0f;
    for (int code = first; code < end; ++code)
        chance += max(likelihoods[code] - least, 0.0f);
    const float position = sub_group_broadcast(is_speaker() ? next_random(&shared->now.voice) : 0.0f, 0);
    float remaining = position * sub_group_reduce_add(chance) - sub_group_scan_exclusive_add(chance);

    // The drawn code is the last that has a chance and begins at or before the position.
    int reached = 0;
    for (int code = first; code < end; ++code) {
        reached = remaining >= 0.0f && likelihoods[code] > least ? code : reached;
        remaining -= max(likelihoods[code] - least, 0.0f);
    }
    return sub_group_reduce_max(reached);
}

#else

#define is_speaker() (get_local_id(0) == GROUP_SIZE - 1)

// Without sub-groups, the sums of the rows go through local memory.
INLINE int draw_code(__local Shared *shared)
{
    __local const float16 *likelihoods = shared->now.likelihoods;
    SHARED_FOR (row, ROWS)
        shared->rowSums[row] = sum_of(likelihoods[row]);
    barrier(CLK_LOCAL_MEM_FENCE);
    const float total = sum_of(vload16(0, shared->rowSums));
    SHARED_FOR (row, ROWS)
        shared->rowChances[row] = sum_of(chance_of(likelihoods[row], total));
    barrier(CLK_LOCAL_MEM_FENCE);
    if (!is_speaker())
        return 0;
    return draw(likelihoods, total, vload16(0, shared->rowChances), next_random(&shared->now.voice));
}

#endif
