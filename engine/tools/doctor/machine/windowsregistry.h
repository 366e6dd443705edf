// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/doctor/machine/evidence.h"

// The places in the registry and the device tree where Windows' loader looks for drivers.
namespace clwb {

/// The Vendors key, as 64-bit or as 32-bit programs see it.
QList<VendorValue> readVendorsKey(bool for32Bits);
QList<DisplayAdapter> readDisplayAdapters();
/// TdrDelay or TdrLevel, if it is set.
std::optional<int> readWatchdogSetting(const wchar_t *name);

} // namespace clwb
