// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

namespace clwb {

/// Of a thread that asks for no particular size.
qint64 threadStackBytes();

} // namespace clwb
