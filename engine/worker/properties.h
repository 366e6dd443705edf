// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"

namespace clwb {

/// Every platform and device, with each property that its version and extensions define and its driver answers.
DeviceList listDevices();

} // namespace clwb
