// SPDX-License-Identifier: GPL-3.0-or-later
// Where the work-items of a group meet, and the beginning and the end of a kernel.

#define CLWB_BOTH_FENCES (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

// PoCL takes a branch that comes straight after a barrier to be the same for the whole group, and adds barriers of its
// own round a loop that has one. Our checks are branches, so something that cannot be moved goes before them.
#if CLWB_GROUPS_ARE_SERIAL
#define CLWB_ANCHOR(c) (void)*(volatile __global const uint *)(c)->given
#define CLWB_ANCHOR_AT(place)                                                                                          \
    {                                                                                                                  \
        volatile uint clwb_anchor = place;                                                                             \
    }
#else
#define CLWB_ANCHOR(c) (void)0
#define CLWB_ANCHOR_AT(place)
#endif
#define CLWB_BARRIER(c, fences) (barrier(fences), CLWB_ANCHOR(c))

// The last epoch is shared by all and never ends, so no race is seen in it. clwb_end() reports that.
CLWB_SMALL uint clwb_later(uint stamp, uint epochs)
{
    return min(stamp + (epochs << CLWB_ITEM_BITS), CLWB_EPOCH_MASK(1));
}

#if CLWB_LEVELS > 2

// Each sub-group has epochs of its own, so that one's words count as empty to another. Level 1 sets those apart.
#define CLWB_SUB_GROUP_EPOCH get_num_sub_groups()

CLWB_SMALL void clwb_pass_sub_group(clwb_context *c, uint fences)
{
    if (fences & CLK_LOCAL_MEM_FENCE)
        c->local_stamps.z = clwb_later(c->local_stamps.z, CLWB_SUB_GROUP_EPOCH);
    if (fences & ~CLK_LOCAL_MEM_FENCE)
        c->global_stamps.z = clwb_later(c->global_stamps.z, CLWB_SUB_GROUP_EPOCH);
}

#else
#define clwb_pass_sub_group(c, fences) (void)0
#endif

#define clwb_sub_group_barrier(c, fences)                                                                              \
    (sub_group_barrier(CLWB_BOTH_FENCES), CLWB_ANCHOR(c), clwb_pass_sub_group(c, fences))

// A barrier orders only the memory that its fences name.
CLWB_SMALL void clwb_pass(clwb_context *c, uint fences)
{
    if (fences & CLK_LOCAL_MEM_FENCE)
        c->local_stamps.y = clwb_later(c->local_stamps.y, 1);
    if (fences & ~CLK_LOCAL_MEM_FENCE)
        c->global_stamps.y = clwb_later(c->global_stamps.y, 1);
    clwb_pass_sub_group(c, fences);
}

CLWB_SMALL void clwb_barrier(clwb_context *c, uint site, uint fences)
{
    CLWB_BARRIER(c, CLWB_BOTH_FENCES | fences);
    clwb_pass(c, fences);
    if (fences)
        clwb_record(c, site, clwb_nothing(), 0, 0, 0, 0);
}

// How many of the group are on. Three counters take turns, so that one barrier is enough.
CLWB_SMALL uint clwb_vote(clwb_context *c)
{
    const uint turn = c->votes;
    c->votes = turn == 2 ? 0 : turn + 1;
    if (!c->off)
        atomic_inc(c->local_shadow + turn);
    if (c->number == 0)
        c->local_shadow[c->votes] = 0;
    CLWB_BARRIER(c, CLWB_BOTH_FENCES);
    return c->local_shadow[turn];
}

CLWB_SMALL void clwb_barrier_of_some(clwb_context *c, uint site, uint fences)
{
    const uint arrived = clwb_vote(c);
    if (arrived != 0 && arrived != c->group_size && c->number == 0)
        clwb_report(CLWB_WHO_IS(c), site, CLWB_DIVERGENT, 0, arrived, c->group_size, 0, 0);
    clwb_pass(c, arrived != 0 ? fences : 0);
    if (fences)
        clwb_record(c, site, clwb_nothing(), 0, 0, 0, 0);
}

CLWB_SMALL void clwb_sign(clwb_context *c, uint who)
{
    if (c->local_stamps.y != CLWB_EPOCH_MASK(1))
        c->local_stamps.y = (c->local_stamps.y & CLWB_EPOCH_MASK(1)) | who;
    if (c->global_stamps.y != CLWB_EPOCH_MASK(1))
        c->global_stamps.y = (c->global_stamps.y & CLWB_EPOCH_MASK(1)) | who;
}

#if CLWB_LEVELS > 2
#define CLWB_SIGNATURE(c) get_sub_group_id()
#else
#define CLWB_SIGNATURE(c) (c)->number
#endif

// All must ask for the same copy, and wait for the same events.
CLWB_SMALL void clwb_agree(clwb_context *c, uint site, uint request)
{
    if (!c->off)
        c->local_shadow[3] = request;
    CLWB_BARRIER(c, CLWB_BOTH_FENCES);
    if (c->local_shadow[3] != request)
        clwb_fault(c, site, CLWB_COPIES_DIFFER, 0, 0, 0);
}

