// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace clwb {

/// OpenCL C with spaces in place of its comments. Lines and columns stay as they were.
QString withoutComments(const QString &source);

/// Likewise, and without string contents and preprocessor lines.
QString codeOnly(const QString &source);

/// Where the definition of `function` begins in `code`, or -1.
qsizetype findDefinition(const QString &code, const QString &function);

/// The text between the braces of that definition, or nothing.
QString functionBody(const QString &code, const QString &function);

} // namespace clwb
