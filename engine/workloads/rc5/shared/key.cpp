// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/shared/key.h"

#include "engine/base/inputerror.h"

#include <QRegularExpression>
#include <QtEndian>

namespace clwb::rc5 {
namespace {

/// `count * factor + addend`, for a small factor.
KeyCount scaled(KeyCount count, int factor, quint64 addend = 0)
{
    const KeyCount result = count * factor + addend;
    if (result > allKeys)
        throw InputError(Tr::tr("There are only 2**72 keys."));
    return result;
}

KeyCount fromDigits(const QString &digits, int base)
{
    KeyCount count;
    for (const QChar digit : digits)
        count = scaled(count, base, QString(digit).toUInt(nullptr, base));
    return count;
}

} // namespace

KeyNumber KeyNumber::operator*(quint32 factor) const
{
    const quint64 middle = (low >> 32) * factor;
    return KeyNumber(high * factor + (middle >> 32), middle << 32) + (low & 0xFFFFFFFF) * factor;
}

std::pair<KeyNumber, quint32> KeyNumber::dividedBy(quint32 divisor) const
{
    // Long division, in digits of 32 bits below the high word.
    const quint64 upper = (high % divisor) << 32 | low >> 32;
    const quint64 lower = (upper % divisor) << 32 | (low & 0xFFFFFFFF);
    return {{high / divisor, (upper / divisor) << 32 | lower / divisor}, static_cast<quint32>(lower % divisor)};
}

void KeyRange::validate() const
{
    if (start >= allKeys || count > allKeys - start) {
        throw InputError(Tr::tr("The range runs past the last key: from %1 on, the count can be at most %2.")
                             .arg(formatKey(start), formatCount(allKeys - std::min(start, allKeys))));
    }
}

QByteArray bytesOf(Key key)
{
    QByteArray bytes(keyBytes, static_cast<char>(key.high));
    qToBigEndian(key.low, bytes.data() + 1);
    return bytes;
}

QString formatKey(Key key)
{
    return QString::fromLatin1(bytesOf(key).toHex());
}

QString formatGroupedKey(Key key)
{
    return formatKey(key).toUpper().insert(10, u':').insert(2, u':');
}

QString formatCount(KeyCount count)
{
    const auto [billions, ones] = count.dividedBy(1'000'000'000);
    const QString rest = QString::number(ones);
    return billions == 0 ? rest : QString::number(billions.low) + rest.rightJustified(9, u'0');
}

QByteArray parseHex(const QString &text, int bytes)
{
    static const QRegularExpression hexadecimal("^[0-9a-fA-F]*$");
    const QString digits = text.trimmed();
    if (digits.size() != 2 * bytes || !hexadecimal.match(digits).hasMatch())
        throw InputError(Tr::tr("“%1” is not %2 hexadecimal digits.").arg(text, QString::number(2 * bytes)));
    return QByteArray::fromHex(digits.toLatin1());
}

Key parseKey(const QString &text)
{
    static const QRegularExpression grouped(R"(^\s*([[:xdigit:]]{2}):([[:xdigit:]]{8}):([[:xdigit:]]{8})\s*$)");
    const QByteArray bytes = parseHex(QString(text).replace(grouped, R"(\1\2\3)"), keyBytes);
    return {static_cast<quint8>(bytes[0]), qFromBigEndian<quint64>(bytes.constData() + 1)};
}

KeyCount parseCount(const QString &text)
{
    static const QRegularExpression forms(R"(^\s*(?:(?<decimal>\d+)|0[xX](?<hex>[[:xdigit:]]+)|)"
                                          R"((?:(?<factor>\d+)\s*\*\s*)?2\s*(?:\*\*|\^)\s*(?<power>\d{1,3})|)"
                                          R"((?<units>\d+)\s*(?i:(?:stats\s*)?units?))\s*$)");
    const QRegularExpressionMatch match = forms.match(text);
    if (!match.hasMatch())
        throw InputError(Tr::tr("“%1” is not a count of keys, such as 1000000, 0x100, 2**32 or 3 units.").arg(text));
    if (match.hasCaptured(u"decimal"))
        return fromDigits(match.captured(u"decimal"), 10);
    if (match.hasCaptured(u"hex"))
        return fromDigits(match.captured(u"hex"), 16);
    if (match.hasCaptured(u"units"))
        return parseCount(match.captured(u"units") + "*2^32");
    KeyCount count = match.hasCaptured(u"factor") ? fromDigits(match.captured(u"factor"), 10) : KeyCount(1);
    for (int power = match.captured(u"power").toInt(); power > 0; --power)
        count = scaled(count, 2);
    return count;
}

std::pair<QString, QString> splitPacket(const QString &text)
{
    if (text.count(u':') != 3)
        return {text, {}};
    return {text.section(u':', 0, 2), text.section(u':', 3)};
}

} // namespace clwb::rc5
