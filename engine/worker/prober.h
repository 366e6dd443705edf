// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/probe.h"
#include "engine/worker/runtime/opendevice.h"

#include <functional>

namespace clwb {

/// Walks the chain for one driver, or for the loader if `driver` is empty. `report` gets the probe before each step
/// that may not return.
Probe probeOpenCl(const QString &driver, Probe::Depth depth, const std::function<void(const Probe &)> &report);

/// Builds and runs a small kernel on the device of `trial`. `report` is called whenever that has reached another link.
/// It makes a context if it is given none.
void tryDevice(DeviceTrial &trial, const std::function<void()> &report, cl::Context context = {});

} // namespace clwb
