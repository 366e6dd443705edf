// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace clwb {

/// Fills the table that all OpenCL calls go through: from the system's loader, or from the one driver library named.
/// Throws a Failure if that cannot be opened. Only the first success has an effect.
void loadOpenCl(const QString &driver = {});

} // namespace clwb
