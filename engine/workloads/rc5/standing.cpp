// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/standing.h"

#include "engine/analysis/units.h"
#include "engine/diagnosis/findingtext.h"
#include "engine/model/tr.h"
#include "engine/workloads/rc5/client.h"

#include <QLocale>

namespace clwb::rc5 {

qint64 DevicePart::groupSize() const
{
    const auto used = std::ranges::find(results.cores, results.core, &CoreReport::name);
    return used == results.cores.end() ? 0 : used->groupSize;
}

QString Standing::pace() const
{
    if (keysPerSecond <= 0)
        return Tr::tr("Testing and timing the cores…");
    const QString wait = formatWait(checkpoint.keysLeft().toDouble() / keysPerSecond);
    if (devices.size() != 1)
        return Tr::tr("%1 in all, %2 left").arg(formatRate(keysPerSecond), wait);
    return Tr::tr("%1 with the %2 core, %3 left").arg(formatRate(keysPerSecond), devices[0].results.core, wait);
}

QStringList Standing::shares() const
{
    double all = 0;
    for (const DevicePart &device : devices)
        all += device.results.searched.toDouble();
    QStringList lines;
    for (const DevicePart &device : devices) {
        const Results &results = device.results;
        if (results.searched == 0)
            continue;
        lines.append(Tr::tr("%1: %2 % of the keys, at %3 with the %4 core")
                         .arg(device.label(), QLocale().toString(100 * results.searched.toDouble() / all, 'f', 1),
                              formatRate(results.keysPerSecond), results.core));
    }
    return lines;
}

Outcome Standing::outcome(bool succeeded) const
{
    if (devices.size() == 1)
        return {succeeded ? Status::Ok : devices[0].outcome.status, devices[0].outcome.findings};
    Outcome whole;
    for (const DevicePart &device : devices) {
        const Outcome &own = device.outcome;
        if (!succeeded && (whole.ok() || own.status == Status::Cancelled))
            whole.status = own.status;
        if (own.ok() || own.status == Status::Cancelled) {
            whole.findings += own.findings;
            continue;
        }
        const FindingText cause =
            own.findings.isEmpty() ? FindingText{describe(own.status)} : describe(own.findings[0]);
        whole.findings.append({"rc5-device-failed",
                               {{"device", device.label()}, {"text", QString(cause.message + u' ' + cause.fix)}},
                               succeeded ? Severity::Warning : Severity::Error});
    }
    return whole;
}

} // namespace clwb::rc5
