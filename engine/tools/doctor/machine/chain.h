// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/doctor/machine/evidence.h"

namespace clwb {

/// The chain to one device, or as far as it gets towards one.
struct Chain {
    QString driver; ///< empty where there is none to name
    QString device;
    std::optional<Link> broken; ///< the links before it hold, and those after it were not reached
    bool harmless = false;      ///< it ends early, as a driver does that has no hardware here
};

/// One for each device, and one for each driver that offers none. Pure.
QList<Chain> chainsOf(const Evidence &evidence, const QList<Finding> &findings);

/// In the user's language.
QString describe(Link link);
/// Never translated.
QString linkName(Link link);
/// The device, or else the driver.
QString titleOf(const Chain &chain);

} // namespace clwb
