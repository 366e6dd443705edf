// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/remembered.h"

#include "engine/client/remote.h"
#include "engine/client/storedfile.h"
#include "engine/data/files.h"
#include "engine/model/paths.h"
#include "engine/workloads/probes/client.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace clwb {
namespace probes {
namespace {

constexpr int peaksVersion = 1;

struct StoredDevice {
    DeviceIdentity device;
    QCborMap results;
    CLWB_FIELDS(device, results)
};

struct StoredPeaks {
    int version = 0;
    QList<StoredDevice> devices;
    CLWB_FIELDS(version, devices)
};

QString peaksPath()
{
    return userDataFolder() + "/peaks.json";
}

StoredPeaks readStored()
{
    const QString path = peaksPath();
    if (!QFile::exists(path))
        return {peaksVersion};
    auto stored = fromCbor<StoredPeaks>(
        QCborMap::fromJsonObject(QJsonDocument::fromJson(readFile(path, maxTextFileBytes)).object()));
    if (stored.version > peaksVersion)
        throw InputError(Tr::tr("%1 is from a newer release of CL Workbench.").arg(path));
    if (stored.version != peaksVersion)
        throw InputError(Tr::tr("%1 is damaged. Delete it, and measure again.").arg(path));
    return stored;
}

} // namespace

Results remembered(const Device &device)
{
    const StoredPeaks stored = readStored();
    const auto found = std::ranges::find(stored.devices, identityOf(device), &StoredDevice::device);
    return found == stored.devices.end() ? Results() : resultsOf(found->results);
}

void remember(const Device &device, const Results &results)
{
    // The window and the command line may both be measuring, on different devices.
    const StoredFileLock lock(peaksPath());
    Results merged = remembered(device);
    merged.measurements.insert(results.measurements);
    StoredPeaks stored = readStored();
    stored.devices.removeIf([&](const StoredDevice &entry) { return entry.device == identityOf(device); });
    stored.devices.append({identityOf(device), toCbor(merged).toMap()});
    writeFile(peaksPath(), QJsonDocument(toCbor(stored).toMap().toJsonObject()).toJson(QJsonDocument::Compact));
}

} // namespace probes

std::optional<DevicePeaks> rememberedPeaks(const Device &device)
{
    try {
        return probes::peaksOf(probes::remembered(device));
    } catch (const InputError &) {
        return std::nullopt;
    }
}

} // namespace clwb
