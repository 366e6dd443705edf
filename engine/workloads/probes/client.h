// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/peaks.h"
#include "engine/session/session.h"
#include "engine/workloads/probes/shared/messages.h"

// The peaks and probes as the window and the command line call them.
namespace clwb::probes {

/// Measures on the job's device, whatever its experiment, and remembers a measurement that ends well. However it ends,
/// the record's details hold the Results that were complete. Throws InputError if the bundled kernels are missing.
RunRecord measure(Session &session, Job job, bool peaks, bool probes, const Control &control);

/// Reads the details of a record or of progress, and drops the points that no measurement can give.
Results resultsOf(const Payload &payload);
/// Nothing unless all three were measured.
std::optional<DevicePeaks> peaksOf(const Results &results);

/// In a worker of its own. Throws InputError or a Failure.
DevicePeaks measurePeaks(const Device &device, const Control &control);
/// Those that are remembered, or else measured now.
DevicePeaks requirePeaks(const Device &device, const Control &control);

} // namespace clwb::probes
