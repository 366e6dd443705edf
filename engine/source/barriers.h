// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

namespace clwb {

/// Warns of barriers that only some work-items reach, and of local memory that is shared without one. No driver reports
/// either. It reads the kernels' own text, so it sees nothing behind a macro or a call, and can only suspect.
QList<Finding> checkBarriers(const BuildResult &build);

} // namespace clwb
