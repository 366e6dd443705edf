// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/workloadrun.h"

namespace clwb {

/// The host driver of that name, or null.
WorkloadDriver findDriver(const QString &workload);

} // namespace clwb
