// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"

namespace clwb {

/// The devices that `wanted` means, the most promising first. It is an id ("0:1"), a type ("gpu") or part of a
/// device's or platform's name; empty means all. Only an id or a name finds a simulator. They are this machine's,
/// unless "@HOST" follows.
QList<Device> candidatesFor(const QString &wanted, const QList<Device> &devices);

} // namespace clwb
