// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/load/loadsource.h"
#include "engine/worker/runtime/opendevice.h"

namespace clwb {

/// From whichever extensions the device has for that.
GpuAddress gpuAddressOf(const cl::Device &device);

} // namespace clwb
