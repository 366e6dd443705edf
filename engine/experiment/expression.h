// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/datatype.h"

#include <functional>

// Expressions are a subset of Python, with 64-bit integers that report an overflow. All of these throw InputError.
namespace clwb {

/// Gives the value of a name, or of a question about a buffer such as "len(a)"; nothing if there is none.
using Scope = std::function<std::optional<Number>(const QString &name)>;

Number evaluate(const QString &expression, const Scope &scope);

/// A number, or a word such as 'float'. Words can only be compared for equality.
using Value = std::variant<Number, QString>;
using ValueScope = std::function<std::optional<Value>(const QString &name)>;
/// For many evaluations of one text, which is parsed once.
std::function<Value(const ValueScope &)> compileExpression(const QString &expression);
Number numberOf(const Value &value);
/// The items of [1, 2], range(…), list(…), [2**i for i in … if …], or a sum of these.
QStringList evaluateList(const QString &expression);

/// Also takes a float that is whole, so that "N / 4" is a size.
qint64 evaluateInteger(const QString &expression, const Scope &scope);

/// Splits at the commas outside parentheses and brackets. Empty text has no items.
QStringList splitList(const QString &text);

bool isIdentifier(const QString &text);

} // namespace clwb
