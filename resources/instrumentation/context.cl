// SPDX-License-Identifier: GPL-3.0-or-later
// What every instrumented kernel knows about itself, and how it reports a fault.
// engine/source/instrument writes the calls, and engine/tools/check/devicelayout.h defines the numbers that are not
// here.

#if __OPENCL_C_VERSION__ == 200 || defined __opencl_c_generic_address_space
// One object has another address in each address space, so all are compared as generic ones.
#define CLWB_ADDRESS(pointer) (ulong)(size_t)(const volatile void *)(pointer)
#else
#define CLWB_ADDRESS(pointer) (ulong)(size_t)(pointer)
#endif
#define CLWB_TYPE_OF(place) __typeof__(((void)0, place))
// Fails to compile if the device lays a variable out in another way than Clang did.
#define CLWB_SIZE(variable, bytes) sizeof(char[sizeof(variable) == (bytes) ? (bytes) : -1])

// The usual case stands at each access, and all that is rare in a function of its own. Those take no struct, since PoCL
// would keep a copy for each call and each work-item on the stack.
#define CLWB_RARE static __attribute__((noinline))
#define CLWB_SMALL static __attribute__((always_inline))

#if CLWB_RECORDS
#define CLWB_PATH uint8
#else
#define CLWB_PATH uint
#endif

enum { CLWB_PRIVATE, CLWB_GLOBAL, CLWB_CONSTANT, CLWB_LOCAL, CLWB_GENERIC, CLWB_IMAGE };

// A variable, or what an argument stands for. It travels with each pointer that was made from it.
typedef struct {
    ulong base; // for an image, the bytes of a pixel and, above those, its channels
    ulong size; // for an image, in pixels; for a sampler, 1 if it has no addressing mode
    __global volatile uint *global_shadow;
    __private uchar *unset_flags;
    uint local_granule;
    uint id; // its declaration; in the upper half its buffer, and CLWB_IS_OUTPUT
    uint space;
    uint shift; // one entry of its shadow stands for a granule of 1 << shift bytes
} clwb_object;

typedef struct {
    __global volatile uint *state; // what the host reads afterwards
    __global const uint *given;    // by the host, for this run
    CLWB_SHADOW volatile uint *local_shadow;

    // A launch runs in parts, so the built-in functions would tell of the part.
    ulong16 launch;
    ulong4 first_group;
    ulong item;  // its number in the whole launch
    uint group;  // likewise
    uint number; // in its group
    uint group_size;

    uint4 global_stamps, local_stamps; // see races.cl
    uint off;                          // see masking.cpp
    uint votes;
    uint strays;
    uint copies;     // made so far
    uint unfinished; // the events of those that were not waited for: each is a bit
    uint last_copy;  // its site
    bool is_copying;
    ulong returned_unset;
    clwb_object returned_object;
#if CLWB_KNOWN_OBJECTS
    clwb_object known[CLWB_KNOWN_OBJECTS + 1];
#endif
#if CLWB_COUNTS
    ulong counts[CLWB_COUNTERS];
#elif CLWB_RECORDS
    uint8 path;
    uint tally, first_event, room, events;
    uint watches, most_rounds; // see debugging.cl
#endif
} clwb_context;

#define CLWB_GLOBAL_SIZES(c) (c)->launch.s0123
#define CLWB_OFFSETS(c) (c)->launch.s4567
#define CLWB_GROUP_SIZES(c) (c)->launch.s89ab
#define CLWB_LAUNCH_NUMBER(c) (uint)(c)->launch.sc
#define CLWB_LOCAL_WORDS(c) (uint)(c)->launch.sd
#define CLWB_FIRST_GIVEN(c) (uint)(c)->launch.se
#define CLWB_GIVEN_COUNT(c) (uint)(c)->launch.sf

// Rare functions take these in place of the context, which can then stay in registers.
#define CLWB_WHO __global volatile uint *state, uint launch, ulong item
#define CLWB_WHO_IS(c) (c)->state, CLWB_LAUNCH_NUMBER(c), (c)->item

#if CLWB_MASKS
#define CLWB_IS_OFF(c) (c)->off
#else
#define CLWB_IS_OFF(c) false
#endif

// Counts the fault, and writes it down if no lower work-item has. Only the first launch that has it is written down.
CLWB_RARE void clwb_report(CLWB_WHO, uint site, uint fault, uint object, ulong offset, uint detail, uint stamp,
                           uint group)
{
    __global volatile uint *slot = state + CLWB_SLOTS + (site * CLWB_FAULT_KINDS + fault) * CLWB_SLOT_WORDS;
    const bool is_first = atomic_inc(slot) == 0;
    const uint first_launch = slot[1] ? slot[1] : atomic_cmpxchg(slot + 1, 0, launch + 1);
    if (first_launch != 0 && first_launch != launch + 1)
        return;
    const uint rank = ~(uint)item;
    const bool is_lowest = rank > slot[2] && rank > atomic_max(slot + 2, rank);
    if (!is_first && !(is_lowest && state[CLWB_REPORT_COUNT] < CLWB_MOST_REPORTS / 2))
        return;
    const uint place = atomic_inc(state + CLWB_REPORT_COUNT);
    if (place >= CLWB_MOST_REPORTS)
        return;
    __global volatile uint *report = state + CLWB_REPORTS + place * CLWB_REPORT_WORDS;
    report[0] = (uint)item, report[1] = item >> 32, report[2] = (uint)offset, report[3] = offset >> 32;
    report[4] = site, report[5] = fault, report[6] = launch, report[7] = object;
    report[8] = detail, report[9] = stamp, report[10] = group;
}

CLWB_SMALL void clwb_fault(clwb_context *c, uint site, uint fault, uint object, ulong offset, uint detail)
{
    if (!CLWB_IS_OFF(c))
        clwb_report(CLWB_WHO_IS(c), site, fault, object, offset, detail, 0, 0);
}

CLWB_SMALL ulong clwb_side(ulong4 sides, uint axis)
{
    return axis == 0 ? sides.x : axis == 1 ? sides.y : axis == 2 ? sides.z : sides.w;
}

CLWB_SMALL size_t clwb_global_id(clwb_context *c, uint axis)
{
    return get_global_id(axis) + clwb_side(c->first_group * CLWB_GROUP_SIZES(c) + CLWB_OFFSETS(c), axis);
}

CLWB_SMALL size_t clwb_group_id(clwb_context *c, uint axis)
{
    return get_group_id(axis) + clwb_side(c->first_group, axis);
}

CLWB_SMALL size_t clwb_num_groups(clwb_context *c, uint axis)
{
    const ulong size = clwb_side(CLWB_GROUP_SIZES(c), axis);
    return (clwb_side(CLWB_GLOBAL_SIZES(c), axis) + size - 1) / size;
}
