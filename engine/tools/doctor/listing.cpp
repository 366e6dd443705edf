// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/listing.h"

#include "engine/tools/doctor/examination.h"
#include "engine/tools/doctor/machine/rules.h"

#include <QScopeGuard>
#include <QSemaphore>
#include <QThread>

namespace clwb {
namespace {

/// After this long the drivers are probed alone while the loader is still waited for, so a hang costs one deadline.
constexpr int suspicionMs = 2000;

DeviceList withoutLoader(Evidence evidence, const Outcome &failure, const QString &lastWords)
{
    if (!evidence.loaderIsBroken()) {
        evidence.together.ending = failure.status;
        evidence.together.how = failure.findings.value(0).as<DriverCrash>().how;
        evidence.together.chatter = lastWords;
    }
    DeviceList list{.host = evidence.host, .platforms = evidence.platforms()};
    for (Finding finding : diagnose(evidence)) {
        finding.severity = list.devices().isEmpty() ? Severity::Error : Severity::Warning;
        if (finding.as<Assessment>().fatal)
            list.outcome.findings.append(finding);
    }
    if (list.devices().isEmpty())
        return {.outcome = evidence.together.died() ? failure : Outcome{Status::NoDevice, list.outcome.findings}};
    return list;
}

} // namespace

DeviceList listDevices(Session &session, const Control &control)
{
    std::stop_source aloneStop;
    std::stop_source loaderStop;
    const std::stop_callback stopBoth(control.stop, [&] {
        aloneStop.request_stop();
        loaderStop.request_stop();
    });
    QSemaphore loaderEnded;
    std::optional<Evidence> alone;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        static_cast<void>(loaderEnded.tryAcquire(1, suspicionMs));
        try {
            if (!aloneStop.stop_requested())
                alone = listDriversAlone(session.spec(), {aloneStop.get_token()});
        } catch (const Failure &) {
            return;
        }
        // With the culprit known and others to turn to, there is no more to wait for.
        if (alone && alone->loaderIsBroken() && !alone->platforms().isEmpty())
            loaderStop.request_stop();
    }));
    thread->start();
    const auto finish = [&] {
        loaderEnded.release();
        thread->wait();
    };
    const auto abandon = qScopeGuard([&] {
        aloneStop.request_stop();
        finish();
    });

    DeviceList list = session.devices({loaderStop.get_token()});
    const Outcome &outcome = list.outcome;
    if (outcome.ok() || outcome.status == Status::NoDevice || outcome.findings.value(0).is<WorkerGarbled>())
        return list;
    finish();
    return !alone || control.stop.stop_requested() ? list
                                                   : withoutLoader(*alone, outcome, session.worker().lastWords());
}

} // namespace clwb
