// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/client/listing.h"

#include "engine/client/examination.h"
#include "engine/diagnosis/machine/rules.h"

#include <QScopeGuard>
#include <QSemaphore>
#include <QThread>

namespace clwb {
namespace {

/// After this long the drivers are probed alone while the loader is still waited for, so a hang costs one deadline.
constexpr int suspicionMs = 2000;
/// Many GPUs can take longer to start than the doctor's deadline, and are no fault.
constexpr TimeLimits loaderLimits{.workSeconds = 20};

DeviceList withoutLoader(Evidence evidence, const Outcome &failure, const QString &lastWords)
{
    if (!evidence.loaderIsBroken()) {
        evidence.together.ending = failure.status;
        evidence.together.how = failure.findings.value(0).arguments.value(QString("how")).toString();
        evidence.together.chatter = lastWords;
    }
    DeviceList list{.host = evidence.host, .platforms = evidence.platforms()};
    for (Finding finding : diagnose(evidence)) {
        finding.severity = list.devices().isEmpty() ? Severity::Error : Severity::Warning;
        if (finding.arguments.contains(QString("fatal")))
            list.outcome.findings.append(finding);
    }
    if (list.devices().isEmpty())
        throw Failure(evidence.together.died() ? failure : Outcome{Status::NoDevice, list.outcome.findings});
    return list;
}

} // namespace

DeviceList listAllDevices(WorkerClient &worker, const WorkerSpec &spec, const Control &control)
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
                alone = listDriversAlone(spec, {aloneStop.get_token()});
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

    worker.setSpec(spec);
    try {
        return fromCbor<DeviceList>(
            worker.request(protocol::Kind::ListDevices, {}, {loaderStop.get_token()}, loaderLimits));
    } catch (const Failure &failure) {
        if (failure.outcome.status == Status::NoDevice || failure.outcome.findings.value(0).id == "worker-garbled")
            throw;
        finish();
        if (!alone || control.stop.stop_requested())
            throw;
        return withoutLoader(*alone, failure.outcome, worker.lastWords());
    }
}

} // namespace clwb
