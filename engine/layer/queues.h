// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/state.h"

// Queues are profiled behind the program's back, and their events are read once they have ended.
namespace clwb::layer {

cl_command_queue createQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties,
                             cl_int *error);
cl_command_queue createQueue(cl_context context, cl_device_id device, const cl_queue_properties *properties,
                             cl_int *error);
// These two answer as they would without profiling.
cl_int queueInfo(cl_command_queue queue, cl_command_queue_info name, size_t size, void *value, size_t *sizeOut);
cl_int profilingInfo(cl_event event, cl_profiling_info name, size_t size, void *value, size_t *sizeOut);

/// Null for a queue that the layer has not seen.
cl_device_id deviceOf(cl_command_queue queue);

/// Takes over one reference to the event of the current call's command.
void follow(cl_command_queue queue, cl_event event, bool isKernel);
/// Writes down the times of the commands that have ended. It never waits.
void collectTimes();

} // namespace clwb::layer
