// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/examination.h"

#include "engine/session/session.h"
#include "engine/tools/doctor/machine/gather.h"
#include "engine/tools/doctor/machine/rules.h"

#include <QElapsedTimer>
#include <QFile>
#include <QSet>
#include <QTemporaryDir>
#include <QThread>

namespace clwb {
namespace {

using Depth = Probe::Depth;

struct ProbeOrder {
    WorkerSpec spec;
    Depth depth = Depth::List;
};

class Examination
{
public:
    Examination(const WorkerSpec &spec, const Control &control, double seconds)
        : evidence(describeMachine(spec.environment)), m_spec(spec), m_control(control), m_seconds(seconds)
    {
        // A cached kernel would hide a broken compiler, and the doctor leaves nothing behind.
        const QMap<QString, QString> noCaches = {{"POCL_KERNEL_CACHE", "0"},
                                                 {"CUDA_CACHE_DISABLE", "1"},
                                                 {"MESA_SHADER_CACHE_DISABLE", "true"},
                                                 {"NEO_CACHE_PERSISTENT", "0"}};
        m_spec = changed(m_spec, noCaches);
        evidence.loader = probeAll({{withOnly({}), Depth::Identify}})[0];
        if (evidence.loader.ending != Status::Ok && !evidence.hasLoader()) // The worker itself is at fault.
            throw Failure(m_failure);
        findRegistrations(evidence);
    }

    Evidence evidence;

    void probeEachDriver(Depth depth)
    {
        QStringList libraries;
        QList<ProbeOrder> orders;
        const auto identity = [](const Registration &driver) {
            return driver.file.isEmpty() ? driver.library : driver.file;
        };
        for (const Registration &driver : std::as_const(evidence.drivers)) {
            if (driver.library.isEmpty() || libraries.contains(identity(driver)) ||
                (depth == Depth::List && !driver.isLoaded()))
                continue;
            libraries.append(identity(driver));
            // With no driver left to it, a loader that poses as a driver, or is linked into one, starts no others.
            orders.append({withOnly({}).withDriver(driver.library), driver.isLoaded() ? depth : Depth::List});
        }
        const QList<Probe> probes = probeAll(orders);
        for (Registration &driver : evidence.drivers)
            driver.probe = probes.value(libraries.indexOf(identity(driver)));
        completeEvidence(evidence);
    }

    void probeSurvivors()
    {
        QStringList survivors;
        for (const Registration &driver : std::as_const(evidence.drivers)) {
            if (driver.isLoaded() && !evidence.breaksLoader(driver))
                survivors.append(driver.library);
        }
        m_survivors = evidence.loaderIsBroken() ? withOnly(survivors) : m_spec;
        if (evidence.hasLoader())
            evidence.together = probeAll({{m_survivors}})[0];
    }

    /// Windows' loader also has sources that cannot be read from outside, such as a packaged app. Wine's has no others.
    void probeUnregistered()
    {
        const auto isRegistered = [&](const Platform &platform) {
            return std::ranges::any_of(evidence.drivers, [&](const Registration &driver) {
                return std::ranges::count(driver.probe.platforms, platform.name, &Platform::name) > 0;
            });
        };
        const bool diedOfAnother = evidence.together.died() && evidence.drivers.isEmpty();
        if (!evidence.onWindows || (!diedOfAnother && std::ranges::all_of(evidence.together.platforms, isRegistered)))
            return;
        const QString &loader = evidence.loader.file;
        Registration rest{.source = loader, .asRead = loader, .library = loader, .file = loader};
        rest.probe = probeAll({{m_survivors, Depth::Try}})[0];
        rest.probe.isDriver = true;
        rest.probe.platforms.removeIf(isRegistered);
        evidence.drivers.append(rest);
    }

    void probeCondaLoader()
    {
        if (!evidence.onLinux || evidence.onLinux->condaLoader.isEmpty() || evidence.loaderIsBroken())
            return;
        LinuxFacts &facts = *evidence.onLinux;
        const QTemporaryDir folder; // The variable cannot hold a space, and the environment's path may.
        QFile::link(facts.condaLoader, folder.filePath("libOpenCL.so.1"));
        const WorkerSpec theirs = changed(m_spec, {{"LD_PRELOAD", folder.filePath("libOpenCL.so.1")}});
        const QList<Probe> probes =
            probeAll({{theirs}, {changed(theirs, {{"OCL_ICD_VENDORS", facts.systemVendors + u'/'}})}});
        std::tie(facts.withCondaLoader, facts.withCondaCure) = std::pair(probes[0], probes[1]);
    }

