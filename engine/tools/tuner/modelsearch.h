// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/strategy.h"

namespace clwb {

/// Bayesian optimisation: tries the point from which a model of all results so far expects the greatest gain.
std::unique_ptr<Strategy> createModelSearch(const SearchSpace &space, quint64 seed);

} // namespace clwb
