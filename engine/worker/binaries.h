// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/compiledprogram.h"
#include "engine/worker/programs.h"

namespace clwb {

/// Builds `source` afresh, takes its binary, and loads that again. Throws a Failure if it does not build.
CompiledProgram compileAndReload(OpenDevice &device, ProgramSource source);

} // namespace clwb
