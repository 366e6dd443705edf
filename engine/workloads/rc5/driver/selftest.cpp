// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/driver/selftest.h"

#include <QRandomGenerator>

namespace clwb::rc5 {
namespace {

/// Covers each place of a core that keeps up to this many keys in flight.
constexpr quint64 mostLanes = 128;

// Two keys of one row, and of one vector of 16, that give the same first word for this block.
constexpr std::array<Key, 2> twins = {Key(0x01, 0x23456789ABCDEF40), Key(0x01, 0x23456789ABCDEF43)};
constexpr Block twinsBlock{0x00890CA6, 0};

void expectToFind(Core &core, Key key, Block plain, const KeyRange &range)
{
    if (!core.launch({plain, Cipher(key).encrypt(plain)}, range).keys.contains(key))
        throw WrongAnswer{CoreWrong{core.name(), formatKey(key)}};
}

} // namespace

void selfTest(Core &core)
{
    // The same cases every time, so that a failure can be repeated.
    QRandomGenerator random(72);
    const auto anyBlock = [&] { return Block{random.generate(), random.generate()}; };
    const quint64 group = core.keysPerGroup();

    // The last bytes are spread from 0 to 255, and the rows over a group.
    for (quint64 lane = 0; lane < mostLanes; ++lane) {
        const Key start = firstKeyOf(random.generate64());
        const quint64 lastByte = lane + mostLanes * (lane % (keysPerRow / mostLanes));
        expectToFind(core, start + (lane * keysPerRow % group + lastByte), anyBlock(), {start, group});
    }

    // The last key of the third group.
    const Key start = firstKeyOf(random.generate64());
    expectToFind(core, start + 3 * group - 1, anyBlock(), {start, 3 * group});

    // Both sides of a carry through the last byte, the last two, and so on.
    for (int bytes = 1; bytes < keyBytes; ++bytes) {
        const Key carried = firstKeyOf((random.generate64() | 1) << (8 * (bytes - 1)));
        for (const Key key : {carried - 1, carried})
            expectToFind(core, key, anyBlock(), {carried - 1, 2});
    }

    for (const Key key : {Key(0), allKeys - 1})
        expectToFind(core, key, anyBlock(), {key, 1});
    for (const Key key : twins)
        expectToFind(core, key, twinsBlock, {twins[0], keysPerRow});
}

} // namespace clwb::rc5
