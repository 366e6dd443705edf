// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/types.h"

#include <QRegularExpression>

#include <numeric>

namespace clwb {

namespace {

/// False if the word is no qualifier.
bool qualify(Type &type, const QString &word)
{
    static const QHash<QString, AddressSpace> spaces = {{"__private", AddressSpace::Private},
                                                        {"__global", AddressSpace::Global},
                                                        {"__constant", AddressSpace::Constant},
                                                        {"__local", AddressSpace::Local},
                                                        {"__generic", AddressSpace::Generic}};
    static const QStringList others = {"const",        "volatile",     "restrict", "__restrict", "__read_only",
                                       "__write_only", "__read_write", "signed",   "_Atomic"};
    type.space = spaces.value(word, type.space);
    type.isConst = type.isConst || word == "const";
    return spaces.contains(word) || others.contains(word);
}

QString joinedPath(const QString &outer, const QString &inner)
{
    return outer.isEmpty() || inner.isEmpty() || inner.startsWith(u'[') ? outer + inner : outer + u'.' + inner;
}

void flatten(const Type &type, const QString &path, qint64 offset, QList<Component> &components)
{
    if (type.is(Type::Kind::Array)) {
        for (qint64 index = 0; index < type.length && components.size() <= DataType::maxComponents; ++index)
            flatten(*type.element, path + QString("[%1]").arg(index), offset + index * type.element->size(),
                    components);
    } else if (type.is(Type::Kind::Record) && !type.record->isUnion) {
        for (const Field &field : type.record->fields)
            flatten(*field.type, joinedPath(path, field.name), offset + field.offset, components);
    } else {
        const DataType leaf = type.is(Type::Kind::Number) ? DataType::vector(type.scalar, type.lanes)
                                                          : DataType::rawBytes({}, type.size());
        for (const Component &lane : leaf.components)
            components.append({joinedPath(path, lane.name), lane.scalar, offset + lane.offset});
    }
}

} // namespace

qint64 Type::size() const
{
    if (is(Kind::Array))
        return length * element->size();
    if (is(Kind::Record))
        return record->size;
    return is(Kind::Number) || is(Kind::Pointer) ? scalarSize(scalar) * (lanes == 3 ? 4 : lanes) : 1;
}

qint64 Type::alignment() const
{
    if (givenAlignment > 0)
        return givenAlignment;
    return is(Kind::Array) ? element->alignment() : is(Kind::Record) ? record->alignment : size();
}

qint64 Type::smallestPart() const
{
    if (is(Kind::Array))
        return element->smallestPart();
    if (!is(Kind::Record))
        return is(Kind::Number) ? scalarSize(scalar) : size();
    qint64 part = std::gcd<qint64>(record->size, 8);
    for (const Field &field : record->fields)
        part = std::gcd(part, std::gcd(field.offset, field.type->smallestPart()));
    return part;
}

DataType Type::layout(const QString &name) const
{
    DataType type{name, size()};
    flatten(*this, {}, 0, type.components);
    const bool known = type.isValid() && !type.components[0].name.startsWith(u'[');
    return known && type.components.size() <= DataType::maxComponents ? type : DataType::rawBytes(name, size());
}

TypeTable::Names &TypeTable::changeNames()
{
    m_spelled.clear();
    return m_names;
}

const Type *TypeTable::spelled(const QString &spelling)
{
    if (const Type *known = m_spelled.value(spelling))
        return known;
    // Each of these becomes a single word, so that only a declarator's brackets are left.
    static const QRegularExpression unnamed(
        R"((\w+::)*\((?:unnamed|anonymous)[^()]*:(\d+:\d+)\)(?!::)|(\w+|\([^()]*\))::)");
    static const QRegularExpression vector(R"(__attribute__\(\(ext_vector_type\((\d+)\)\)\))");
    static const QRegularExpression atomic(R"(_Atomic\(([\w ]+)\))");
    static const QRegularExpression token(R"([\w:#]+|[*()\[\]^])", QRegularExpression::UseUnicodePropertiesOption);
    QString text = spelling;
    int lanes = 0;
    if (text.contains(u'(')) {
        lanes = vector.match(text).captured(1).toInt();
        text.replace(unnamed, "\\2").remove(vector).replace(atomic, "\\1");
    }
    QStringList words;
    for (const QRegularExpressionMatch &match : token.globalMatch(text))
        words.append(match.captured());
    const qsizetype baseWords =
        std::ranges::find_if(words, [](const QString &word) { return QString("*([").contains(word); }) - words.begin();
    Type base = baseOf(words.first(baseWords));
    base.lanes = lanes > 0 ? lanes : base.lanes;
    return m_spelled[spelling] = add(declared(base, words.sliced(baseWords)));
}

Type TypeTable::baseOf(const QStringList &words)
{
    Type type;
    QStringList rest = words;
    rest.removeIf([&](const QString &word) { return qualify(type, word); });
    const QString name = rest.join(u' ').replace("long long", "long");
    if (const Type *named = m_names.typedefs.value(name)) {
        type = *named;
    } else if (const std::optional<DataType> number = DataType::builtIn(name)) {
        type = {.kind = Type::Kind::Number,
                .scalar = number->components[0].scalar,
                .lanes = static_cast<int>(number->components.size())};
    } else if (name == "event_t") { // which instrumented code replaces by an integer
        type = {.kind = Type::Kind::Number, .scalar = Scalar::UInt};
    } else if (name == "bool" || name == "_Bool" || name.startsWith("enum ")) {
        type = {.kind = Type::Kind::Number, .scalar = name.startsWith("enum") ? Scalar::Int : Scalar::UChar};
    } else if (const Record *record = m_names.records.value(rest.value(rest.size() - 1))) {
        type = {.kind = Type::Kind::Record, .record = record};
    } else {
        type.kind = name == "void"             ? Type::Kind::Void
                    : name == "sampler_t"      ? Type::Kind::Sampler
                    : name.startsWith("image") ? Type::Kind::Image
                                               : Type::Kind::Other;
        type.name = name;
        type.isReadOnly = words.contains("__read_only");
        type.isWriteOnly = words.contains("__write_only");
        type.isLayered = type.is(Type::Kind::Image) && name.contains("_array");
    }
    for (const QString &word : words)
        qualify(type, word);
    // The qualifiers of an array belong to its elements.
    if (type.is(Type::Kind::Array)) {
        Type element = *type.element;
        element.space = type.space;
        type.element = add(element);
    }
    return type;
}

Type TypeTable::declared(Type type, QStringList declarator)
{
    while (declarator.value(0) == "*") {
        type = {.kind = Type::Kind::Pointer, .scalar = m_address, .element = add(type)};
        do
            declarator.removeFirst();
        while (qualify(type, declarator.value(0)));
    }
    while (declarator.endsWith("]")) {
        const qsizetype open = declarator.lastIndexOf("[");
        type = {.kind = Type::Kind::Array,
                .space = type.space,
                .isConst = type.isConst,
                .element = add(type),
                .length = declarator.value(open + 1).toLongLong()};
        declarator.resize(std::max<qsizetype>(open, 0));
    }
    if (declarator.isEmpty())
        return type;
    // What is left is the "(*)" of a pointer to an array, or else a function's parameters.
    const bool isNested = declarator.value(1) == "*" && declarator.count("(") == 1 && declarator.endsWith(")");
    return isNested ? declared(type, declarator.sliced(1, declarator.size() - 2)) : Type();
}

} // namespace clwb
