// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/source/types.h"

// Instrumented code gives each value a mask of its parts that are uninitialised: a bit for a scalar, one for each lane
// of a vector, and one for each Type::smallestPart() of a struct or an array. These functions write expressions for
// such masks. An empty one is known to be 0.

namespace clwb::unset {

/// A value with more parts than a mask has bits counts as initialised once it has been copied whole.
bool fits(const Type &type);
/// The parts that are not padding.
quint64 partsOf(const Type &type);
/// Likewise, but of a union only those that all its members have.
quint64 neededPartsOf(const Type &type);
QString literal(quint64 mask);

QString either(const QString &one, const QString &other);
/// Lane by lane between numbers with as many lanes. Otherwise any part affects all.
QString converted(const QString &mask, const Type &from, const Type &to);

/// From a vector's mask to that of some of its lanes, and back. Each lane is an expression.
QString gathered(const QString &mask, const QStringList &lanes);
QString scattered(const QString &mask, const QStringList &lanes);

/// From the mask of `whole` to that of the member at `offset`, and back.
QString extracted(const QString &mask, const Type &whole, qint64 offset, const Type &member);
QString inserted(const QString &mask, const Type &whole, qint64 offset, const Type &member);

/// The lanes in which the vector `condition` is true.
QString trueLanes(const QString &condition, int lanes);

} // namespace clwb::unset
