// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"

#include <QFloat16>

#include <cstring>
#include <variant>

namespace clwb {

enum class Scalar { Char, UChar, Short, UShort, Int, UInt, Long, ULong, Half, Float, Double };
constexpr int scalarCount = 11;

/// Calls `visitor` with a zero of the C++ type that holds `scalar`.
template <class Visitor>
auto visitScalar(Scalar scalar, Visitor visitor)
{
    // NOLINTBEGIN(bugprone-branch-clone): the branches differ in type
    switch (scalar) {
    case Scalar::Char:
        return visitor(qint8{});
    case Scalar::Short:
        return visitor(qint16{});
    case Scalar::UShort:
        return visitor(quint16{});
    case Scalar::Int:
        return visitor(qint32{});
    case Scalar::UInt:
        return visitor(quint32{});
    case Scalar::Long:
        return visitor(qint64{});
    case Scalar::ULong:
        return visitor(quint64{});
    case Scalar::Half:
        return visitor(qfloat16{0.0F});
    case Scalar::Float:
        return visitor(float{});
    case Scalar::Double:
        return visitor(double{});
    default:
        return visitor(quint8{});
    }
    // NOLINTEND(bugprone-branch-clone)
}

template <class T>
T loadUnaligned(const char *bytes)
{
    T value;
    std::memcpy(static_cast<void *>(&value), bytes, sizeof value);
    return value;
}

/// Holds any scalar exactly. The unsigned kind is used only above the signed range.
using Number = std::variant<qint64, quint64, double>;

QString scalarName(Scalar scalar);
int scalarSize(Scalar scalar);
bool isFloating(Scalar scalar);
double toDouble(Number number);
Number readScalar(Scalar scalar, const char *bytes);
/// False, with nothing written, if an integer type cannot hold the number exactly.
[[nodiscard]] bool writeScalar(Scalar scalar, Number number, char *bytes);
/// The shortest text that reads back as the same value, in every locale.
QString scalarText(Scalar scalar, const char *bytes);
QString numberText(Number number);

/// One number inside an element: "x" of a vector, "position.x" or "weights[2]" of a struct, "" of a scalar.
struct Component {
    QString name;
    Scalar scalar = Scalar::UChar;
    qint64 offset = 0;
    CLWB_FIELDS(name, scalar, offset)

    bool operator==(const Component &) const = default;
};

/// The layout of a kernel argument or of a buffer's elements, flattened into numbers.
struct DataType {
    static constexpr int maxComponents = 4096;

    QString name;
    qint64 size = 0; ///< 0 if not even the size could be measured
    QList<Component> components;
    bool opaque = false; ///< the fields are unknown, and the components are its bytes
    CLWB_FIELDS(name, size, components, opaque)

    static DataType vector(Scalar scalar, int lanes = 1);
    /// "float", "uint4", "unsigned char" and the like.
    static std::optional<DataType> builtIn(const QString &name);
    static DataType rawBytes(const QString &name, qint64 size);

    /// Whether every component lies inside the element. Replies of a worker are checked with this.
    bool isValid() const;
    /// The one scalar type of all components, if they share one.
    std::optional<Scalar> uniformScalar() const;
};

} // namespace clwb
