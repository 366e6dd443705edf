// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/checks.h"

#include "engine/model/inputerror.h"
#include "engine/workloads/lpcnet/job.h"
#include "engine/workloads/probes/messages.h"
#include "engine/workloads/rc5/messages.h"

#include <QMap>

namespace clwb {

QCborMap checkSettings(const QString &workload)
{
    static const QMap<QString, QCborMap (*)()> checks = {
        {"lpcnet", lpcnet::checkSettings}, {"probes", probes::selfCheckSettings}, {"rc5", rc5::selfCheckSettings}};
    if (!checks.contains(workload))
        throw InputError(Tr::tr("There is no workload “%1”. There are: %2.").arg(workload, checks.keys().join(", ")));
    return checks[workload]();
}

} // namespace clwb
