// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/finding.h"

namespace clwb {

/// Such as "CL_INVALID_VALUE" for -30; the number itself if it has no name.
QString errorName(int code);

/// Gives an `opencl-error` of the worker the id of the fault that its code points to, where there is one.
Finding classifyError(Finding finding);

} // namespace clwb
