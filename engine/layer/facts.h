// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/state.h"

// Writes down what the arguments of calls do not say, by asking the driver.
namespace clwb::layer {

/// The executable, its loader and its platforms.
void describeProcess();
/// Once for each device.
void describeDevice(cl_device_id device);
void describeMemory(cl_mem memory);
void describeKernel(cl_kernel kernel);
/// Before a launch, unless they are the same as before the last.
void describeLimits(cl_kernel kernel, cl_device_id device);
void describeProgram(cl_program program, bool binary, std::string_view contents);
/// The status and the log on each device.
void describeBuild(cl_program program);
/// If the build of `program` was still running when it was last described.
void describeLateBuild(cl_program program);
void describeUpload(cl_mem buffer, std::string_view data);

} // namespace clwb::layer
