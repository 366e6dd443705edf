// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/repeatjudge.h"
#include "engine/worker/splitlaunch.h"

namespace clwb {

/// Carries out run plans on one device. It keeps the last run's buffers: views ask for their pages, and the next run
/// takes over those that have not changed, with the reference's results.
class PlanRunner
{
public:
    PlanRunner(OpenDevice &device, Programs &programs) : m_device(device), m_programs(programs) {}

    void run(const RunRequest &request, const cl::Program &program, Profiler &profiler, Channel &channel,
             RunRecord &record, const FindWorkplace &find);
    QByteArray page(const PageRequest &request) const;
    bool save(const SaveRequest &request);
    void release();

private:
    using Kernels = std::map<QString, cl::Kernel>;

    void allocate(const RunRequest &request);
    /// Without those that only the other side, the kernels or their reference, uses.
    std::vector<Storage *> buffersOf(const Pipeline &pipeline) const;
    void emptyCaches();
    /// Returns the kernels' time.
    qint64 runOnce(const Pipeline &pipeline, const cl::Program &program, Kernels &kernels, Profiler &profiler,
                   bool coldCache = false);
    /// Enqueues the steps, and returns the kernels' time of those that it has waited for.
    qint64 launchAll(const Pipeline &pipeline, const cl::Program &program, Kernels &kernels, Profiler &profiler);
    void runQuickly(const RunRequest &request, const cl::Program &program, Profiler &profiler, RunRecord &record);
    void setArguments(cl::Kernel &kernel, const PlannedLaunch &launch);
    void computeExpected(const RunRequest &request, Profiler &profiler);

    OpenDevice &m_device;
    Programs &m_programs;
    std::vector<std::unique_ptr<Storage>> m_storage;
    std::map<QStringList, cl::Sampler> m_samplers;
    cl::Buffer m_evictor;
    QMap<QString, int> m_names; ///< empty unless the last run finished
    QCborArray m_expectedFor;
    QMap<QString, QByteArray> m_expected;
    QMap<QString, RepeatJudge::Difference> m_differences;
    std::optional<Finding> m_weakness; ///< of comparing with m_expected
};

} // namespace clwb
