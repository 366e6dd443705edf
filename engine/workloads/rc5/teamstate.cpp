// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/teamstate.h"

#include "engine/base/findingtext.h"
#include "engine/base/tr.h"
#include "engine/model/statistics/units.h"
#include "engine/workloads/rc5/client.h"

#include <QLocale>

namespace clwb::rc5 {

namespace {

struct DeviceFailed {
    QString device, text;
    CLWB_FINDING("rc5-device-failed", Error, device, text)
    CLWB_WORDING(Findings::tr("{device} dropped out: {text}"))
};

} // namespace

qint64 DevicePart::groupSize() const
{
    const auto used = std::ranges::find(results.cores, results.core, &CoreReport::name);
    return used == results.cores.end() ? 0 : used->groupSize;
}

QString TeamState::pace() const
{
    if (keysPerSecond <= 0)
        return Tr::tr("Testing and timing the cores…");
    const QString wait = formatWait(checkpoint.keysLeft().toDouble() / keysPerSecond);
    if (devices.size() != 1)
        return Tr::tr("%1 in total, %2 left").arg(formatRate(keysPerSecond), wait);
    return Tr::tr("%1 with the %2 core, %3 left").arg(formatRate(keysPerSecond), devices[0].results.core, wait);
}

QStringList TeamState::shares() const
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

Outcome TeamState::outcome(bool succeeded) const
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
        whole.findings.append(withSeverity(succeeded ? Severity::Warning : Severity::Error,
                                           DeviceFailed{device.label(), QString(cause.message + u' ' + cause.fix)}));
    }
    return whole;
}

} // namespace clwb::rc5
