// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/finding.h"
#include "engine/model/runplan.h"

#include <functional>

namespace clwb {

/// Nothing if `actual` is within the tolerance of `expected`; else a `wrong-result` finding with the first mismatch,
/// the largest error and the number of elements that differ. Padding is not compared, and NaN matches only NaN.
std::optional<Finding> compareContents(const QString &buffer, const DataType &type, QByteArrayView actual,
                                       QByteArrayView expected, const Tolerance &tolerance);

/// A sum that cancels to almost zero keeps the rounding error of its terms, so the default tolerance follows this size
/// and not only the value's own. It is the largest magnitude of the component, but at most 16 times the lower quartile
/// of those that are not zero, so that a few huge values do not excuse all the others.
double typicalSize(const DataType &type, const Component &component, QByteArrayView contents);

/// Whether there are several elements, and all are the same.
bool isUniform(const DataType &type, QByteArrayView contents);

/// Whether the buffer begins with several elements that are all the same. `data` is that of its request.
bool startsConstant(const PlannedBuffer &buffer, const QMap<QString, QByteArray> &data);

/// A `comparison-weak` finding if agreeing with `expected` (contents by buffer) says nothing about the kernels.
std::optional<Finding> findWeakness(const RunRequest &request, const QMap<QString, QByteArray> &expected,
                                    const Tolerance &tolerance);

/// Read-only floats that are all the same get varied values of a like size. Integers stay, as they may be indices.
/// Returns their names.
QStringList varyConstantInputs(RunRequest &request);

} // namespace clwb
