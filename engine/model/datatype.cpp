// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/datatype.h"

#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace clwb {
namespace {

const QStringList &scalarNames()
{
    static const QStringList names = {"char", "uchar", "short", "ushort", "int",   "uint",
                                      "long", "ulong", "half",  "float",  "double"};
    return names;
}

template <class T>
QString shortestText(T value)
{
    std::array<char, 64> text{};
    const char *end = std::to_chars(text.data(), text.data() + text.size(), value).ptr;
    return QString::fromLatin1(text.data(), end - text.data());
}

template <class T, class Source>
std::optional<T> exactly(Source value)
{
    if constexpr (std::is_integral_v<Source>) {
        return std::in_range<T>(value) ? std::optional(static_cast<T>(value)) : std::nullopt;
    } else {
        const bool fits = value == std::trunc(value) && value >= static_cast<double>(std::numeric_limits<T>::min()) &&
                          value < std::ldexp(1.0, std::numeric_limits<T>::digits);
        return fits ? std::optional(static_cast<T>(value)) : std::nullopt;
    }
}

} // namespace

QString scalarName(Scalar scalar)
{
    return scalarNames().value(static_cast<int>(scalar));
}

int scalarSize(Scalar scalar)
{
    return visitScalar(scalar, [](auto zero) { return static_cast<int>(sizeof zero); });
}

bool isFloating(Scalar scalar)
{
    return scalar == Scalar::Half || scalar == Scalar::Float || scalar == Scalar::Double;
}

double toDouble(Number number)
{
    return std::visit([](auto value) { return static_cast<double>(value); }, number);
}

Number readScalar(Scalar scalar, const char *bytes)
{
    return visitScalar(scalar, [&]<class T>(T) -> Number {
        const T value = loadUnaligned<T>(bytes);
        if constexpr (std::is_integral_v<T>)
            return std::in_range<qint64>(value) ? Number(static_cast<qint64>(value)) : static_cast<quint64>(value);
        else
            return static_cast<double>(value);
    });
}

bool writeScalar(Scalar scalar, Number number, char *bytes)
{
    return visitScalar(scalar, [&]<class T>(T) {
        std::optional<T> value;
        if constexpr (std::is_integral_v<T>)
            value = std::visit([](auto source) { return exactly<T>(source); }, number);
        else if constexpr (std::is_same_v<T, double>)
            value = toDouble(number);
        else if (const T rounded(static_cast<float>(toDouble(number)));
                 std::isinf(static_cast<float>(rounded)) == std::isinf(toDouble(number)))
            value = rounded;
        if (value)
            std::memcpy(bytes, &*value, sizeof(T));
        return value.has_value();
    });
}

QString scalarText(Scalar scalar, const char *bytes)
{
    const Number number = readScalar(scalar, bytes);
    const bool single = scalar == Scalar::Float || scalar == Scalar::Half;
    return single ? shortestText(static_cast<float>(toDouble(number))) : numberText(number);
}

QString numberText(Number number)
{
    return std::visit([](auto value) { return shortestText(value); }, number);
}

DataType DataType::vector(Scalar scalar, int lanes)
{
    const qint64 laneSize = scalarSize(scalar);
    // Three lanes take the room of four.
    DataType type{scalarName(scalar), laneSize * (lanes == 3 ? 4 : lanes)};
    if (lanes > 1)
        type.name += QString::number(lanes);
    for (int lane = 0; lane < lanes; ++lane) {
        QString laneName;
        if (lanes > 4)
            laneName = u's' + QString::number(lane, 16);
        else if (lanes > 1)
            laneName = QString("xyzw").at(lane);
        type.components.append({laneName, scalar, lane * laneSize});
    }
    return type;
}

std::optional<DataType> DataType::builtIn(const QString &name)
{
    static const QRegularExpression pattern("^(unsigned )?([a-z]+)(2|3|4|8|16)?$");
    const QRegularExpressionMatch match = pattern.match(name);
    const qsizetype index = scalarNames().indexOf((match.capturedLength(1) > 0 ? "u" : QString()) + match.captured(2));
    if (index < 0)
        return std::nullopt;
    return vector(static_cast<Scalar>(index), std::max(1, match.captured(3).toInt()));
}

DataType DataType::rawBytes(const QString &name, qint64 size)
{
    DataType type{name, size, {}, true};
    for (qint64 offset = 0; offset < std::min<qint64>(size, maxComponents); ++offset)
        type.components.append({QString("[%1]").arg(offset), Scalar::UChar, offset});
    return type;
}

bool DataType::isValid() const
{
    constexpr qint64 maxSize = qint64{1} << 30;
    return size > 0 && size <= maxSize && !components.isEmpty() &&
           std::ranges::all_of(components, [&](const Component &component) {
               return component.offset >= 0 && component.offset <= size - scalarSize(component.scalar);
           });
}

std::optional<Scalar> DataType::uniformScalar() const
{
    const auto sameAsFirst = [&](const Component &component) { return component.scalar == components[0].scalar; };
    if (components.isEmpty() || !std::ranges::all_of(components, sameAsFirst))
        return std::nullopt;
    return components[0].scalar;
}

} // namespace clwb
