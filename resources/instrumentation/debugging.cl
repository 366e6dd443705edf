// SPDX-License-Identifier: GPL-3.0-or-later
// Recording for the debugger. Besides its accesses, a work-item has events for the statements that it comes to and for
// the values that they leave in variables. A value of over 8 bytes takes several events.
//
// The host gives each launch a wire::Orders and then its watches, or else how many events each work-item skips. Either
// the work-items of one group write down their events, or those of all groups add the events that match a watch to one
// list.

#if CLWB_DEBUGS

enum {
    CLWB_TRACED_GROUP,
    CLWB_FOCUS,
    CLWB_MOST_ROUNDS,
    CLWB_WATCHED_GROUP,
    CLWB_WATCHED_ITEM,
    CLWB_ONLY_LOWEST,
    CLWB_WATCHES,
    CLWB_FIRST_WATCH
};
enum { CLWB_WATCH_TOUCH, CLWB_WATCH_KEY, CLWB_WATCH_LOW, CLWB_WATCH_HIGH, CLWB_WATCH_BYTES, CLWB_WATCH_WORDS };
// Behind the tallies of a group.
enum { CLWB_LIST_LENGTH = CLWB_EVENTS - 1, CLWB_LIST_LAUNCH = CLWB_EVENTS - 2, CLWB_LIST_LOWEST = CLWB_EVENTS - 3 };

CLWB_SMALL void clwb_begin_recording(clwb_context *c)
{
    __global const uint *orders = c->given + CLWB_FIRST_GIVEN(c);
    const bool is_traced = orders[CLWB_TRACED_GROUP] == c->group;
    const bool is_watched = orders[CLWB_WATCHED_GROUP] == UINT_MAX || orders[CLWB_WATCHED_GROUP] == c->group;
    c->watches = is_watched && (orders[CLWB_WATCHED_ITEM] == UINT_MAX || orders[CLWB_WATCHED_ITEM] == c->number)
                     ? orders[CLWB_WATCHES]
                     : 0;
    // Where loops are limited, only the groups that are looked at go round them at all.
    c->most_rounds = orders[CLWB_MOST_ROUNDS] == UINT_MAX || is_traced || (is_watched && orders[CLWB_WATCHES])
                         ? orders[CLWB_MOST_ROUNDS]
                         : 0;
    c->tally = is_traced ? c->number : UINT_MAX;
    // One work-item has as much room as the rest of its group together.
    const bool is_focus = orders[CLWB_FOCUS] == c->number;
    const uint share = CLWB_FOCUS_EVENTS / c->group_size;
    c->first_event = is_focus ? 0 : CLWB_FOCUS_EVENTS + c->number * share;
    c->room = !is_traced ? 0 : is_focus ? CLWB_FOCUS_EVENTS : share;
    // A count below zero is beyond any room.
    c->events = is_traced ? -orders[CLWB_FIRST_WATCH + c->number] : 0;
}

CLWB_RARE void clwb_sift(CLWB_WHO, __global const uint *orders, uint site, uint object, ulong offset, uint touch,
                         uint bytes, ulong value)
{
    bool matches = false;
    for (uint index = 0; index < orders[CLWB_WATCHES]; ++index) {
        __global const uint *watch = orders + CLWB_FIRST_WATCH + index * CLWB_WATCH_WORDS;
        const ulong first = upsample(watch[CLWB_WATCH_HIGH], watch[CLWB_WATCH_LOW]);
        const uint key = watch[CLWB_WATCH_KEY];
        if (touch & watch[CLWB_WATCH_TOUCH] & (CLWB_STEP | CLWB_GIVEN_UP | CLWB_VALUE | CLWB_POINTER))
            matches |= site == key && (touch & (CLWB_STEP | CLWB_GIVEN_UP) || !orders[CLWB_ONLY_LOWEST] || value != 0);
        else if (touch & watch[CLWB_WATCH_TOUCH])
            matches |= (object & 0xffff) == key && (long)(offset - first) < (long)watch[CLWB_WATCH_BYTES] &&
                       (long)(first - offset) < (long)bytes;
    }
    if (matches && orders[CLWB_ONLY_LOWEST]) {
        const uint first_launch =
            state[CLWB_LIST_LAUNCH] ? state[CLWB_LIST_LAUNCH] : atomic_cmpxchg(state + CLWB_LIST_LAUNCH, 0, launch + 1);
        const uint rank = ~(uint)item;
        matches = (first_launch == 0 || first_launch == launch + 1) && rank > state[CLWB_LIST_LOWEST] &&
                  rank > atomic_max(state + CLWB_LIST_LOWEST, rank);
    }
    const uint place =
        matches && state[CLWB_LIST_LENGTH] <= 2 * CLWB_FOCUS_EVENTS ? atomic_inc(state + CLWB_LIST_LENGTH) : UINT_MAX;
    if (place < 2 * CLWB_FOCUS_EVENTS)
        clwb_write_event(state + CLWB_EVENTS + (size_t)place * CLWB_EVENT_WORDS,
                         (uint8)((uint)item, (uint)(item >> 32), launch, 0, 0, 0, 0, 0), site, object, offset, touch,
                         bytes, value);
}

