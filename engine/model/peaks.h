// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/cbor.h"

namespace clwb {

/// The most that a device has been measured to do. Advice and the roofline hold runs against these.
struct DevicePeaks {
    double bytesPerSecond = 0;      ///< of global memory
    double operationsPerSecond = 0; ///< on floats, at the best vector width
    double launchNs = 0;            ///< from queued to started
    CLWB_FIELDS(bytesPerSecond, operationsPerSecond, launchNs)
};

} // namespace clwb
