// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb {

/// The devices of every saved host, all asked at once. A host that fails gives a warning, and the outcome stays ok.
DeviceList listSavedHosts(const WorkerSpec &local, const Control &control);

/// This machine's devices, and those after them. It is ok if either has any.
DeviceList withRemoteDevices(DeviceList local, const DeviceList &remote);

/// For a machine with no device of its own: a note on how to use a saved host. Nothing if none is saved.
QList<Finding> suggestSavedHost();

} // namespace clwb
