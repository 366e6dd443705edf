// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/fill.h"

#include <QCryptographicHash>

#include <array>
#include <cmath>
#include <random>

namespace clwb {
namespace {

/// Sets every component to `valueOf(zero of its type, its running number)`.
template <class ValueOf>
void fillComponents(QByteArray &bytes, const BufferShape &shape, ValueOf valueOf)
{
    const qsizetype components = shape.type.components.size();
    for (qsizetype index = 0; index < components; ++index) {
        const Component &component = shape.type.components[index];
        char *first = bytes.data() + component.offset;
        visitScalar(component.scalar, [&]<class T>(T zero) {
            for (qint64 element = 0; element < shape.count; ++element) {
                const T value = valueOf(zero, element * components + index);
                std::memcpy(first + element * shape.type.size, &value, sizeof value);
            }
        });
    }
}

template <class T>
T fromDouble(double value)
{
    if constexpr (std::is_integral_v<T>)
        return static_cast<T>(static_cast<qint64>(std::floor(value)));
    else if constexpr (std::is_same_v<T, double>)
        return value;
    else
        return T(static_cast<float>(value));
}

/// `unit` and `other` are random, from 0 to 1. The result stays below `high`.
double awkwardValue(Awkward kind, double low, double high, double unit, double other)
{
    const double usual = low + unit * (high - low);
    const double nearest = std::clamp(0.0, low, std::lerp(low, high, 0.999)); ///< to zero
    const double small = std::clamp(2 * unit - 1, low, std::lerp(low, high, 0.999));
    if (kind == Awkward::Special && std::min(-low, high) >= boundlessFrom) {
        static const std::array specials = {qInf(), -qInf(), qQNaN(), -0.0};
        const auto choice = static_cast<size_t>(other * 256);
        return choice < specials.size() ? specials.at(choice) : small;
    }
    switch (kind) {
    case Awkward::Lowest:
        return low + unit * (low < 0 && high > 0 ? -low * 0.999 : (high - low) / 16);
    case Awkward::Highest:
        return std::lerp(low, high, (15 + unit) / 16);
    case Awkward::Tiny:
        return std::lerp(nearest, small, 1e-10);
    case Awkward::AnyMagnitude:
        return std::lerp(nearest, usual, std::pow(1e-10, other));
    default:
        return unit < 0.3 ? low : unit < 0.7 ? nearest : std::lerp(low, high, 1 - 1e-6);
    }
}

void fillRandom(QByteArray &bytes, const PlannedBuffer &buffer)
{
    const QByteArray name =
        buffer.name.toUtf8() + (buffer.seed == 0 ? QByteArray() : ' ' + QByteArray::number(buffer.seed));
    std::seed_seq seed(name.begin(), name.end());
    std::mt19937 engine(seed);
    fillComponents(bytes, buffer.shape, [&]<class T>(T, qint64) {
        // The standard distributions differ between libraries. A float takes 24 bits, so that it never rounds up to 1.
        const double unit = std::is_same_v<T, float> ? static_cast<double>(engine() >> 8) * 0x1p-24
                                                     : static_cast<double>(engine()) * 0x1p-32;
        // Small whole numbers are safe as indices, and their sums seldom overflow.
        constexpr double limit = std::is_same_v<T, qint8> ? 128 : std::is_integral_v<T> ? 256 : 1;
        const auto [low, high] =
            buffer.range.size() == 2 ? std::pair(buffer.range[0], buffer.range[1]) : std::pair(0.0, limit);
        if (buffer.seed < firstAwkwardSeed)
            return fromDouble<T>(low + unit * (high - low));
        // A whole number has no special values.
        const auto kind = static_cast<Awkward>(std::min(buffer.seed % 10, static_cast<int>(Awkward::Special)));
        return fromDouble<T>(awkwardValue(std::is_integral_v<T> && kind == Awkward::Special ? Awkward::Ends : kind, low,
                                          high, unit, static_cast<double>(engine()) * 0x1p-32));
    });
}

} // namespace

QByteArray generateContents(const PlannedBuffer &buffer)
{
    if (buffer.fill == Fill::Element)
        return buffer.element.repeated(buffer.shape.count);
    QByteArray bytes = largeBytes(buffer.shape.bytes());
    bytes.fill('\0');
    if (buffer.fill == Fill::Index)
        fillComponents(bytes, buffer.shape, []<class T>(T, qint64 n) { return fromDouble<T>(static_cast<double>(n)); });
    else if (buffer.fill == Fill::Random)
        fillRandom(bytes, buffer);
    return bytes;
}

QByteArray initialContents(const PlannedBuffer &buffer, const QMap<QString, QByteArray> &data)
{
    return buffer.fill == Fill::Data ? data[buffer.dataKey] : generateContents(buffer);
}

void giveContents(RunRequest &request, PlannedBuffer &buffer, const QByteArray &contents)
{
    buffer.fill = Fill::Data;
    buffer.dataKey = QString::fromLatin1(QCryptographicHash::hash(contents, QCryptographicHash::Sha1).toHex());
    request.data[buffer.dataKey] = contents;
}

} // namespace clwb
