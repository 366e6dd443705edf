// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"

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
    KeyNumber operator*(quint32 factor) const;
    /// The quotient and the remainder.
    std::pair<KeyNumber, quint32> dividedBy(quint32 divisor) const;
    double toDouble() const { return static_cast<double>(high) * 0x1p64 + static_cast<double>(low); }
};

/// A key's nine bytes, in order, as one big-endian number.
using Key = KeyNumber;
using KeyCount = KeyNumber;

constexpr int keyBytes = 9;
constexpr KeyCount allKeys(256, 0);
/// distributed.net counts work in these.
constexpr quint64 keysPerUnit = quint64{1} << 32;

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

    bool operator==(const KeyRange &) const = default;
    bool isEmpty() const { return count == 0; }
    Key end() const { return start + count; }
    bool contains(Key key) const { return key >= start && key - start < count; }
    /// What is left after the first `done` keys.
    KeyRange after(KeyCount done) const { return {start + done, count - done}; }
    /// Throws InputError if it runs past the last key.
    void validate() const;
};

QByteArray bytesOf(Key key);
/// "c90c0353c0d4e1fe85"
QString formatKey(Key key);
/// "C9:0C0353C0:D4E1FE85"
QString formatGroupedKey(Key key);
/// In decimal digits.
QString formatCount(KeyCount count);

// These throw InputError.
/// Exactly `bytes` bytes as hexadecimal digits of either case.
QByteArray parseHex(const QString &text, int bytes);
/// 18 hexadecimal digits, also grouped as in "C9:0C0353C0:D4E1FE85".
Key parseKey(const QString &text);
/// "1000000", "0x100", "2**40", "3*2^32" or "3 units", up to 2^72.
KeyCount parseCount(const QString &text);
/// The two parts of a packet as distributed.net's client logs it, "CA:5B2D7A1C:00000000:64*2^32". Any other text is
/// all key, with an empty count. It never throws.
std::pair<QString, QString> splitPacket(const QString &text);

} // namespace clwb::rc5
