// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/programs/process.h"

#include <span>

namespace clwb {

/// Finds what one process does that is legal, but slow or wasteful. docs/programs.md gives the thresholds.
class Habits
{
public:
    explicit Habits(const Process &process) : m_process(process) {}

    /// After the process has taken in a call that succeeded.
    void afterCall(const Call &call);
    /// `idleNs` is how long the command waited with nothing before it in its queue.
    void afterCommand(const Enqueued &command, qint64 idleNs);
    /// `commands` are on one clock and in order, and the `repeat` of each is the number of its device.
    QList<Finding> finish(std::span<const Command> commands, qint64 wallNs, bool exited);

private:
    /// Launches, and all that a thread does up to its first launch after waiting for them.
    struct Trip {
        qint64 count = 0;
        qint64 launches = 0;
        qint64 kernelNs = 0;
        qint64 callNs = 0; ///< in calls that enqueue or wait
        QString kernel;
        bool waited = false;
        bool unusual = false; ///< it has a first launch or a capture
    };

    struct Uploads {
        std::tuple<Word, Word, Word, qint64> last; ///< offset, size, quick fingerprint and the buffer's changes
        std::pair<Word, Word> fingerprints;        ///< the last pair that has a thorough one
        bool confirmed = false;
        bool refuted = false;
        QString name;
        qint64 repeats = 0;
        qint64 bytes = 0;
    };

    struct Tally {
        qint64 count = 0;
        qint64 ns = 0;
        QString name;
    };

    void followTrip(const Call &call);
    void close(Trip &trip);
    void followUpload(const Call &call);
    void followAllocation(const Call &call);

    void checkTrips(QList<Finding> &findings);
    void checkUploads(QList<Finding> &findings) const;
    void checkBuilds(QList<Finding> &findings) const;
    void checkAllocations(QList<Finding> &findings) const;
    void checkLeaks(QList<Finding> &findings, bool exited) const;

    const Process &m_process;
    QHash<Word, Trip> m_trips; ///< by thread
    Trip m_tinyTrips;
    QHash<QString, qint64> m_tripsOfKernel;
    qint64 m_kernelNs = 0;
    QHash<qint64, Uploads> m_uploads; ///< by the buffer's number
    QMap<size_t, Tally> m_builds;     ///< by a hash of all that goes in
    Tally m_allocations;
    qint64 m_allocationRounds = 0;                           ///< with a launch before each
    QHash<qint64, std::pair<qint64, qint64>> m_roundsOfSize; ///< how many, and the last
    bool m_launchedSinceAllocation = false;
    Tally m_firstLaunches;
    qint64 m_unawaitedReads = 0;
};

} // namespace clwb
