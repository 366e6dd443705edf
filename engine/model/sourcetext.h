// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace clwb {

/// OpenCL C with spaces in place of its comments. Lines and columns stay as they were.
QString withoutComments(const QString &source);

} // namespace clwb
