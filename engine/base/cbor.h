// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>
#include <QList>
#include <QMap>

#include <cmath>
#include <optional>
#include <tuple>
#include <type_traits>

/// Lists the members that travel and are stored. Their names are the keys, so renaming one changes the format.
#define CLWB_FIELDS(...)                                                                                               \
    auto fields()                                                                                                      \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto fields() const                                                                                                \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    static constexpr const char *fieldNames = #__VA_ARGS__;

namespace clwb {

namespace detail {

template <class T>
constexpr bool isList = false;
template <class T>
constexpr bool isList<QList<T>> = true;
template <class T>
constexpr bool isMap = false;
template <class T>
constexpr bool isMap<QMap<QString, T>> = true;
template <class T>
constexpr bool isOptional = false;
template <class T>
constexpr bool isOptional<std::optional<T>> = true;

template <class T>
const QStringList &keysOf()
{
    static const QStringList keys = QString::fromLatin1(T::fieldNames).remove(u' ').split(u',');
    return keys;
}

} // namespace detail

template <class T>
QCborValue toCbor(const T &value)
{
    if constexpr (requires { T::fieldNames; }) {
        QCborMap map;
        auto key = detail::keysOf<T>().begin();
        std::apply([&](const auto &...field) { (map.insert(*key++, toCbor(field)), ...); }, value.fields());
        return map;
    } else if constexpr (detail::isList<T>) {
        QCborArray array;
        for (const auto &item : value)
            array.append(toCbor(item));
        return array;
    } else if constexpr (detail::isMap<T>) {
        QCborMap map;
        for (auto entry = value.begin(); entry != value.end(); ++entry)
            map.insert(entry.key(), toCbor(entry.value()));
        return map;
    } else if constexpr (detail::isOptional<T>) {
        return value ? toCbor(*value) : QCborValue(nullptr);
    } else if constexpr (std::is_enum_v<T> || (std::is_integral_v<T> && !std::is_same_v<T, bool>)) {
        return static_cast<qint64>(value);
    } else {
        return value;
    }
}

/// Undefined if the bytes are damaged: what Qt has read of them until then is not safe to use.
inline QCborValue parseCbor(const QByteArray &bytes)
{
    QCborParserError error{};
    const QCborValue value = QCborValue::fromCbor(bytes, &error);
    return error.error == QCborError::NoError ? value : QCborValue();
}

/// 0 for a number that no 64-bit integer holds, which toInteger() would convert unchecked.
inline qint64 integerOf(const QCborValue &cbor)
{
    return !cbor.isDouble() || std::abs(cbor.toDouble()) < 0x1p63 ? cbor.toInteger() : 0;
}

/// Never fails: what is missing or of another type keeps its default. Callers check ranges before they index.
template <class T>
void readCbor(const QCborValue &cbor, T &value)
{
    if (cbor.isUndefined() || cbor.isNull())
        return;
    if constexpr (requires { T::fieldNames; }) {
        const QCborMap map = cbor.toMap();
        auto key = detail::keysOf<T>().begin();
        std::apply([&](auto &...field) { (readCbor(map.value(*key++), field), ...); }, value.fields());
    } else if constexpr (detail::isList<T>) {
        const QCborArray array = cbor.toArray();
        value.clear();
        for (const auto &item : array)
            readCbor(item, value.emplace_back());
    } else if constexpr (detail::isMap<T>) {
        const QCborMap map = cbor.toMap();
        for (auto entry = map.begin(); entry != map.end(); ++entry)
            readCbor(entry.value(), value[entry.key().toString()]);
    } else if constexpr (detail::isOptional<T>) {
        readCbor(cbor, value.emplace());
    } else if constexpr (std::is_same_v<T, bool>) {
        value = cbor.toBool();
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
        value = static_cast<T>(integerOf(cbor));
    } else if constexpr (std::is_floating_point_v<T>) {
        value = static_cast<T>(cbor.toDouble());
    } else if constexpr (std::is_same_v<T, QString>) {
        value = cbor.toString();
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        value = cbor.toByteArray();
    } else if constexpr (std::is_same_v<T, QCborMap>) {
        value = cbor.toMap();
    } else {
        value = cbor;
    }
}

template <class T>
T fromCbor(const QCborValue &cbor)
{
    T value{};
    readCbor(cbor, value);
    return value;
}

/// Beside a type that many files send or read. One source file then has CLWB_SERIALISERS for it.
#define CLWB_SERIALISED_ONCE(T)                                                                                        \
    extern template QCborValue toCbor(const T &);                                                                      \
    extern template void readCbor(const QCborValue &, std::add_lvalue_reference_t<T>);
#define CLWB_SERIALISERS(T)                                                                                            \
    template QCborValue toCbor(const T &);                                                                             \
    template void readCbor(const QCborValue &, std::add_lvalue_reference_t<T>);

} // namespace clwb
