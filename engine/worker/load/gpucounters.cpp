// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/worker/load/loadsource.h"

#include <QRegularExpression>

namespace clwb {

void readGpuCounters(const QMap<QString, double> &engines, const QMap<QString, double> &memories, qint64 process,
                     LoadSample &sample)
{
    // As in pid_1234_luid_0x00000000_0x0000C2E3_phys_0_eng_3_engtype_Copy. A worker runs on one card at a time.
    const QString ours = QString("pid_%1_").arg(process);
    // Many drivers run kernels on the 3D engine.
    static const QRegularExpression computes("_engtype_(3D|Compute|Cuda|Graphics)",
                                             QRegularExpression::CaseInsensitiveOption);
    for (const auto &[name, percent] : engines.asKeyValueRange()) {
        if (name.startsWith(ours) && name.contains("_engtype_Copy", Qt::CaseInsensitive))
            sample.copying = std::clamp(percent, std::max(sample.copying, 0.0), 100.0);
        else if (name.startsWith(ours) && name.contains(computes))
            sample.computing = std::clamp(percent, std::max(sample.computing, 0.0), 100.0);
    }
    std::optional<double> total;
    for (const auto &[name, bytes] : memories.asKeyValueRange()) {
        if (name.startsWith(ours))
            total = total.value_or(0) + bytes;
    }
    sample.memoryBytes = total.value_or(sample.memoryBytes);
}

} // namespace clwb
