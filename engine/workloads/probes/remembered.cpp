// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/remembered.h"

#include "engine/base/inputerror.h"
#include "engine/base/paths.h"
#include "engine/base/storedfile.h"
#include "engine/session/remote.h"
#include "engine/workloads/probes/client.h"

namespace clwb {
namespace probes {
namespace {

constexpr int peaksVersion = 1;

struct StoredDevice {
    DeviceIdentity device;
    Results results;
    CLWB_FIELDS(device, results)
};

QString peaksPath()
{
    return userDataFolder() + "/peaks.json";
}

QList<StoredDevice> storedDevices()
{
    return fromCbor<QList<StoredDevice>>(readStoredList(peaksPath(), peaksVersion, "devices"));
}

} // namespace

Results remembered(const Device &device)
{
    const QList<StoredDevice> stored = storedDevices();
    const auto found = std::ranges::find(stored, identityOf(device), &StoredDevice::device);
    return found == stored.end() ? Results() : resultsOf(found->results);
}

void remember(const Device &device, const Results &results)
{
    // The window and the command line may both be measuring, on different devices.
    const StoredFileLock lock(peaksPath());
    Results merged = remembered(device);
    merged.measurements.insert(results.measurements);
    QList<StoredDevice> stored = storedDevices();
    stored.removeIf([&](const StoredDevice &entry) { return entry.device == identityOf(device); });
    stored.append({identityOf(device), merged});
    writeStoredFile(peaksPath(), peaksVersion, {{"devices", toCbor(stored)}});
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
