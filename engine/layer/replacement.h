// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/launch.h"

// The folder of replacements has one for each kernel, by its name. That holds:
//
//   source.cl     the program
//   options.txt   its build options
//   launch.txt    four lines of numbers: a global size of the original; the global size and the local size that go
//                 with it now; and pairs of an argument's index and its bytes of local memory. With the first line
//                 empty, the sizes stay as they are.
namespace clwb::layer {

/// Launches the kernel's replacement, with the same arguments. Nothing if it has none, or if that cannot serve for this
/// launch, which the journal then says.
std::optional<cl_int> launchReplacement(const KnownLaunch &launch, cl_event *event);

} // namespace clwb::layer
