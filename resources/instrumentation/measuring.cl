// SPDX-License-Identifier: GPL-3.0-or-later
// Counting and recording. Each takes the place of the search for races.

#define CLWB_ACCESS                                                                                                    \
    clwb_context *c, uint site, clwb_object object, ulong offset, uint touch, uint bytes, uint part, ulong parts,      \
        ulong unset, ulong value

#if CLWB_COUNTS

CLWB_SMALL void clwb_count(clwb_context *c, uint counter, ulong more)
{
    c->counts[counter] += CLWB_IS_OFF(c) ? 0 : more;
}

CLWB_SMALL uint clwb_note_any(CLWB_ACCESS)
{
    if (object.space == CLWB_GLOBAL || object.space == CLWB_IMAGE) {
        const uint size = object.space == CLWB_IMAGE ? object.base & 255 : bytes;
        clwb_count(c, CLWB_BYTES_READ, touch & CLWB_WRITE ? 0 : size);
        clwb_count(c, CLWB_BYTES_WRITTEN, touch & (CLWB_WRITE | CLWB_ATOMIC) ? size : 0);
    }
    return 0;
}

// Not every device adds 64 bits atomically.
CLWB_RARE void clwb_add(__global volatile uint *total, ulong more)
{
    const uint low = (uint)more;
    const uint high = (more >> 32) + (low != 0 && atomic_add(total, low) > ~low);
    if (high != 0)
        atomic_add(total + 1, high);
}

// The totals are in stripes, so that groups seldom wait for each other.
CLWB_SMALL void clwb_end_measuring(clwb_context *c)
{
    __global volatile uint *totals = c->state + CLWB_TALLIES + (c->group % CLWB_STRIPES) * CLWB_COUNTERS * 2;
#pragma unroll
    for (uint counter = 0; counter < CLWB_COUNTERS; ++counter)
        clwb_add(totals + 2 * counter, c->counts[counter]);
}

#elif CLWB_RECORDS

#define CLWB_PEEK(space, address, bytes)                                                                               \
    ({                                                                                                                 \
        ulong clwb_seen = 0;                                                                                           \
        for (uint clwb_at = 0; bytes <= 8 && clwb_at < bytes; ++clwb_at)                                               \
            clwb_seen |= (ulong)((space const volatile uchar *)(address))[clwb_at] << 8 * clwb_at;                     \
        clwb_seen;                                                                                                     \
    })

// The last eight calls and loops that a work-item is in, with the round of each.
CLWB_SMALL uint8 clwb_deeper(uint8 path, uint place, uint round)
{
    return (uint8)(path.s1234, path.s567, place << CLWB_ROUND_BITS | min(round, (1u << CLWB_ROUND_BITS) - 1));
}

CLWB_RARE void clwb_write_event(__global volatile uint *event, uint8 path, uint site, uint object, ulong offset,
                                uint touch, uint bytes, ulong value)
{
    vstore8((uint8)((uint)offset, (uint)(offset >> 32), (uint)value, (uint)(value >> 32), site, object, touch, bytes),
            0, (__global uint *)event);
    vstore8(path, 1, (__global uint *)event);
}

#if !CLWB_DEBUGS

// A sample should reach every line, so it may have only so many rounds of each nest of loops.
CLWB_SMALL bool clwb_is_late(uint8 path, uint most_rounds)
{
    const float8 rounds = convert_float8(path & ((1u << CLWB_ROUND_BITS) - 1)) + 1.0f;
    const float4 products = rounds.lo * rounds.hi;
    return most_rounds != UINT_MAX && products.x * products.y * products.z * products.w > most_rounds;
}

// Each work-item has room of its own, so its events stay in their order.
CLWB_SMALL void clwb_record(clwb_context *c, uint site, clwb_object object, ulong offset, uint touch, uint bytes,
                            ulong value)
{
    if (c->tally == UINT_MAX || CLWB_IS_OFF(c) || (touch != 0 && object.space == CLWB_PRIVATE) ||
        clwb_is_late(c->path, c->most_rounds))
        return;
    if (c->events < c->room) {
        clwb_write_event(c->state + CLWB_EVENTS + (size_t)(c->first_event + c->events) * CLWB_EVENT_WORDS, c->path,
                         site, object.id, offset, touch | (c->is_copying ? CLWB_BY_GROUP : 0), bytes, value);
    }
    c->events += c->events != UINT_MAX;
}

CLWB_SMALL uint clwb_note_any(CLWB_ACCESS)
{
    clwb_record(c, site, object, offset, touch, bytes, value);
    return 0;
}

CLWB_SMALL void clwb_step(clwb_context *c, uint site, uint8 path)
{
    const clwb_object none = {.space = CLWB_GENERIC};
    c->path = path;
    clwb_record(c, site, none, 0, CLWB_STEP, 0, 0);
}

// The host lists the chosen groups of each launch: a group's number, then that of its first work-item among all chosen.
// Each of those has its first event and its room. The limit on rounds comes before the list.
CLWB_SMALL void clwb_begin_recording(clwb_context *c)
{
    c->tally = UINT_MAX;
    __global const uint *chosen = c->given + CLWB_FIRST_GIVEN(c);
    // A list of all groups is in their order, and needs no search.
    const bool is_in_place = c->group < CLWB_GIVEN_COUNT(c) && chosen[2 * c->group] == c->group;
    for (uint entry = is_in_place ? c->group : 0; entry < (is_in_place ? c->group + 1 : CLWB_GIVEN_COUNT(c)); ++entry) {
        if (chosen[2 * entry] == c->group)
            c->tally = chosen[2 * entry + 1] + c->number;
    }
    if (c->tally != UINT_MAX)
        c->first_event = c->given[2 * c->tally], c->room = c->given[2 * c->tally + 1], c->most_rounds = chosen[-1];
}

#endif

CLWB_SMALL void clwb_end_measuring(clwb_context *c)
{
    if (c->tally != UINT_MAX)
        c->state[CLWB_TALLIES + c->tally] = c->events;
}

#else
#define clwb_end_measuring(c)
#endif

#if !CLWB_RECORDS
#define clwb_record(c, site, object, offset, touch, bytes, value) (void)0
#define clwb_begin_recording(c)
#endif
