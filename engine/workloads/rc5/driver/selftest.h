// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/workloads/rc5/driver/core.h"

namespace clwb::rc5 {

/// Has the core find known keys: in every pipe and lane, in several groups, behind a carry into each byte, and beside
/// a chance hit. Throws a WrongAnswer that names the first key that it gets wrong.
void selfTest(Core &core);

} // namespace clwb::rc5
