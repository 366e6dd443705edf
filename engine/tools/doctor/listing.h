// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb {

/// The devices that the loader lists. If a driver takes the loader down, those of the other drivers, each to be reached
/// alone, with a warning that names the culprit.
DeviceList listDevices(Session &session, const Control &control = {});

} // namespace clwb
