// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/client/workerclient.h"
#include "engine/experiment/planner.h"

namespace clwb {

/// An experiment to build or run on a device.
struct Job {
    Experiment experiment;
    Device device;
    Entries unsaved; ///< path -> the editor's text, which goes before the disk's
    /// For a workload: what its host driver is to do. Without these it checks and times its kernels.
    std::optional<QCborMap> settings;
    bool guardZones = false;
};

/// The engine as the window and the command line call it: one warm worker, and the calls that use it.
/// They block, so the window keeps each session on a thread of its own.
class Session
{
public:
    explicit Session(WorkerSpec spec = WorkerSpec::local()) : m_spec(spec), m_worker(std::move(spec)) {}

    // These four always return; what went wrong is in the result's outcome.
    DeviceList devices(const Control &control = {});
    /// Those of another machine, through ssh. Any session can use them.
    DeviceList devicesOn(const QString &host, const Control &control = {});
    BuildResult build(const Job &job, const Control &control = {});
    RunRecord run(const Job &job, const Control &control = {});

    /// Builds, and evaluates the job into what a worker would be asked to do. Fills in the record's build, settings and
    /// buffers. Throws InputError or a Failure.
    RunRequest plan(const Job &job, RunRecord &record, const Control &control = {});

    /// The best working device that `wanted` means; see candidatesFor(). A host that it names is asked, unless `known`
    /// has its devices. Throws a Failure if there is none.
    Device chooseDevice(const DeviceList &known, const QString &wanted, const Control &control = {});

    // The buffers of the last run stay in the worker. These throw a Failure once they are gone.
    QByteArray readPage(const ResultBuffer &buffer, PageRequest page, const Control &control = {});
    BufferData readBuffer(const ResultBuffer &buffer, const Control &control = {});

    /// Makes the worker one that can reach `device`, and returns the device's id there.
    QString reach(const Device &device);
    /// Starts that worker, and tries a small kernel on the device.
    Outcome warmUp(const Device &device, const Control &control = {});

    /// The worker of this machine, and the one that reaches `device`. That may throw, as reach() may.
    const WorkerSpec &spec() const { return m_spec; }
    WorkerSpec specFor(const Device &device) const;
    WorkerClient &worker() { return m_worker; }

private:
    BuiltProgram buildFile(const Job &job, const QString &path, const Control &control);
    RunRequest prepare(const Job &job, const BuiltProgram &program, RunRecord &record, const Control &control);
    /// Runs the kernels and their reference once with varied values in place of constant inputs, which would hide a
    /// wrong
    /// index. Returns a finding if they then differ.
    std::optional<Finding> lookBehindConstantInputs(RunRequest request, const Job &job, const Control &control);
    void execute(RunRequest request, const Job &job, RunRecord &record, const Control &control);

    WorkerSpec m_spec;
    WorkerClient m_worker;
    FileCache m_files;
    qint64 m_dataHolder = 0; ///< the worker that has the files of m_dataSent
    QStringList m_dataSent;
};

/// Runs `action`, and turns what it throws into an outcome.
Outcome attempt(const std::function<void()> &action);

} // namespace clwb
