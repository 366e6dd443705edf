// SPDX-License-Identifier: GPL-3.0-or-later
// Races and uninitialised memory.
//
// Each granule of memory that a kernel may change has a shadow, with a word for each level at which work-items can
// race:
//
//   level 0   between the groups of a launch, which nothing orders (global memory only)
//   level 1   within a group, between two barriers
//   level 2   within a sub-group, between two of its barriers (only if the kernel has those)
//
// A word says who has used the granule in which epoch, the time between two barriers, and how. Who and epoch together
// are a stamp. A word of an earlier epoch counts as empty. Words change by compare-and-exchange, so of two accesses
// that race the later always sees the earlier, whatever their order. Nothing needs more than OpenCL 1.1's atomics.

#define CLWB_KINDS (7u << 26)  // CLWB_READ, CLWB_WRITE and CLWB_ATOMIC
#define CLWB_MANY (1u << 29)   // by more than one, so it names nobody
#define CLWB_PEEKED (1u << 30) // somebody else has loaded it atomically
#define CLWB_SET (1u << 31)    // in a granule's first word: it has been given a value
#define CLWB_QUIET_READ 0u     // as a touch: it cannot race, so only CLWB_SET matters; see quietphases.h
#define CLWB_STAMP ((1u << 26) - 1)
#define CLWB_WHO_MASK(level) ((level) == 0 ? CLWB_STAMP : (1u << CLWB_ITEM_BITS) - 1)
#define CLWB_EPOCH_MASK(level) (CLWB_STAMP & ~CLWB_WHO_MASK(level))

#if CLWB_CHECKS

CLWB_SMALL uint clwb_stamp(uint4 stamps, uint level)
{
    return level == 0 ? stamps.x : level == 1 ? stamps.y : stamps.z;
}

CLWB_SMALL uint clwb_rivals(uint touch)
{
    return touch & CLWB_WRITE    ? CLWB_READ | CLWB_WRITE | CLWB_ATOMIC | CLWB_ATOMIC_LOAD
           : touch & CLWB_READ   ? CLWB_WRITE | CLWB_ATOMIC
           : touch & CLWB_ATOMIC ? CLWB_READ | CLWB_WRITE
                                 : CLWB_WRITE;
}

// Gives the word after an access, and the kinds of access by others that it has seen in this epoch.
CLWB_SMALL uint2 clwb_after(uint word, uint stamp, uint level, uint touch)
{
    const uint kind = touch << 26 & CLWB_KINDS;
    if ((word & ~CLWB_SET) == 0 || ((word ^ stamp) & CLWB_EPOCH_MASK(level)))
        return (uint2)((word & CLWB_SET) | stamp | kind, 0);
    const uint peeked = word & CLWB_PEEKED ? CLWB_ATOMIC_LOAD : 0;
    if ((word & (CLWB_MANY | CLWB_STAMP)) == stamp)
        return (uint2)(word | kind, peeked);
    if ((word & CLWB_KINDS) == 0)
        return (uint2)(kind ? (word & CLWB_SET) | CLWB_PEEKED | stamp | kind : word | CLWB_PEEKED, CLWB_ATOMIC_LOAD);
    return (uint2)(kind ? (word & ~CLWB_WHO_MASK(level)) | CLWB_MANY | kind : word | CLWB_PEEKED,
                   (word & CLWB_KINDS) >> 26 | peeked);
}

// Whether an access is sure to change nothing and to race with nothing.
CLWB_SMALL bool clwb_is_settled(uint word, uint stamp, uint level, uint touch)
{
    const uint kind = touch << 26 & CLWB_KINDS;
    return (word & ~(CLWB_SET | (CLWB_KINDS & ~kind))) == (stamp | kind) ||
           (!(touch & CLWB_WRITE) && (word & ~CLWB_SET) == ((stamp & CLWB_EPOCH_MASK(level)) | CLWB_MANY | kind));
}

