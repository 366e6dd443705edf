// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/probe.h"
#include "engine/model/runrecord.h"

namespace clwb {

CLWB_SERIALISERS(BuildResult)
CLWB_SERIALISERS(Device)
CLWB_SERIALISERS(DeviceList)
CLWB_SERIALISERS(RunRequest)
CLWB_SERIALISERS(PlannedReference)
CLWB_SERIALISERS(PlannedBuffer)
CLWB_SERIALISERS(RunRecord)
CLWB_SERIALISERS(Progress)
CLWB_SERIALISERS(Probe)

} // namespace clwb
