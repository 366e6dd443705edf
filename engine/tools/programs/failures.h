// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/programs/process.h"
#include "engine/tools/programs/recording.h"

namespace clwb {

/// Gathers what went wrong in one process. Like failures are told once, with their number.
class Failures
{
public:
    explicit Failures(const Process &process) : m_process(process) {}

    /// After the process has taken the call in. `sourceFile` is where a failed build's source can be read.
    void afterCall(const Call &call, const QString &sourceFile);
    void afterCommand(const Enqueued &command, int status);
    /// The call reads so many words that nothing has written, from the byte `first` of its buffer on.
    void afterUnwrittenRead(const Call &call, qint64 words, qint64 first);
    void finish(Recording &recording);
    /// What ended the process, if OpenCL had a part in it. `open` are the calls that never returned.
    QList<Finding> explainDeath(const ProgramRun &run, const QList<Call> &open, bool exited) const;
    /// A call that was still waiting at the end, and a fork that may be why.
    QList<Finding> explainHang(const ProgramRun &run, const QList<Call> &open, const RecordedProcess &process) const;

private:
    struct Group {
        FailedCall first;
        quint32 lastCall = 0;
        bool mayBeProbe = false; ///< programs make this call to see whether it works
    };

    void count(const Call &call, const Finding &finding);
    std::optional<Finding> lateError(const Call &call);
    /// The launch that is most likely to have done the harm, and how many others may have.
    std::optional<std::pair<Enqueued, qint64>> suspect() const;

    const Process &m_process;
    QList<Group> m_groups;
    QHash<QString, qsizetype> m_groupOf;
    qint64 m_untold = 0;
    quint32 m_lastWork = 0; ///< the last call that gave the device something to do
    std::optional<std::pair<Enqueued, int>> m_failedCommand;
    std::optional<Enqueued> m_lastLaunch; ///< unless a wait has succeeded since
    qint64 m_launchesSinceWait = 0;
    qint64 m_lastWaitEnd = 0;
    std::optional<Finding> m_lateError;
    bool m_cancelledByUserEvent = false;
};

struct HostReadsUnwritten {
    qint64 bytes = 0, first = 0;
    QString argument, kernel;
    CLWB_FINDING("output-unwritten/program", Error, bytes, first, argument, kernel)
    CLWB_WORDING(Findings::tr("The host reads {bytes:bytes} that nothing has written, from byte {first} on, of a "
                              "buffer that was created without contents."),
                 Findings::tr("Fill the buffer first, or read only what was written."))
    CLWB_CASE(asArgument, "output-unwritten/argument",
              Findings::tr("The buffer {argument} of {kernel} was created without contents, and the host reads "
                           "{bytes:bytes} of it that nothing has written, from byte {first} on."),
              Findings::tr("Fill the buffer first, write it on every path, or read only what was written."))
};

} // namespace clwb
