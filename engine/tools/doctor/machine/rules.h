// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/doctor/machine/evidence.h"

namespace clwb {

/// Every fault that the evidence shows, the gravest first. Pure.
QList<Finding> diagnose(const Evidence &evidence);

/// The changes of variables that those findings recommend, for the caller to try and add to the evidence. Pure.
QList<Remedy> remediesToTry(const Evidence &evidence);

} // namespace clwb
