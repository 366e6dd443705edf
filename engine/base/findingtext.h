// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"

namespace clwb {

struct FindingText {
    QString message; ///< what was seen
    QString fix;     ///< what to do; may be empty, as may the rest
    QString meaning;
    QString command; ///< for the user to copy into a terminal; the product never runs it
};

/// In the user's language. The result is plain text.
FindingText describe(const Finding &finding);

/// Whether its cause is proven or only likely, and what came of trying its fix. Empty where it does not say.
QString describeCertainty(const Finding &finding);

/// Such as "build failed".
QString describe(Status status);
QString describe(Severity severity);

} // namespace clwb
