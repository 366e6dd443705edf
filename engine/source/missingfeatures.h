// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"
#include "engine/model/device.h"

namespace clwb {

/// What is known of a build besides its log. Any of it may be empty.
struct BuildSetting {
    QString options;
    Device device;
    QList<Device> otherDevices;
    QString folder; ///< where relative include folders start
};

/// If the error is about an optional part of OpenCL C: that the device lacks it, or that it must be switched on.
std::optional<Finding> findMissingFeature(const Diagnostic &error, const BuildSetting &setting);

} // namespace clwb
