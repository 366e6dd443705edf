// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/datatype.h"

#include <functional>

// Expressions are a subset of Python, with 64-bit integers that report an overflow. All of these throw InputError.
namespace clwb {

/// Gives the value of a name, or of a question about a buffer such as "len(a)"; nothing if there is none.
using Scope = std::function<std::optional<Number>(const QString &name)>;

Number evaluate(const QString &expression, const Scope &scope);

/// For many evaluations of one text, which is parsed once.
std::function<Number(const Scope &)> compileExpression(const QString &expression);
/// Also takes a float that is whole, so that "N / 4" is a size.
qint64 evaluateInteger(const QString &expression, const Scope &scope);

/// Splits at the commas outside parentheses and brackets. Empty text has no items.
QStringList splitList(const QString &text);

bool isIdentifier(const QString &text);

} // namespace clwb