// A granule's words are in global memory if they begin with level 0.
#define CLWB_WORDS __global volatile uint *global_words, CLWB_SHADOW volatile uint *local_words, uint first_level
#define CLWB_WORD(index) (first_level == 0 ? global_words[index] : local_words[index])

CLWB_SMALL uint clwb_exchange(CLWB_WORDS, uint index, uint level, uint expected, uint word)
{
    // PoCL runs the work-items of a group one after another.
    if (CLWB_GROUPS_ARE_SERIAL && level > 0) {
        if (first_level == 0)
            global_words[index] = word;
        else
            local_words[index] = word;
        return expected;
    }
    return first_level == 0 ? atomic_cmpxchg(global_words + index, expected, word)
                            : atomic_cmpxchg(local_words + index, expected, word);
}

#if CLWB_IN_DETAIL

#define CLWB_DIGEST(value, part, parts) clwb_digest((const __private uchar *)&value, sizeof value, part, parts)

CLWB_SMALL ulong clwb_digest(const __private uchar *bytes, uint size, uint part, ulong parts)
{
    ulong digest = 0;
    for (uint at = 0; at < size; ++at)
        digest = digest * 257 + (parts >> (at / part & 63) & 1 ? bytes[at] : 0);
    return digest;
}

// Writes of one value are no race, so here each level has a second word: a hash of the epoch's first value, and whether
// another has followed.
CLWB_SMALL bool clwb_values_differ(CLWB_WORDS, uint index, uint level, uint stamp, ulong value)
{
    const uint differs = 1u << 31, hashes = (1u << 17) - 1;
    const uint mine = ((stamp & CLWB_EPOCH_MASK(level)) >> CLWB_ITEM_BITS << 17 & ~differs) | (1 + value % hashes);
    for (uint word = CLWB_WORD(index);;) {
        const bool is_empty = word == 0 || ((word ^ mine) & ~differs & ~hashes);
        const uint next = is_empty ? mine : word == mine ? word : word | differs;
        const uint seen = clwb_exchange(global_words, local_words, first_level, index, level, word, next);
        if (seen == word)
            return next & differs;
        word = seen;
    }
}

// The host lists the races of the run before, and any access that would race with one of them is its other half.
CLWB_SMALL void clwb_watch(CLWB_WHO, __global const uint *given, uint site, uint object, ulong offset, uint4 stamps,
                           uint touch)
{
    for (uint index = 0; index < given[0]; ++index) {
        __global const uint *race = given + 1 + index * CLWB_REPORT_WORDS;
        const uint level = race[8] >> 8;
        const uint difference = clwb_stamp(stamps, level) ^ race[9];
        const bool same_object = object >> 16 ? object >> 16 == race[7] >> 16 : object == race[7];
        if (same_object && launch == race[6] && offset == upsample(race[3], race[2]) &&
            (touch & clwb_rivals(race[8])) && difference != 0 && !(difference & CLWB_EPOCH_MASK(level)) &&
            (level == 0 || stamps.x == race[10]))
            clwb_report(state, launch, item, CLWB_SITES + index, CLWB_PARTNER, site, 0, touch, 0, 0);
    }
}

#endif

