// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"
#include "engine/source/instrument/instrument.h"
#include "engine/source/sourceview.h"
#include "engine/tools/check/devicelayout.h"

namespace clwb {

/// With one queue, plain copies, and no reference. A workload becomes the launches that it has offered; see
/// WorkloadLaunches. Fills in the record as Session::plan() does. Throws InputError or a Failure.
RunRequest planPlainly(Session &session, const Job &job, RunRecord &record, const Control &control);

/// A workload's host driver launches its kernels itself, so the workload defines one of these to have them
/// instrumented.
struct WorkloadLaunches {
    /// Gives the experiment steps and buffers, and returns the first contents of those that are not to be zeros.
    using Describe = QMap<QString, QByteArray> (*)(Experiment &experiment, const BuildResult &build);
    /// `options` choose the plain OpenCL C form.
    WorkloadLaunches(const char *workload, const char *options, Describe describe);
};

/// A planned run with instrumented kernels. It is an ordinary request with more buffers and arguments, so it runs
/// wherever the plain one would.
class InstrumentedRun
{
public:
    /// What differs between the runs of one program.
    struct Pass {
        bool inDetail = false; ///< Check: tells whether writes differ, and looks for the other halves of races
        QList<quint32> given;
        QHash<qsizetype, std::pair<qint64, qint64>> givenOfLaunch; ///< the first word and a count
        qint64 moreWords = 0;                                      ///< for events
        double timeAllowance = 20; ///< a part of a launch may take so many times the experiment's limit for a whole one
    };

    /// `outputs` are the buffers in which Check tells unwritten elements apart. Throws a Failure if the source cannot
    /// be instrumented.
    InstrumentedRun(Session &session, const Job &job, RunRequest plain, const BuildResult &build, Purpose purpose,
                    const QList<int> &outputs = {});

    /// Throws a Failure unless it ends well.
    void run(const Pass &pass, const Control &control);

    /// From the state that the last run left.
    template <class T>
    QList<T> read(qint64 firstWord, qint64 count) const
    {
        QList<T> values(count);
        const QByteArray bytes = readWords(firstWord, count * qint64{sizeof(T)} / wire::wordBytes);
        std::ranges::copy(bytes, reinterpret_cast<char *>(values.data()));
        return values;
    }
    /// For each site and fault, that of the lowest work-item in the first launch that had it.
    QList<wire::Report> reports() const;
    qint64 firstTally() const;
    qint64 counters() const { return wire::FirstCounter + m_instrumented.counters.size(); }
    qint64 firstEvent() const { return firstTally() + wire::mostTallies; }

    /// Every launch has a local size.
    const RunPlan &plan() const { return m_plain.plan; }
    const BuildResult &build() const { return m_build; }
    const MemoryUse &use() const { return m_use; }
    const SourceView &view() const { return *m_build.view; }
    const Instrumented &instrumented() const { return m_instrumented; }
    const QList<int> &outputs() const { return m_outputs; }
    /// Whether the experiment names buffers that a program made without contents.
    bool hasUnwrittenInputs() const { return m_hasUnwrittenInputs; }
    /// By its id in a report or an event. Null for none.
    const MemoryObject *object(quint32 id) const;
    /// Null unless the object is one of this launch's arguments.
    const PlannedArgument *argument(const MemoryObject &object, const PlannedLaunch &launch) const;
    qint64 bytesOf(const MemoryObject &object, const PlannedLaunch &launch) const;

private:
    class Builder;

    bool records() const { return m_purpose != Purpose::Check && m_purpose != Purpose::Count; }
    void chooseOutputs(const QList<int> &candidates, const QStringList &unwritten);
    void chooseGranules();
    /// Calls `action` for each global buffer or image that a launch takes, with the index of its MemoryObject.
    void forEachBuffer(const PlannedLaunch &launch, const std::function<void(int object, int buffer)> &action) const;
    QByteArray readWords(qint64 first, qint64 count) const;

    Session &m_session;
    Device m_device;
    double m_seconds;
    RunRequest m_plain;
    BuildResult m_build;
    Purpose m_purpose;
    MemoryUse m_use;
    bool m_hasUnwrittenInputs;
    std::optional<quint32> m_unwrittenMark;
    QList<int> m_outputs;
    QHash<int, qint64> m_granules;      ///< by object
    QMap<int, qint64> m_bufferGranules; ///< by buffer
    Instrumented m_instrumented;
};

/// Runs `action`. If that fails and was not stopped, throws a Failure with `what`, followed by the cause.
void explainFailure(Finding what, const std::function<void()> &action);

struct NoRoomForShadow {
    qint64 bytes = 0;
    CLWB_FINDING("not-instrumented/room", Error, bytes)
    CLWB_WORDING(Findings::tr("The device has no room for the {bytes:bytes} needed to monitor this run."),
                 Findings::tr("Make the buffers smaller."))
};

} // namespace clwb
