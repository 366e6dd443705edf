// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

namespace clwb {

/// Its CL_DEVICE_VENDOR_ID.
constexpr quint32 nvidiaVendor = 0x10de;

} // namespace clwb
