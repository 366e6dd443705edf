// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/check/instrumentedrun.h"

namespace clwb {

/// Makes the request for one pass: the program with its macros, the shadows, and each launch's further arguments.
class InstrumentedRun::Builder
{
public:
    // No buffer of the user's has a + in its name.
    static constexpr QLatin1StringView stateName{"clwb+state"};

    /// Throws a Failure if the device has no room.
    Builder(const InstrumentedRun &run, const Pass &pass);
    const RunRequest &request() const { return m_request; }

private:
    void planLocalShadow();
    void addBuffers();
    int addBuffer(const QString &name, qint64 words);
    void addLaunch(qsizetype number);
    void addOwnLaunch(const QString &kernel, qint64 items, const QList<PlannedArgument> &arguments);
    /// The arguments that tell of each object. Returns the granules of local memory, the kernel's own included.
    qint64 describeObjects(const PlannedLaunch &launch, QList<PlannedArgument> &arguments) const;
    qint64 localWordsOf(const PlannedLaunch &launch) const;
    qint64 granulesOf(int buffer) const;
    QString macros() const;

    const InstrumentedRun &m_run;
    const Pass &m_pass;
    RunRequest m_request;
    bool m_hasSubGroups = false;
    bool m_copies = false;
    qint64 m_largestGroup = 1;
    qint64 m_globalWords = 0; ///< for each granule, as is the next
    qint64 m_localWords = 0;
    qint64 m_spareWords = 0; ///< in global memory, if the shadow of local memory does not fit there
    int m_state = 0;
    int m_given = 0;
    int m_spare = 0;
    QMap<int, int> m_shadows; ///< by buffer
    QSet<int> m_used;         ///< the buffers whose shadows an earlier launch has had
};

} // namespace clwb
