// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/exchange/hostprogram.h"

// Each gives all files of a folder that needs nothing of CL Workbench. See writeFolder().
namespace clwb {

/// main.cpp, support.h and CMakeLists.txt
OutputFiles clhppFiles(const HostProgram &program);

/// experiment.py
OutputFiles pyopenclFiles(const HostProgram &program);

} // namespace clwb
