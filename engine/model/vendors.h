// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace clwb {

/// Its CL_DEVICE_VENDOR_ID.
constexpr quint32 nvidiaVendor = 0x10de;
/// Tells NVIDIA's own driver, whose compiler takes its assembly language, from others for the same cards.
constexpr QLatin1StringView nvidiaQueries("cl_nv_device_attribute_query");

} // namespace clwb
