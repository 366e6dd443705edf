// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"

namespace clwb {

/// Carries a value through the core, when only the tool or workload at each end knows its type. Such a type has
/// CLWB_FIELDS and a `payloadName`, which is stored with it.
struct Payload {
    QString type;
    QCborValue value;
    CLWB_FIELDS(type, value)

    Payload() = default;
    template <class T>
        requires requires { T::payloadName; }
    Payload(const T &contents) : type(T::payloadName), value(toCbor(contents))
    {}

    bool isEmpty() const { return type.isEmpty(); }
    template <class T>
    bool holds() const
    {
        return type == QLatin1StringView(T::payloadName);
    }
    /// With all its defaults, if this holds something else.
    template <class T>
    T as() const
    {
        return holds<T>() ? fromCbor<T>(value) : T();
    }
};

} // namespace clwb
