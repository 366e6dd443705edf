// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/sources.h"
#include "engine/tools/accesses/accesses.h"

namespace clwb::inside {

/// Reads what plugin/accessplugin.cpp wrote during a run of `sample`, and gives its sources and launches. Check the
/// result with isSound().
AccessRecording readPluginLog(const QByteArray &log, const Sample &sample, const BuildResult &build,
                              const Sources &sources);

} // namespace clwb::inside
