// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/datatype.h"

// Python's arithmetic on 64-bit integers and doubles. All of these throw InputError where Python would raise, and
// where an integer would overflow.
namespace clwb {

bool isTrue(Number number);
Number applySign(const QString &sign, Number operand);
Number applyOperator(const QString &sign, Number left, Number right);
bool compare(const QString &sign, Number left, Number right);
Number applyFunction(const QString &name, const QList<Number> &arguments);
std::optional<Number> namedConstant(const QString &name);

/// Throws InputError on overflow.
qint64 checkedProduct(qint64 left, qint64 right);

} // namespace clwb