CLWB_SMALL void clwb_begin_copy(clwb_context *c, uint site, size_t to, size_t from, size_t elements, size_t stride)
{
    clwb_agree(c, site, ((to * 31 + from) * 31 + elements) * 31 + stride);
    c->is_copying = true;
    clwb_sign(c, CLWB_WHO_MASK(1));
}

// Returns the copy's event: the one that it was given, or else a new one.
CLWB_SMALL uint clwb_end_copy(clwb_context *c, uint site, uint event)
{
    c->is_copying = false;
    clwb_sign(c, CLWB_SIGNATURE(c));
    if (!c->off) {
        event = event ? event : 1u << c->copies++ % 32;
        c->unfinished |= event;
        c->last_copy = site;
    }
    return event;
}

CLWB_SMALL void clwb_wait(clwb_context *c, uint site, uint events)
{
    clwb_agree(c, site, events);
    if (events == 0 && c->number == 0)
        clwb_fault(c, site, CLWB_NO_EVENT, 0, 0, 0);
    c->unfinished &= ~events;
}

#define CLWB_KERNEL_PARAMETERS                                                                                         \
    __global uint *clwb_state, __global const uint *clwb_given, CLWB_SHADOW uint *clwb_local_shadow, ulong16 clwb_launch

#define CLWB_BEGIN(uses_local_shadow)                                                                                  \
    clwb_context clwb_own = {.state = clwb_state,                                                                      \
                             .given = clwb_given,                                                                      \
                             .local_shadow = clwb_local_shadow,                                                        \
                             .launch = clwb_launch,                                                                    \
                             .first_group = convert_ulong4(clwb_first_group)};                                         \
    clwb_context *const clwb = &clwb_own;                                                                              \
    const CLWB_PATH clwb_path = 0;                                                                                     \
    clwb_begin(clwb);                                                                                                  \
    if (uses_local_shadow)                                                                                             \
    clwb_clear_local_shadow(clwb)

CLWB_SMALL void clwb_begin(clwb_context *c)
{
    const ulong4 id = (ulong4)(clwb_global_id(c, 0), clwb_global_id(c, 1), clwb_global_id(c, 2), 0) - CLWB_OFFSETS(c);
    c->item = (id.z * CLWB_GLOBAL_SIZES(c).y + id.y) * CLWB_GLOBAL_SIZES(c).x + id.x;
    c->group = (clwb_group_id(c, 2) * clwb_num_groups(c, 1) + clwb_group_id(c, 1)) * clwb_num_groups(c, 0) +
               clwb_group_id(c, 0);
    c->number = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
    c->group_size = get_local_size(0) * get_local_size(1) * get_local_size(2);
    c->global_stamps = (uint4)((c->group + 1) & CLWB_STAMP, 1u << CLWB_ITEM_BITS | CLWB_SIGNATURE(c), 0, 0);
#if CLWB_LEVELS > 2
    c->global_stamps.z = (1 + get_sub_group_id()) << CLWB_ITEM_BITS | get_sub_group_local_id();
#endif
    c->local_stamps = c->global_stamps;
    clwb_begin_recording(c);
}

CLWB_SMALL void clwb_clear_local_shadow(clwb_context *c)
{
    // Where it does not fit beside the kernel's own local memory, each group of a part has a piece of global memory.
    if (CLWB_SHADOW_IS_GLOBAL)
        c->local_shadow +=
            ((get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0)) *
            CLWB_LOCAL_WORDS(c);
    for (uint word = c->number; word < CLWB_LOCAL_WORDS(c); word += c->group_size)
        c->local_shadow[word] = 0;
    CLWB_BARRIER(c, CLWB_BOTH_FENCES);
}

CLWB_SMALL void clwb_end(clwb_context *c, uint site)
{
    if (c->unfinished && c->number == 0)
        clwb_fault(c, c->last_copy, CLWB_NOT_WAITED_FOR, 0, 0, 0);
    if (CLWB_CHECKS && any(max(c->local_stamps, c->global_stamps).yz == CLWB_EPOCH_MASK(1)))
        clwb_fault(c, site, CLWB_OUT_OF_EPOCHS, 0, CLWB_STAMP >> CLWB_ITEM_BITS, 0);
    clwb_end_measuring(c);
}

// From here on, the user's code.
#undef get_global_id
#undef get_group_id
#undef get_num_groups
#undef get_global_size
#undef get_global_offset
#undef get_global_linear_id
#undef inline
#undef event_t
#define get_global_id(axis) clwb_global_id(clwb, axis)
#define get_group_id(axis) clwb_group_id(clwb, axis)
#define get_num_groups(axis) clwb_num_groups(clwb, axis)
#define get_global_size(axis) ((size_t)clwb_side(CLWB_GLOBAL_SIZES(clwb), axis))
#define get_global_offset(axis) ((size_t)clwb_side(CLWB_OFFSETS(clwb), axis))
#define get_global_linear_id() ((size_t)clwb->item)
// A function may now be too long to inline, and C gives an inline function no body to call.
#define inline
#define event_t uint
