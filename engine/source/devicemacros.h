// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

#include <functional>

namespace clwb {

/// For each name, what the device's compiler defines it as, if at all.
using DeviceMacros = QMap<QString, std::optional<QString>>;

/// Asks the device about the compiler's macros that `program` mentions, such as cl_khr_fp64 or __NV_CL_C_VERSION.
/// `build` builds on the device. Most programs mention none, and nothing is built for them.
DeviceMacros askDeviceMacros(const ProgramSource &program,
                             const std::function<BuildResult(const ProgramSource &)> &build);

} // namespace clwb
