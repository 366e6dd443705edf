// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/cbor.h"

#include <compare>

namespace clwb::rc5 {

/// An unsigned number wide enough for any key, and for any count of keys: all 2^72 of them take 73 bits.
struct KeyNumber {
    quint64 high = 0;
    quint64 low = 0;
    CLWB_FIELDS(high, low)

    constexpr KeyNumber() = default;
    constexpr KeyNumber(quint64 value) : low(value) {}
    constexpr KeyNumber(quint64 highBits, quint64 lowBits) : high(highBits), low(lowBits) {}

    auto operator<=>(const KeyNumber &) const = default;
    constexpr KeyNumber operator+(KeyNumber other) const
    {
        const quint64 sum = low + other.low;
        return {high + other.high + (sum < low ? 1 : 0), sum};
    }
    constexpr KeyNumber operator-(KeyNumber other) const
    {
        return {high - other.high - (low < other.low ? 1 : 0), low - other.low};
    }
    double toDouble() const { return static_cast<double>(high) * 0x1p64 + static_cast<double>(low); }
};

/// A key's nine bytes, in order, as one big-endian number.
using Key = KeyNumber;
using KeyCount = KeyNumber;

constexpr int keyBytes = 9;
constexpr KeyCount allKeys(256, 0);

/// A row is the keys that share their first eight bytes. One work-item tries one row.
constexpr quint64 keysPerRow = 256;

constexpr quint64 rowOf(Key key)
{
    return key.high << 56 | key.low >> 8;
}

constexpr Key firstKeyOf(quint64 row)
{
    return {row >> 56, row << 8};
}

struct KeyRange {
    Key start;
    KeyCount count;
    CLWB_FIELDS(start, count)

    bool isEmpty() const { return count == 0; }
    bool contains(Key key) const { return key >= start && key - start < count; }
    /// What is left after the first `done` keys.
    KeyRange after(KeyCount done) const { return {start + done, count - done}; }
    /// Throws InputError if it runs past the last key.
    void validate() const;
};

QByteArray bytesOf(Key key);
/// "c90c0353c0d4e1fe85"
QString formatKey(Key key);
/// In decimal digits.
QString formatCount(KeyCount count);

// These throw InputError.
/// Exactly `bytes` bytes as hexadecimal digits of either case.
QByteArray parseHex(const QString &text, int bytes);
/// 18 hexadecimal digits, also grouped as in "C9:0C0353C0:D4E1FE85".
Key parseKey(const QString &text);
/// "1000000", "0x100", "2**40" or "3 * 2**32", up to 2^72.
KeyCount parseCount(const QString &text);

} // namespace clwb::rc5
