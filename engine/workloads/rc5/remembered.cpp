// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/remembered.h"

#include "engine/base/paths.h"
#include "engine/base/storedfile.h"
#include "engine/experiment/sources.h"
#include "engine/session/remote.h"

#include <QCryptographicHash>

namespace clwb::rc5 {
namespace {

constexpr int coresVersion = 1;
/// The nodes of a cluster share one home folder. The oldest entries make room.
constexpr qsizetype mostDevices = 256;
/// A long benchmark has thousands.
constexpr qsizetype mostRates = 15;

struct DeviceCores {
    DeviceIdentity device;
    QString program;
    QList<CoreReport> cores;
    CLWB_FIELDS(device, program, cores)
};

QString coresPath()
{
    return userDataFolder() + "/rc5-cores.json";
}

QString programHash(const Job &job)
{
    const ProgramSource program = gatherSources(job.experiment, job.experiment.sourcePath(), job.unsaved).program;
    return QString::fromLatin1(QCryptographicHash::hash(toCbor(program).toCbor(), QCryptographicHash::Sha256).toHex());
}

QList<DeviceCores> readCores()
{
    return fromCbor<QList<DeviceCores>>(readStoredList(coresPath(), coresVersion, "devices"));
}

/// The caller holds the lock.
void storeCores(const Job &job, const QList<CoreReport> &cores)
{
    QList<DeviceCores> all = readCores();
    all.removeIf([&](const DeviceCores &entry) { return entry.device == identityOf(job.device); });
    all.prepend({identityOf(job.device), programHash(job), cores});
    writeStoredFile(coresPath(), coresVersion, {{"devices", toCbor(all.mid(0, mostDevices))}});
}

/// Evenly spaced quantiles, which keep the median and the spread.
QList<qint64> thinned(QList<qint64> rates)
{
    if (rates.size() <= mostRates)
        return rates;
    std::ranges::sort(rates);
    QList<qint64> kept;
    for (qsizetype index = 0; index < mostRates; ++index)
        kept.append(rates[(2 * index + 1) * rates.size() / (2 * mostRates)]);
    return kept;
}

} // namespace

QList<CoreReport> rememberedCores(const Job &job)
{
    const QList<DeviceCores> all = readCores();
    const auto found = std::ranges::find(all, identityOf(job.device), &DeviceCores::device);
    return found != all.end() && found->program == programHash(job) ? found->cores : QList<CoreReport>();
}

void rememberCores(const Job &job, const QList<CoreReport> &cores)
{
    const StoredFileLock lock(coresPath());
    const QList<CoreReport> before = rememberedCores(job);
    QList<CoreReport> merged = before;
    for (CoreReport core : cores) {
        core.rates = thinned(core.rates);
        const auto known = std::ranges::find(merged, core.name, &CoreReport::name);
        (known == merged.end() ? merged.emplace_back() : *known) = core;
    }
    merged.removeIf([](const CoreReport &core) { return !core.passed; });
    if (merged != before)
        storeCores(job, merged);
}

void forgetCores(const Job &job)
{
    const StoredFileLock lock(coresPath());
    if (!rememberedCores(job).isEmpty())
        storeCores(job, {});
}

} // namespace clwb::rc5
