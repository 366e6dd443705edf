// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/layer/format.h"
#include "engine/model/statistics/timing.h"
#include "engine/tools/programs/programrun.h"

namespace clwb {

struct RecordedProgram;

struct KernelTotals {
    static constexpr qsizetype mostSamples = 10'000;

    QString name;
    qint64 launches = 0;   ///< that the driver accepted
    qint64 lastLaunch = 0; ///< its number, in which those that were refused count too
    qint64 timed = 0;      ///< those that were seen to end
    qint64 totalNs = 0;
    Samples first; ///< the times of the first launches
    qint64 slowestLaunch = 0;
    qint64 slowestNs = 0;
    LaunchShape shape; ///< of the first
    bool hasSource = false;
    std::shared_ptr<const RecordedProgram> program; ///< of the first
    QMap<int, qint64> replacements;                 ///< launches, by the word of their entry Replaced
    QSet<qsizetype> readOnly, writeOnly;            ///< the arguments that ever had a buffer with those flags
};

struct CallTotals {
    QString name;
    qint64 count = 0;
    qint64 failed = 0;
    qint64 ns = 0; ///< by the host's clock
};

/// The first of some calls that failed alike.
struct FailedCall {
    QString name;
    QString arguments;
    int code = 0;
    qint64 count = 0;
    Finding finding;
    bool wentOn = false; ///< the program enqueued more after the last of them, or ended with 0
};

/// The builds of one source with the same options and the same result.
struct RecordedBuild {
    QString call;
    std::shared_ptr<const RecordedProgram> program;
    int code = 0;
    qint64 count = 0;
    qint64 ns = 0;
};

struct RecordedPlatform {
    QString name;
    QString version;
    QString library;
};

struct RecordedProcess {
    qint64 id = 0;
    QString executable;
    QString loader;
    QString variables; ///< those that steer the loader
    QList<RecordedPlatform> platforms;
    qint64 forkedFrom = 0; ///< the parent, if that had used OpenCL before
};

struct RecordedCapture {
    WantedLaunch which;
    layer::CaptureState state;
    QString folder;
    QString device;
    std::shared_ptr<const RecordedProgram> program;
    LaunchShape shape;
    /// The arguments whose buffers had no contents before the launch, and which the host read whole after it.
    QList<qsizetype> unwritten;
    QList<qsizetype> readOnly, writeOnly; ///< the arguments whose buffers have those flags
};

/// What the host has read, in a run that saves that. A checked run has only the reads that could not be looked at.
struct RecordedRead {
    QString file; ///< empty if it was not saved
    qint64 offset = 0;
    QString kernel; ///< the last that had the buffer as an argument, if any did
    qsizetype index = 0;
    KernelArgument argument; ///< as far as the source tells
    QSet<QString> reachedBy; ///< the replaced kernels whose results may be in it
};

struct RecordingCutOff {
    qint64 limit = 0;
    CLWB_FINDING("recording-cut-off", Warning, limit)
    CLWB_CASE(asFull, "full",
              Findings::tr("The recording ends early: the disk was full, or the process reached the limit of "
                           "{limit:bytes}. The program kept running."),
              Findings::tr("Record a shorter run, or free some space."))
    CLWB_CASE(asDamaged, "damaged",
              Findings::tr("A file of the recording is cut off or damaged. It was read up to that point."))
};

/// What a program did with OpenCL.
struct Recording {
    static constexpr qsizetype mostBuilds = 1000;
    static constexpr qsizetype mostCallsKept = 2000;

    QString folder;
    ProgramRun run;
    RunRecord record;              ///< with the findings
    Device device;                 ///< of the first command, with only a few properties
    QList<KernelTotals> kernels;   ///< the longest in all first
    QList<CallTotals> calls;       ///< likewise
    QList<QStringList> firstCalls; ///< rows as readRecording() gives them
    QList<FailedCall> failedCalls;
    QList<RecordedBuild> builds;
    QList<RecordedProcess> processes;
    QList<RecordedCapture> captures;
    QList<RecordedCapture> held; ///< the launches that were handed over for a check, or were to be
    QList<RecordedRead> reads;
    qint64 earlyReads = 0; ///< that may overtake the launch before them, which is in another queue and not waited for
};

/// The recording at `folder`, or else the newest of those within it. Throws InputError if there is none.
QString findRecording(const QString &folder);

/// `onCall` gets a row for every call: process, thread, start and length in nanoseconds, name, result and arguments.
/// Throws InputError, or a Failure if it is stopped.
Recording readRecording(const QString &folder, const Control &control = {},
                        const std::function<void(const QStringList &)> &onCall = {});

} // namespace clwb
