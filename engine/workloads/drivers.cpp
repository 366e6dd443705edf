// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/drivers.h"

namespace clwb {

WorkloadDriver findDriver(const QString &workload)
{
    static const QMap<QString, WorkloadDriver> drivers = {};
    return drivers.value(workload);
}

} // namespace clwb
