// SPDX-License-Identifier: GPL-3.0-or-later
// Objects, and whether an access stays inside its own.

CLWB_SMALL clwb_object clwb_nothing(void)
{
    const clwb_object none = {.space = CLWB_GENERIC};
    return none;
}

CLWB_SMALL clwb_object clwb_sampler(bool may_stray)
{
    const clwb_object sampler = {.size = may_stray};
    return sampler;
}

CLWB_SMALL clwb_object clwb_string(ulong base, ulong size)
{
    const clwb_object string = {.base = base, .size = size, .id = 1, .space = CLWB_CONSTANT};
    return string;
}

// `given` is the size, and then the upper half of the id, above which is where its shadow begins.
CLWB_SMALL clwb_object clwb_argument(uint id, uint space, ulong base, ulong2 given, __global uint *shadow, uint shift)
{
    const bool is_image = space == CLWB_IMAGE;
    const ulong first_granule = is_image ? 0 : given.y >> 16;
    const clwb_object argument = {.base = is_image ? given.y >> 16 : base,
                                  .size = given.x,
                                  .global_shadow = shadow ? shadow + first_granule * CLWB_GLOBAL_WORDS : 0,
                                  .local_granule = first_granule,
                                  .id = id | (uint)given.y << 16,
                                  .space = space,
                                  .shift = shift};
    return argument;
}

CLWB_SMALL clwb_object clwb_variable(clwb_context *c, uint id, uint space, ulong base, ulong size,
                                     __private uchar *flags, int first_granule, uint shift)
{
    const bool has_shadow = space == CLWB_GLOBAL && first_granule >= 0;
    const clwb_object variable = {
        .base = base,
        .size = size,
        .global_shadow = has_shadow ? c->state + CLWB_PROGRAM_SHADOW + first_granule * CLWB_GLOBAL_WORDS : 0,
        .unset_flags = flags,
        .local_granule = first_granule,
        .id = id,
        .space = space,
        .shift = shift};
    return variable;
}

#if CLWB_KNOWN_OBJECTS

// A pointer that has been in memory has lost its object, so all that it could point into are listed.
CLWB_SMALL void clwb_know(clwb_context *c, uint slot, clwb_object object)
{
    // A variable whose life is over may have had the same address.
    for (uint other = 0; object.space == CLWB_PRIVATE && other < CLWB_KNOWN_OBJECTS; ++other) {
        const clwb_object known = c->known[other];
        if (known.space == CLWB_PRIVATE && known.base < object.base + object.size &&
            object.base < known.base + known.size)
            c->known[other] = clwb_nothing();
    }
    c->known[slot] = object;
}

// The last slot stays empty, for an address that is in none.
CLWB_RARE uint clwb_search(const __private clwb_object *known, uint space, ulong address)
{
    uint best = CLWB_KNOWN_OBJECTS;
    for (uint slot = 0; slot < CLWB_KNOWN_OBJECTS; ++slot) {
        const bool fits = space == CLWB_GENERIC ? known[slot].space != CLWB_CONSTANT : known[slot].space == space;
        // Of two arguments in one buffer, the larger allows all that the smaller does.
        if (fits && address - known[slot].base < known[slot].size && known[slot].size > known[best].size)
            best = slot;
    }
    return best;
}

#define clwb_find(c, space, address) (c)->known[clwb_search((const __private clwb_object *)(c)->known, space, address)]
#else
#define clwb_find(c, space, address) clwb_nothing()
#endif

CLWB_SMALL bool clwb_is_inside(clwb_context *c, uint site, clwb_object object, ulong offset, uint bytes, uint touch)
{
    // An offset below zero is a very large one here.
    if (offset < (object.size < bytes ? 0 : object.size - bytes + 1))
        return !CLWB_IS_OFF(c);
    ++c->strays;
    clwb_fault(c, site, CLWB_OUTSIDE, object.id, offset, touch | bytes << 8);
    clwb_record(c, site, object, offset, touch, bytes, 0);
    return false;
}

CLWB_SMALL bool clwb_index_fits(clwb_context *c, uint site, long index, ulong length)
{
    if ((ulong)index < length)
        return true;
    ++c->strays;
    clwb_fault(c, site, CLWB_BAD_INDEX, 0, index, 0);
    return false;
}

CLWB_SMALL bool clwb_is_aligned(clwb_context *c, uint site, size_t address, uint alignment)
{
    if (address % alignment != 0)
        clwb_fault(c, site, CLWB_UNALIGNED, 0, 0, alignment);
    return address % alignment == 0;
}

CLWB_SMALL bool clwb_is_astray(clwb_context *c)
{
    return c->strays > 10000;
}

CLWB_SMALL uint clwb_channels(clwb_object image)
{
    return (1u << (image.base >> 8)) - 1;
}

// The number of the pixel, or -1 if it must not be touched.
CLWB_SMALL long clwb_pixel(clwb_context *c, uint site, clwb_object image, int4 at, int4 sides, uint touch,
                           bool may_stray)
{
    const int4 nearest = clamp(at, (int4)0, sides - 1);
    if (!may_stray && (at.x != nearest.x || at.y != nearest.y || at.z != nearest.z)) {
        clwb_fault(c, site, CLWB_PIXEL_OUTSIDE, image.id, upsample((uint)at.y, (uint)at.x), touch | at.z << 8);
        return -1;
    }
    return CLWB_IS_OFF(c) ? -1 : ((long)nearest.z * sides.y + nearest.y) * sides.x + nearest.x;
}
