// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace clwb {

/// The items of a list as T1 files write them: [1, 2], range(…), list(…), [2**i for i in … if …], and sums of these.
/// Nothing is run but our own evaluator. Throws InputError.
QStringList evaluatePythonList(const QString &text);

} // namespace clwb
