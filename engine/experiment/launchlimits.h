// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"
#include "engine/model/runplan.h"

namespace clwb {

// Drivers answer these mistakes with a bare code, with an abort or not at all, so they are caught beforehand.

QList<Finding> checkBuffer(const QString &name, const BufferShape &shape, const Device &device);

std::optional<Finding> checkRange(const PlannedLaunch &launch, const Device &device);

/// For a launch whose range has passed.
QList<Finding> checkLaunch(const PlannedLaunch &launch, const QList<PlannedBuffer> &buffers, const KernelInfo &kernel,
                           const Device &device, const QString &buildOptions);

/// A group over the limit that the driver states for the kernel may still run. This says why if it does not.
std::optional<Finding> checkStatedGroupLimit(const PlannedLaunch &launch, const KernelInfo &kernel,
                                             const Device &device);

struct BuffersTooBig {
    qint64 bytes = 0, limit = 0;
    CLWB_FINDING("buffer-bad-size/total", Error, bytes, limit)
    CLWB_WORDING(Findings::tr("The buffers need {bytes:bytes} together, and the device has {limit:bytes}."),
                 Findings::tr("Make them smaller."))
};

} // namespace clwb
