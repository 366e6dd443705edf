// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runplan.h"

namespace clwb {

/// Nothing if `actual` is within the tolerance of `expected`; else a `wrong-result` finding with the first mismatch
/// and the number of elements that differ. Padding is not compared, and NaN matches only NaN.
std::optional<Finding> compareContents(const QString &buffer, const DataType &type, QByteArrayView actual,
                                       QByteArrayView expected, const Tolerance &tolerance);

} // namespace clwb