// Brings each level's word up to date, and returns whether the granule had a value.
CLWB_RARE bool clwb_visit(CLWB_WHO, __global const uint *given, CLWB_WORDS, uint4 stamps, uint site, uint object,
                          ulong offset, uint touch, bool is_unset, ulong value)
{
    const bool replaces = touch & (CLWB_WRITE | CLWB_REPLACES);
    bool was_set = false, has_raced = false;
#if CLWB_IN_DETAIL
    clwb_watch(state, launch, item, given, site, object, offset, stamps, touch);
#endif
    for (uint level = first_level; level < CLWB_LEVELS; ++level) {
        const uint index = (level - first_level) * (CLWB_IN_DETAIL ? 2 : 1);
        const uint stamp = clwb_stamp(stamps, level);
        uint2 after;
        for (uint word = CLWB_WORD(index);;) {
            after = clwb_after(word, stamp, level, touch);
            if (level == first_level) {
                was_set = word & CLWB_SET;
                after.x = is_unset ? after.x & ~CLWB_SET : replaces ? after.x | CLWB_SET : after.x;
            }
            const uint seen = after.x == word
                                  ? word
                                  : clwb_exchange(global_words, local_words, first_level, index, level, word, after.x);
            if (seen == word)
                break;
            word = seen;
        }
        const uint rivals = after.y & clwb_rivals(touch);
        uint fault = rivals == 0 ? 0 : rivals == CLWB_WRITE && (touch & CLWB_WRITE) ? CLWB_OVERWRITE : CLWB_RACE;
#if CLWB_IN_DETAIL
        if ((touch & CLWB_WRITE) && fault != CLWB_RACE) {
            // Another writer may have come meanwhile, and have seen only its own value.
            const bool differ =
                clwb_values_differ(global_words, local_words, first_level, index + 1, level, stamp, value);
            fault =
                differ && (fault || (clwb_after(CLWB_WORD(index), stamp, level, touch).y & CLWB_WRITE)) ? CLWB_RACE : 0;
        }
#endif
        if (fault && !has_raced)
            clwb_report(state, launch, item, site, fault, object, offset, (touch & 15) | level << 8, stamp, stamps.x);
        has_raced |= fault == CLWB_RACE || (fault && !CLWB_IN_DETAIL);
        // What many groups share in peace, no work-items of one group can race for.
        if (level == 0 && (after.x & CLWB_MANY) && !(after.x & CLWB_WRITE << 26))
            break;
    }
    if ((object & CLWB_IS_OUTPUT) && !was_set && !replaces)
        clwb_report(state, launch, item, site, CLWB_READS_UNWRITTEN, object, offset, 0, 0, 0);
    return was_set;
}

// Whether to try a short cut first. In a very long kernel they would make the build take minutes.
#define CLWB_IS_SIMPLE(touch)                                                                                          \
    (CLWB_SITES < 400 && CLWB_LEVELS == 2 && !(touch & CLWB_ATOMIC_LOAD) && !(CLWB_IN_DETAIL && (touch & CLWB_WRITE)))

// `at` goes through the bytes of the parts that are touched, a granule or a part at a time, whichever is smaller.
#define CLWB_FOR_EACH_PART(at)                                                                                         \
    for (uint at = 0; at < bytes; at += min(part, 1u << object.shift))                                                 \
        if (parts >> (at / part & 63) & 1)

// Each of these notes an access, and returns the parts that had no value before it.

CLWB_SMALL ulong clwb_note_global(CLWB_ACCESS)
{
    if (unset)
        clwb_fault(c, site, CLWB_IS_STORED, 0, 0, 0);
    if (!object.global_shadow)
        return 0;
    CLWB_FOR_EACH_PART(at)
    {
        const ulong granule = (offset + at) >> object.shift;
        __global volatile uint *words = object.global_shadow + granule * CLWB_GLOBAL_WORDS;
        const uint first = CLWB_IS_SIMPLE(touch) ? words[0] : 0;
        if (!CLWB_IS_SIMPLE(touch) || !clwb_is_settled(first, c->global_stamps.x, 0, touch) ||
            !((first & CLWB_MANY) || clwb_is_settled(words[CLWB_IN_DETAIL ? 2 : 1], c->global_stamps.y, 1, touch)))
            clwb_visit(CLWB_WHO_IS(c), c->given, words, c->local_shadow, 0, c->global_stamps, site, object.id,
                       granule << object.shift, touch, false, value);
    }
    return 0;
}

