// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/device.h"
#include "engine/model/runplan.h"
#include "engine/model/statistics/speedup.h"

namespace clwb {

/// Copy is any other work within the device, such as a fill; only imported traces have it.
enum class CommandKind { Write, Kernel, Read, Copy };

/// One enqueued command, as its event describes it. The four timestamps are nanoseconds of the device's clock,
/// counted from the first command of its queue.
struct Command {
    static constexpr int warmUp = -1;
    static constexpr qint64 farthestNs = qint64{1} << 53; ///< 104 days

    CommandKind kind = CommandKind::Kernel;
    QString label; ///< the kernel's or the buffer's name
    int repeat = 0;
    int queue = 0;
    qint64 bytes = 0;
    qint64 queued = 0;
    qint64 submitted = 0;
    qint64 start = 0;
    qint64 end = 0;
    qint64 enqueueNs = 0; ///< how long the enqueue call took, by the host's clock

    qint64 duration() const { return end - start; }
};

/// Commands in a fixed binary layout, as a run may hold a million of them.
struct PackedCommands {
    QStringList labels;
    QByteArray rows;
    CLWB_FIELDS(labels, rows)

    void append(const Command &command);
    /// Rows may come from a broken driver or file, so kinds and times are brought into a range that is safe to add up.
    Command at(qsizetype index) const;
    qsizetype size() const;
    QList<Command> unpack() const;
};

struct QueueInfo {
    DeviceIdentity device;
    qint64 clockOffsetNs = 0; ///< added to its commands' timestamps, gives the time since the run began
    QString name;             ///< where a run has several
    CLWB_FIELDS(device, clockOffsetNs, name)
};

enum class Verdict { Unchecked, Correct, Wrong };
QString verdictName(Verdict verdict);

struct ResultBuffer {
    QString name;
    BufferShape shape;
    bool written = false;
    qint64 run = 0;       ///< see WorkerClient::heldRun(); 0 for whichever that is. It neither travels nor is stored.
    bool isWrong = false; ///< likewise
    Layer layer = Layer::Actual;
    CLWB_FIELDS(name, shape, written)

    /// Of one that is wrong: what it should hold, and the bytes of a QBitArray that marks where it differs.
    ResultBuffer expected() const { return {name, shape, written, run, false, Layer::Expected}; }
    ResultBuffer mask() const
    {
        return {name, {DataType::vector(Scalar::UChar), (shape.count + 7) / 8}, written, run, false, Layer::Mask};
    }
};

/// Sizes with which a kernel was launched.
struct LaunchShape {
    QString kernel;
    QList<qint64> global;
    QList<qint64> local;
    CLWB_FIELDS(kernel, global, local)
    bool operator==(const LaunchShape &) const = default;
};

/// Something that the experiment left open, and the value that the run took for it.
struct Guess {
    QString name; ///< of an argument or a buffer, or "global" or "local"
    QString value;
    CLWB_FIELDS(name, value)
};

/// How a data file was understood.
struct FileRead {
    QString buffer;
    QString path;
    QString format; ///< "npy", "npz", "table", "picture", "sound", "raw" or "packed"
    BufferShape shape;
    bool isExpected = false; ///< it holds what the buffer should be after the run
    CLWB_FIELDS(buffer, path, format, shape, isExpected)
};

/// A GPU's state at one moment of a run. What its driver does not tell stays at -1.
struct LoadSample {
    qint64 ns = 0;         ///< since the run began
    double computing = -1; ///< per cent of the time, as is the next
    double copying = -1;
    double clockMhz = -1;
    double memoryBytes = -1;
    double watts = -1; ///< the mean since the sample before
    CLWB_FIELDS(ns, computing, copying, clockMhz, memoryBytes, watts)
};

/// Where a record comes from. Only an Experiment's goes into the history.
enum class RunKind {
    Experiment,
    Check,
    SizeSearch,
    WorkloadJob, ///< a job of the user's, such as a search, and not the workload's usual check
    Trace,
    Recording,
    Recalled,    ///< read from the history, so its buffers are gone
    Lesson,      ///< only the verdict on an answer
    InputSearch, ///< the smallest case that fails, or else only findings
    HostAnswer,  ///< the commands of a student's host program
};

/// How Check looked at a run.
struct Coverage {
    enum class Tool { Instrumentation, GuardZones };
    Tool tool = Tool::Instrumentation;
    qint64 groups = 0; ///< that were watched, which is all of them; 0 for guard zones
    qint64 launches = 0;
    bool faultMayBeGuess = false;
    CLWB_FIELDS(tool, groups, launches, faultMayBeGuess)
};

/// One run of a search over sizes.
struct SizeTrial {
    double share = 1; ///< of the experiment's work-items
    Status status = Status::Ok;
    double ms = 0; ///< the longest launch by its event or, if it failed, the time to that by the host's clock
    CLWB_FIELDS(share, status, ms)
};

/// What happened when an experiment ran. Every chart and export is a view of these.
struct RunRecord {
    /// Later commands of a workload still run, but are not recorded.
    static constexpr qsizetype maxCommands = 1'000'000;
    static constexpr qsizetype maxLaunchShapes = 1000;

    Outcome outcome;
    Verdict verdict = Verdict::Unchecked;
    QString experiment; ///< its path
    QString title;
    QString settings;     ///< the experiment as it ran, defaults included, in the form of its file
    qint64 startedMs = 0; ///< since 1970
    BuildResult build;
    QList<QueueInfo> queues;
    PackedCommands commands;
    QList<ResultBuffer> buffers;
    QString output;        ///< what one run printed
    double bytes = 0;      ///< moved by one run, if the experiment says
    double operations = 0; ///< done by one run, likewise
    RunKind kind = RunKind::Experiment;
    Payload results;                      ///< a workload's own
    std::optional<Coverage> coverage;     ///< of a check that got as far as running
    std::optional<Comparison> comparison; ///< with the baseline
    QList<SizeTrial> sizeTrials;
    QMap<QString, QString> digests; ///< see QuickRun::digested
    QList<LaunchShape> launches;    ///< each distinct one, in the order of the run
    QList<Guess> guessed;
    QList<FileRead> filesRead;
    QList<LoadSample> load;
    /// Empty if the GPU has none. Unknown if the device is no GPU, or until a run has lasted long enough to find out.
    std::optional<QStringList> loadSources;
    qint64 wallNs = 0;  ///< by the host's clock, from asking for the build to having the record
    qint64 buildNs = 0; ///< the part of that spent waiting for builds
    /// The kernels of the quickest repeat by the host's clock, from enqueuing the first to the end of the last.
    qint64 leastHostNs = 0;
    CLWB_FIELDS(outcome, verdict, experiment, title, settings, startedMs, build, queues, commands, buffers, output,
                bytes, operations, kind, results, coverage, comparison, sizeTrials, digests, launches, guessed,
                filesRead, load, loadSources, wallNs, buildNs, leastHostNs)
};

/// News of a request under way.
struct Progress {
    double done = 0;
    double total = 0;       ///< 0 if unknown
    Payload news;           ///< such as a checkpoint or a partial result
    QList<LoadSample> load; ///< since the last message
    CLWB_FIELDS(done, total, news, load)
};

CLWB_SERIALISED_ONCE(RunRecord)
CLWB_SERIALISED_ONCE(Progress)

} // namespace clwb
