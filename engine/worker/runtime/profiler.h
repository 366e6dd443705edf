// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/channel.h"
#include "engine/worker/runtime/opendevice.h"

#include <set>

namespace clwb {

/// None, or one to three sizes.
cl::NDRange toRange(const QList<qint64> &sizes);

/// Enqueues commands and puts what their events say into a run record. It also keeps the client's watchdog informed,
/// so every command of a run goes through here. Nothing blocks but finish(): host memory must live until then.
class Profiler
{
public:
    Profiler(OpenDevice &device, Channel &channel, RunRecord &record);
    /// For a further queue of the same run.
    Profiler(OpenDevice &device, Profiler &first);
    ~Profiler();
    Q_DISABLE_COPY_MOVE(Profiler)

    /// Which repeat the next commands belong to: from 0, Command::warmUp (the start), or `unrecorded`.
    void setRepeat(int repeat);
    static constexpr int unrecorded = -2;

    void write(const QString &label, const cl::Buffer &buffer, const void *from, size_t bytes, size_t offset = 0);
    void read(const QString &label, const cl::Buffer &buffer, void *to, size_t bytes, size_t offset = 0);
    cl::Event launch(const cl::Kernel &kernel, const cl::NDRange &global, const cl::NDRange &local = cl::NullRange,
                     const cl::NDRange &offset = cl::NullRange, const std::vector<cl::Event> *after = nullptr);

    /// With the sizes of a plan. Its arguments must be set.
    void launch(const cl::Kernel &kernel, const PlannedLaunch &planned);

    void report(const Progress &progress) { m_channel.report(progress); }

    /// For any other command: `call` enqueues it with the event that it is given.
    void enqueue(CommandKind kind, const QString &label, size_t bytes, const std::function<void(cl::Event *)> &call);

    /// Waits for all commands so far, and returns how many nanoseconds their kernels took, by their events.
    /// Throws if one failed, or if the user has asked to stop.
    qint64 finish();

private:
    struct Pending {
        Command command;
        cl::Event event;
        qint64 hostNs = 0;
        qint64 endedNs = 0; ///< when the host saw it end
        bool mayCompile = false;
    };

    /// One moment by the run's clock and by the device's. Queues of one device share it, and so line up exactly.
    struct Origin {
        std::optional<qint64> hostNs;
        std::optional<cl_ulong> deviceNs;
    };

    void wait(const Pending &pending);
    /// `idleNs` is when the host saw the command before it end.
    Command timed(const Pending &pending, qint64 idleNs);

    const OpenDevice m_device; ///< a copy, as the lanes of a launch share a profiler and end one by one
    Channel &m_channel;
    RunRecord &m_record;
    int m_queue = 0;
    int m_repeat = Command::warmUp;
    QElapsedTimer m_clock;
    std::shared_ptr<Origin> m_origin = std::make_shared<Origin>();
    std::vector<Pending> m_pending;
    qint64 m_repeatHostNs = 0; ///< of the current repeat's kernels
    std::set<std::pair<cl_kernel, std::array<size_t, 4>>> m_launched;
};

} // namespace clwb
