// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/drivers.h"

#include "engine/workloads/lpcnet/driver.h"

namespace clwb {

WorkloadDriver findDriver(const QString &workload)
{
    static const QMap<QString, WorkloadDriver> drivers = {{"lpcnet", lpcnet::drive}};
    return drivers.value(workload);
}

} // namespace clwb
