// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/runrecord.h"

#include <memory>
#include <vector>

namespace clwb {

/// What OpenCL tells of which card a device is.
struct GpuAddress {
    quint32 vendor = 0; ///< its PCI id
    QString pci;        ///< "0000:03:00.0", or empty
    QString uuid;       ///< without braces, or empty
};

class LoadSource
{
public:
    virtual ~LoadSource() = default;

    virtual QString name() const = 0;
    /// Another run has begun.
    virtual void restart() {}
    /// Sets the members that it knows. The sample has its time already.
    virtual void read(LoadSample &sample) = 0;
};

/// Turns a driver's count of energy into the mean power since it was last read.
class PowerMeter
{
public:
    void read(double joules, LoadSample &sample)
    {
        if (m_joules >= 0 && joules >= m_joules && sample.ns > m_ns)
            sample.watts = (joules - m_joules) / static_cast<double>(sample.ns - m_ns) * 1e9;
        std::tie(m_joules, m_ns) = std::pair(joules, sample.ns);
    }

private:
    double m_joules = -1;
    qint64 m_ns = 0;
};

// Each is null where that source does not exist for the card. Tests give another root than "/".
std::unique_ptr<LoadSource> openNvml(const GpuAddress &address, const QString &library);
std::unique_ptr<LoadSource> openSysfs(const GpuAddress &address, const QString &root = {});
/// This process's own use of the card.
std::unique_ptr<LoadSource> openFdinfo(const GpuAddress &address, const QString &root = {});
/// All that this system may have. A later one overrides an earlier.
std::vector<std::unique_ptr<LoadSource>> openLoadSources(const GpuAddress &address, const QString &root);

/// From the instances of Windows' counters "GPU Engine" and "GPU Process Memory".
void readGpuCounters(const QMap<QString, double> &engines, const QMap<QString, double> &memories, qint64 process,
                     LoadSample &sample);

} // namespace clwb
