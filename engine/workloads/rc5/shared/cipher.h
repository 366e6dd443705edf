// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/rc5/shared/key.h"

#include <array>

namespace clwb::rc5 {

/// Eight bytes, as the two little-endian words that RC5 works on.
struct Block {
    quint32 a = 0;
    quint32 b = 0;
    CLWB_FIELDS(a, b)

    bool operator==(const Block &) const = default;
    Block operator^(Block other) const { return {a ^ other.a, b ^ other.b}; }
};

QByteArray bytesOf(Block block);
QString formatBlock(Block block);
/// 16 hexadecimal digits. Throws InputError.
Block parseBlock(const QString &text);

/// RC5 with 32-bit words and 12 rounds, written plainly: the reference for the kernels.
class Cipher
{
public:
    explicit Cipher(const QByteArray &key);
    explicit Cipher(Key key) : Cipher(bytesOf(key)) {}

    Block encrypt(Block block) const;
    Block decrypt(Block block) const;

private:
    static constexpr size_t rounds = 12;
    std::array<quint32, 2 * rounds + 2> m_table{};
};

/// One block before and after the cipher, with no chaining: what a core looks for.
struct KnownBlock {
    Block plain;
    Block cipher;
};

} // namespace clwb::rc5