CLWB_SMALL ulong clwb_note_local(CLWB_ACCESS)
{
    ulong had_none = 0;
    CLWB_FOR_EACH_PART(at)
    {
        const uint granule = (uint)(offset + at) >> object.shift;
        CLWB_SHADOW volatile uint *words =
            c->local_shadow + CLWB_VOTE_WORDS + (object.local_granule + granule) * CLWB_LOCAL_WORDS_EACH;
        if (touch == CLWB_QUIET_READ) {
            had_none |= (ulong) !(*(CLWB_SHADOW const uint *)words & CLWB_SET) << (at / part & 63);
            continue;
        }
        const uint first = CLWB_IS_SIMPLE(touch) ? words[0] : 0;
        const bool is_unset = unset >> (at / part & 63) & 1;
        if (CLWB_IS_SIMPLE(touch) && !is_unset && (first & CLWB_SET) &&
            clwb_is_settled(first, c->local_stamps.y, 1, touch))
            continue;
        const bool was_set = clwb_visit(CLWB_WHO_IS(c), c->given, c->state, words, 1, c->local_stamps, site, object.id,
                                        granule << object.shift, touch, is_unset, value);
        had_none |= (ulong)!was_set << (at / part & 63);
    }
    return had_none;
}

CLWB_SMALL ulong clwb_note_private(CLWB_ACCESS)
{
    ulong had_none = 0;
    CLWB_FOR_EACH_PART(at)
    {
        __private uchar *flag = object.unset_flags + ((uint)(offset + at) >> object.shift);
        had_none |= (ulong)*flag << (at / part & 63);
        if (touch & (CLWB_WRITE | CLWB_REPLACES))
            *flag = unset >> (at / part & 63) & 1;
    }
    return had_none;
}

CLWB_SMALL ulong clwb_note_generic(CLWB_ACCESS)
{
    if (object.space == CLWB_PRIVATE)
        return clwb_note_private(c, site, object, offset, touch, bytes, part, parts, unset, value);
    if (object.space == CLWB_LOCAL)
        return clwb_note_local(c, site, object, offset, touch, bytes, part, parts, unset, value);
    return clwb_note_global(c, site, object, offset, touch, bytes, part, parts, unset, value);
}

CLWB_SMALL void clwb_begin_life(__private uchar *flags, uint granules, uint granules_per_part, ulong unset)
{
    for (uint granule = 0; granule < granules; ++granule)
        flags[granule] = unset == 0 || unset == ~0ul ? unset & 1 : unset >> (granule / granules_per_part & 63) & 1;
}

CLWB_SMALL void clwb_use(clwb_context *c, uint site, uint use, ulong unset)
{
    if (unset)
        clwb_fault(c, site, use, 0, 0, 0);
}

// Between two launches a shadow keeps only which granules have been written.
__kernel void clwb_forget(__global uint *shadow, ulong first, ulong end)
{
    const ulong word = first + get_global_id(0);
    if (word < end)
        shadow[word] &= (word - first) % CLWB_GLOBAL_WORDS == 0 ? CLWB_SET : 0;
}

// Before the first launch, for a buffer in which `mark` stands for what nothing has written.
__kernel void clwb_find_written(__global uint *shadow, ulong granules, uint granule_bytes, __global const uint *buffer,
                                ulong words, uint mark)
{
    const ulong granule = get_global_id(0);
    if (granule >= granules)
        return;
    for (ulong word = granule * granule_bytes / 4; 4 * word < (granule + 1) * granule_bytes; ++word) {
        if (word >= words || buffer[word] != mark)
            shadow[granule * CLWB_GLOBAL_WORDS] = CLWB_SET;
    }
}

// After the last launch. `tally` counts an output's elements that nothing has written, and has the first, inverted.
__kernel void clwb_find_unwritten(__global const uint *shadow, ulong elements, uint granules_each, __global uint *state,
                                  uint tally)
{
    const ulong element = get_global_id(0);
    uint written = 0;
    for (uint granule = 0; element < elements && granule < granules_each; ++granule)
        written |= shadow[(element * granules_each + granule) * CLWB_GLOBAL_WORDS] & CLWB_SET;
    if (element < elements && !written) {
        atomic_inc(state + tally);
        atomic_max(state + tally + 1, ~(uint)element);
    }
}

#endif

#if !CLWB_CHECKS || !CLWB_IN_DETAIL
#define CLWB_DIGEST(value, part, parts) 0
#endif
