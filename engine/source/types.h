// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/datatype.h"

#include <QHash>

#include <deque>

namespace clwb {

enum class AddressSpace { Private, Global, Constant, Local, Generic };

struct Type;

struct Field {
    QString name; ///< empty for a struct or union without one
    const Type *type = nullptr;
    qint64 offset = 0;
};

/// A struct or a union.
struct Record {
    QList<Field> fields;
    qint64 size = 0;
    qint64 alignment = 1;
    bool isUnion = false;
};

/// A type of OpenCL C, with its typedefs resolved.
struct Type {
    enum class Kind { Other, Void, Number, Pointer, Array, Record, Image, Sampler };

    Kind kind = Kind::Other;
    AddressSpace space = AddressSpace::Private; ///< where an object of this type lies; for an array, its elements
    bool isConst = false;
    Scalar scalar = Scalar::Int; ///< of a number; a pointer has the integer of its size
    int lanes = 1;
    const Type *element = nullptr; ///< of a pointer or an array
    qint64 length = 0;             ///< of an array; 0 if it is not given
    const Record *record = nullptr;
    qint64 givenAlignment = 0; ///< by an attribute of a typedef
    bool isLayered = false;    ///< an array of images
    QString name;              ///< of an image, a sampler or the like
    bool isReadOnly = false;   ///< these two of an image
    bool isWriteOnly = false;

    bool is(Kind other) const { return kind == other; }
    bool isAggregate() const { return is(Kind::Array) || is(Kind::Record); }
    bool isVector() const { return is(Kind::Number) && lanes > 1; }
    bool isInteger() const { return is(Kind::Number) && lanes == 1 && !isFloating(scalar); }
    /// Pointers, images and samplers.
    bool refersToObject() const { return is(Kind::Pointer) || is(Kind::Image) || is(Kind::Sampler); }

    qint64 size() const;
    qint64 alignment() const;
    /// The largest size that divides the place and the size of every scalar in it.
    qint64 smallestPart() const;
    /// All the way down, for an array of arrays.
    const Type &innermost() const { return is(Kind::Array) ? element->innermost() : *this; }

    /// Flattened into numbers. A union, and a struct with too many of them, come as their bytes.
    DataType layout(const QString &name) const;
};

/// Makes types from the way that Clang spells them.
class TypeTable
{
public:
    /// What a scope has declared.
    struct Names {
        QHash<QString, const Type *> typedefs;
        QHash<QString, Record *> records; ///< by tag, or as "LINE:COLUMN" if there is none
    };

    explicit TypeTable(int addressBits) : m_address(addressBits == 32 ? Scalar::UInt : Scalar::ULong) {}
    Q_DISABLE_COPY_MOVE(TypeTable)

    const Type *spelled(const QString &spelling);
    const Type *add(const Type &type) { return &m_types.emplace_back(type); }
    Record *addRecord() { return &m_records.emplace_back(); }

    const Names &names() const { return m_names; }
    Names &changeNames();

private:
    Type baseOf(const QStringList &words);
    Type declared(Type type, QStringList declarator);

    Scalar m_address;
    Names m_names;
    QHash<QString, const Type *> m_spelled;
    std::deque<Type> m_types;
    std::deque<Record> m_records;
};

} // namespace clwb
