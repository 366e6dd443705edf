// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/workloadrun.h"
#include "engine/workloads/rc5/shared/cipher.h"
#include "engine/workloads/rc5/shared/messages.h"

namespace clwb::rc5 {

/// The cores of the program, in the order of its source. The kernel rc5_2_pipe is the core "2-pipe".
QStringList coreNames(const WorkloadRun &run);

/// What one launch found, as the host confirms it.
struct Hits {
    QList<Key> keys; ///< in the range, and right in both words; the lowest first
    qint64 chance = 0;
};

/// Thrown when a core gives an answer that the reference contradicts.
struct WrongAnswer {
    Finding finding;
};

/// One search kernel, and the size of launch that suits it.
class Core
{
public:
    /// A group size of 0 is the usual one for the kind of device.
    Core(WorkloadRun &run, const QString &name, qint64 groupSize = 0);

    QString name() const { return m_name; }
    qint64 groupSize() const { return static_cast<qint64>(m_groupSize); }
    /// Those that are worth a trial, and that the kernel allows.
    const QList<qint64> &otherGroupSizes() const { return m_otherGroupSizes; }
    quint64 keysPerGroup() const { return m_groupSize * keysPerRow; }

    /// Tries `range` in one launch. Throws a WrongAnswer if a key that it reports does not give the first word.
    Hits launch(const KnownBlock &known, const KeyRange &range);

    /// The beginning of `range`: as much as takes about 50 ms, going by the launches so far.
    KeyRange nextStretch(const KeyRange &range) const;
    /// Launches ever more keys until the size has settled.
    void calibrate(const KnownBlock &known);

private:
    Hits confirm(const KnownBlock &known, const KeyRange &range) const;
    /// Sizes the next launch for that speed.
    void expect(double keysPerSecond);

    Profiler &m_profiler;
    QString m_name;
    cl::Kernel m_kernel;
    cl::Buffer m_buffer;
    std::array<cl_uint2, 1 + maxHits> m_hits{}; ///< their number, then the work-item and the last byte of each
    quint64 m_groupSize = 1;
    QList<qint64> m_otherGroupSizes;
    quint64 m_groups = 1;
};

} // namespace clwb::rc5
