// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/build.h"

namespace clwb {

/// What a failed build comes down to: a finding for each well-known mistake among its diagnostics, or else one that
/// quotes its first error. `errorCode` is what clBuildProgram returned.
QList<Finding> explainFailedBuild(const BuildResult &build, int errorCode);

} // namespace clwb
