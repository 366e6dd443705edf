// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/finding.h"
#include "engine/experiment/planner.h"
#include "engine/model/compiledprogram.h"
#include "engine/model/probe.h"
#include "engine/session/workerclient.h"

#include <QCache>

namespace clwb {

/// An experiment to build or run on a device.
struct Job {
    Experiment experiment;
    Device device;
    Entries unsaved; ///< path -> the editor's text, which goes before the disk's
    /// For a workload: what its host driver is to do. Without these it checks and times its kernels.
    Payload settings;
    bool guardZones = false;
    bool coldCache = false;
    QList<Device> otherDevices; ///< to suggest, if this one lacks what the kernel needs
    /// For Check: if given, only the words with this value are unwritten in the experiment's `unwritten` buffers.
    std::optional<quint32> unwrittenMark;
    /// A Python reference is called only if the user has asked for a run. Without this, its plan has no reference.
    bool callsPython = false;
    /// A build that follows the opening or editing of a file. It must not run the user's code, so it loads no binary.
    bool isUnasked = false;
    /// The caller will not look into the request's data, so a worker on this machine may read large files itself.
    bool leavesFilesUnread = false;
};

/// The engine as the window and the command line call it: one warm worker, and the calls that use it.
/// It alone sends requests, knows which files the worker holds, and decides when the worker must be replaced.
/// The calls block, so the window keeps each session on a thread of its own.
class Session
{
public:
    explicit Session(WorkerSpec spec = WorkerSpec::local()) : m_spec(spec), m_worker(std::move(spec)) {}

    // These four always return; what went wrong is in the result's outcome.
    /// As a new worker's loader lists them. listDevices() also gets past a driver that takes the loader down.
    DeviceList devices(const Control &control = {});
    /// Those of another machine, through ssh. Any session can use them.
    DeviceList devicesOn(const QString &host, const Control &control = {});
    BuildResult build(const Job &job, const Control &control = {});
    RunRecord run(const Job &job, const Control &control = {});

    /// Builds, and evaluates the job into what a worker would be asked to do. Fills in the record's build, settings and
    /// buffers. Throws InputError or a Failure.
    RunRequest plan(const Job &job, RunRecord &record, const Control &control = {});

    /// Runs a request that plan() has made, and that the caller may have changed. Throws a Failure unless it ends well.
    RunRecord execute(const RunRequest &request, double launchSeconds, const Control &control = {});
    /// For a failure that only the caller could see, such as a wrong result. Returns whether the worker may be damaged,
    /// in which case it has been replaced.
    bool noteFailure(const Outcome &outcome, const Device &device);
    /// The caller has no more use for what the worker holds, so its memory and its devices are given back.
    void release() { m_worker.stop(); }

    // These three throw a Failure.
    /// Builds without any cache, and has the driver load the binary again.
    CompiledProgram compile(const Job &job, const Control &control = {});
    /// Each step's Probe comes as progress, since the next may kill the worker.
    Probe probe(Probe::Depth depth, double seconds, const Control &control = {});
    ApiResult tryApi(const Device &device, const QString &function, const Control &control = {});

    /// The best working device that `wanted` means; see candidatesFor(). A host that it names is asked, unless `known`
    /// has its devices. Throws a Failure if there is none.
    Device chooseDevice(const DeviceList &known, const QString &wanted, const Control &control = {});

    // The buffers of the last run stay in the worker. These throw a Failure once they are gone.
    QByteArray readPage(const ResultBuffer &buffer, PageRequest page, const Control &control = {});
    BufferData readBuffer(const ResultBuffer &buffer, const Control &control = {});
    /// As clwb::saveBuffer(), but it holds no copy where the format needs none. Also throws InputError.
    qint64 saveBuffer(const ResultBuffer &buffer, const DataFile &file, const Control &control = {});

    /// Copies buffers of the last run, so that they can still be read after the next. Results that were written go
    /// first; what does not fit is left out, and the oldest copies make room.
    void keepBuffers(QList<ResultBuffer> buffers, const Control &control = {});

    /// Starts the worker that reaches `device`, and tries a small kernel there.
    Outcome warmUp(const Device &device, const Control &control = {});

    /// The worker of this machine.
    const WorkerSpec &spec() const { return m_spec; }
    /// For what the last request printed, and how it ended.
    const WorkerClient &worker() const { return m_worker; }

private:
    /// Makes the worker one that can reach `device`, and returns the device's id there.
    QString reach(const Device &device);
    /// Whether the worker that was last reached sees the files that this process sees.
    bool sharesFiles() const;
    /// Has the worker write a large buffer into the file, behind what that holds. Returns false if it cannot.
    bool writeDirectly(const ResultBuffer &buffer, QFileDevice &file, bool isLastUse, const Control &control);
    /// Gives `take` all the buffer's bytes, a page at a time.
    void readPages(const ResultBuffer &buffer, const std::function<void(const QByteArray &)> &take,
                   const Control &control);
    QCborValue ask(protocol::Kind kind, const QCborValue &body, const Control &control, const TimeLimits &limits = {});
    /// The worker's reply, whatever its outcome.
    RunRecord send(RunRequest request, double launchSeconds, const Control &control);
    /// A workload's run needs no view of its source, which is long.
    BuiltProgram buildFile(const Job &job, const QString &path, const Control &control, bool readsWorkloads = false);
    RunRequest prepare(const Job &job, const BuiltProgram &program, RunRecord &record, const Control &control);
    /// Constant inputs would hide a wrong index. Returns a finding if kernels and reference differ on varied ones.
    std::optional<Finding> lookBehindConstantInputs(RunRequest request, const Job &job, const Control &control);
    void runInto(RunRecord &record, const RunRequest &request, const Job &job, const Control &control);

    WorkerSpec m_spec;
    WorkerClient m_worker;
    FileCache m_files;
    /// By run, name and layer. A byte costs 1.
    QCache<std::pair<qint64, std::pair<QString, int>>, QByteArray> m_keptBuffers{256 << 20};
    qint64 m_dataHolder = 0; ///< the worker that has the files of m_dataSent
    QStringList m_dataSent;
};

/// Runs `action`, and turns what it throws into an outcome.
Outcome attempt(const std::function<void()> &action);

/// A workload defines one of these beside its client, to say what its driver does when the experiment is just run.
struct WorkloadCheck {
    WorkloadCheck(const char *workload, Payload (*settings)());
};

struct InputsGuessed {
    QStringList buffers;
    CLWB_FINDING("inputs-guessed", Note, buffers)
    CLWB_WORDING(Findings::tr("The sizes and contents of {buffers} were guessed."),
                 Findings::tr("If the kernel needs other sizes, or inputs that match each other, set them yourself."))
};

struct CacheWasCold {
    CLWB_FINDING("cache-cold", Note)
    CLWB_WORDING(Findings::tr(
        "The caches were emptied before each repeat. That shows as a gap, and is no part of the kernel's time."))
};

struct SizeSearchOffered {
    CLWB_FINDING("size-search", Note)
    CLWB_WORDING(Findings::tr("A search over sizes can tell a watchdog timeout from a bad memory access. It makes the "
                              "launch fail up to three more times."),
                 Findings::tr("Choose Run > Search Sizes for the Cause, or add --search-sizes to the command."))
};

} // namespace clwb