    void tryRemedies()
    {
        QList<Remedy> remedies = remediesToTry(evidence);
        const QTemporaryDir spareCache;
        QList<ProbeOrder> orders;
        for (const Remedy &remedy : std::as_const(remedies)) {
            QMap<QString, QString> changes = remedy.changes;
            if (changes.contains("POCL_CACHE_DIR")) // Any folder will show it, and this one goes away again.
                changes["POCL_CACHE_DIR"] = spareCache.path();
            if (remedy.driver.isEmpty())
                orders.append({changed(m_survivors, changes)});
            else
                orders.append({changed(withOnly({}), changes).withDriver(remedy.driver), Depth::Try});
        }
        const QList<Probe> probes = probeAll(orders);
        for (qsizetype index = 0; index < remedies.size(); ++index)
            remedies[index].helped = isBetter(probes[index], remedies[index].driver);
        evidence.remedies = remedies;
    }

private:
    static WorkerSpec changed(WorkerSpec spec, const QMap<QString, QString> &changes)
    {
        for (auto change = changes.begin(); change != changes.end(); ++change) {
            if (change->isEmpty())
                spec.environment.remove(change.key());
            else
                spec.environment.insert(change.key(), change.value());
        }
        return spec;
    }

    WorkerSpec withOnly(const QStringList &libraries) const
    {
        return {m_spec.command,
                withOnlyDrivers(m_spec.environment, libraries, libraries.isEmpty() ? m_empty.path() : m_chosen.path())};
    }

    bool isBetter(const Probe &after, const QString &driver) const
    {
        if (!driver.isEmpty())
            return after.workingCount() >
                   std::ranges::find(evidence.drivers, driver, &Registration::library)->probe.workingCount();
        const Probe &before = evidence.together;
        const auto isNew = [&](const Device &device) {
            return std::ranges::count(before.devices(), device.name, &Device::name) == 0;
        };
        if (after.died() || after.devices().size() < before.devices().size())
            return false;
        return std::ranges::any_of(after.devices(), isNew) || after.file != before.file ||
               (before.nullPlatformCode != 0 && after.nullPlatformCode == 0);
    }

    Probe probeOne(const ProbeOrder &order, Outcome &failure) const
    {
        Probe probe;
        QElapsedTimer clock;
        clock.start();
        qint64 startupMs = 0;
        const auto follow = [&](const Progress &progress) {
            probe = progress.news.as<Probe>();
            startupMs = startupMs == 0 && probe.reached >= Link::Queue ? clock.elapsed() : startupMs;
        };
        Session session(order.spec);
        try {
            probe = session.probe(order.depth, m_seconds, {m_control.stop, follow});
            probe.ending = Status::Ok;
        } catch (const Failure &ended) {
            failure = ended.outcome;
            probe.ending = failure.status;
            probe.how = failure.findings.value(0).as<DriverCrash>().how;
        }
        probe.chatter = session.worker().lastWords();
        probe.startupMs = startupMs == 0 ? clock.elapsed() : startupMs;
        return probe;
    }

    QList<Probe> probeAll(const QList<ProbeOrder> &orders)
    {
        constexpr double rounds = 4;
        if (m_control.onProgress)
            m_control.onProgress({std::min(m_round++, rounds - 1), rounds});
        std::vector<std::pair<Probe, Outcome>> results(orders.size());
        std::vector<std::unique_ptr<QThread>> threads;
        for (qsizetype index = 0; index < orders.size(); ++index) {
            threads.emplace_back(
                QThread::create([&, index] { results[index].first = probeOne(orders[index], results[index].second); }));
            threads.back()->start();
        }
        QList<Probe> probes;
        for (qsizetype index = 0; index < orders.size(); ++index) {
            threads[index]->wait();
            probes.append(results[index].first);
            m_failure = results[index].second;
        }
        if (m_control.stop.stop_requested())
            throw Failure(Outcome{Status::Cancelled});
        return probes;
    }

    WorkerSpec m_spec;
    WorkerSpec m_survivors;
    const Control &m_control;
    double m_seconds;
    double m_round = 0;
    Outcome m_failure;
    QTemporaryDir m_empty;
    QTemporaryDir m_chosen;
};

} // namespace

Evidence examineMachine(const WorkerSpec &spec, const Control &control, double seconds)
{
    Examination examination(spec, control, seconds);
    examination.probeEachDriver(Depth::Try);
    examination.probeSurvivors();
    examination.probeUnregistered();
    examination.probeCondaLoader();
    examination.tryRemedies();
    return examination.evidence;
}

Evidence listDriversAlone(const WorkerSpec &spec, const Control &control)
{
    Examination examination(spec, control, probeSeconds);
    examination.probeEachDriver(Depth::List);
    return examination.evidence;
}

} // namespace clwb
