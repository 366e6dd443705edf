// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QCborMap>

namespace clwb {

/// The settings with which running a workload's experiment checks its kernels against the reference and times them.
/// Throws InputError if there is no such workload.
QCborMap checkSettings(const QString &workload);

} // namespace clwb