CLWB_SMALL bool clwb_is_heard(clwb_context *c)
{
    return (c->room | c->watches) && !CLWB_IS_OFF(c);
}

CLWB_SMALL void clwb_emit(clwb_context *c, uint site, uint object, ulong offset, uint touch, uint bytes, ulong value)
{
    if (!clwb_is_heard(c))
        return;
    if (c->events < c->room)
        clwb_write_event(c->state + CLWB_EVENTS + (size_t)(c->first_event + c->events) * CLWB_EVENT_WORDS, c->path,
                         site, object, offset, touch, bytes, value);
    c->events += c->events != INT_MAX;
    if (c->watches)
        clwb_sift(CLWB_WHO_IS(c), c->given + CLWB_FIRST_GIVEN(c), site, object, offset, touch, bytes, value);
}

// For barriers, pixels and the accesses that were not made, none of which has a value.
CLWB_SMALL void clwb_record(clwb_context *c, uint site, clwb_object object, ulong offset, uint touch, uint bytes,
                            ulong value)
{
    clwb_emit(c, site, object.id, offset, touch ? touch | CLWB_NO_VALUE : 0, bytes, 0);
}

CLWB_SMALL uint clwb_note_any(CLWB_ACCESS)
{
    clwb_record(c, site, object, offset, touch, bytes, 0);
    return 0;
}

#define CLWB_IN_PIECES(space, address, site, id, offset, touch, bytes)                                                 \
    for (uint clwb_from = 0; clwb_is_heard(clwb) && clwb_from < (bytes); clwb_from += 8) {                             \
        const uint clwb_piece = min(8u, (uint)(bytes) - clwb_from);                                                    \
        clwb_emit(clwb, site, id, (offset) + clwb_from, (touch) | (clwb_from ? CLWB_CONTINUES : 0), clwb_piece,        \
                  CLWB_PEEK(space, (space const volatile uchar *)(address) + clwb_from, clwb_piece));                  \
    }

// A read of private memory tells nothing new.
#define CLWB_TRACE(where, address, site, object, offset, touch, bytes)                                                 \
    ({                                                                                                                 \
        if (object.space != CLWB_PRIVATE || (touch) != CLWB_READ)                                                      \
            CLWB_IN_PIECES(where, address, site, object.id, offset, touch, bytes)                                      \
        0;                                                                                                             \
    })

#define CLWB_SHOW(site, variable) CLWB_IN_PIECES(__private, &variable, site, 0, 0, CLWB_VALUE, sizeof variable)

CLWB_SMALL void clwb_show_unset(clwb_context *c, uint site)
{
    clwb_emit(c, site, 0, 0, CLWB_VALUE, 0, 0);
}

CLWB_SMALL void clwb_show_pointer(clwb_context *c, uint site, clwb_object object, ulong address)
{
    clwb_emit(c, site, object.id, 0, CLWB_POINTER, 0, address - object.base);
}

CLWB_SMALL void clwb_step(clwb_context *c, uint site, uint8 path)
{
    c->path = path;
    clwb_emit(c, site, 0, 0, CLWB_STEP, 0, 0);
}

CLWB_SMALL void clwb_returned(clwb_context *c, uint site)
{
    clwb_emit(c, site, 0, 0, CLWB_RETURNED, 0, 0);
}

// All work-items of a group get the same answer, so none is left waiting at a barrier.
CLWB_SMALL bool clwb_goes_on(clwb_context *c, uint round)
{
    const bool goes_on = round < c->most_rounds || c->most_rounds == UINT_MAX;
    if (!goes_on)
        clwb_emit(c, 0, 0, 0, CLWB_GIVEN_UP, 0, 0);
    return goes_on;
}

#endif
