// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/experiment.h"
#include "engine/model/device.h"

// How an experiment's buffers travel, and over how many queues it runs.

namespace clwb {

/// As files and the command line name them, in the order of MemoryMode and of QueuePlan::Mode.
const QStringList &memoryModeNames();
const QStringList &queueModeNames();

/// The names of those that this device has.
QStringList memoryModesOf(const Device &device);
QStringList queueModesOf(const Device &device);

/// Puts the experiment's modes into a planned request. Throws InputError for an unknown name, and a Failure if the
/// device or the kernel does not allow them.
void planModes(const Experiment &experiment, const BuildResult &build, const Device &device, RunRequest &request);

} // namespace clwb
