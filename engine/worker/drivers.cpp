// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/drivers.h"

#include "engine/workloads/lpcnet/driver/driver.h"
#include "engine/workloads/probes/driver/driver.h"
#include "engine/workloads/rc5/driver/driver.h"

namespace clwb {

WorkloadDriver findDriver(const QString &workload)
{
    static const QMap<QString, WorkloadDriver> drivers = {
        {"lpcnet", lpcnet::drive}, {"probes", probes::drive}, {"rc5", rc5::drive}};
    return drivers.value(workload);
}

} // namespace clwb
