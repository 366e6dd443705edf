// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"

namespace clwb {

/// What a whole card has used while its power was sampled.
struct Energy {
    double joules = 0;
    double seconds = 0;

    double watts() const { return joules / seconds; }
    QString text() const;
};

/// Nothing if the driver does not tell, or the run was too short.
std::optional<Energy> energyOf(const QList<LoadSample> &samples);

} // namespace clwb
