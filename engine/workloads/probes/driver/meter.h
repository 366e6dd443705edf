// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/worker/runtime/workloadrun.h"
#include "engine/workloads/probes/shared/messages.h"

namespace clwb::probes {

using Words = std::vector<cl_uint>;

/// Launches, times and checks kernels for the peaks and the probes.
class Meter
{
public:
    Meter(WorkloadRun &workload, bool small);

    WorkloadRun &run;
    const bool checkOnly;

    /// With the buffer of results as its first argument.
    cl::Kernel kernel(const QString &name) const;
    bool hasKernel(const QString &name) const;
    bool hasExtension(const QString &name) const;
    size_t groupSize(const cl::Kernel &kernel) const;
    /// Enough work-items to fill the device several times over.
    size_t manyItems() const;
    /// The largest power of two up to `wanted` that leaves room on a small device.
    size_t affordableBytes(size_t wanted) const;
    /// A buffer far larger than the caches, as the kernel `fill` leaves it.
    const cl::Buffer &filled();
    size_t filledWords() const { return m_filledWords; }
    /// The sum of `count` of its words, `stride` apart.
    static cl_uint sumOfFilled(size_t count, size_t stride = 1);

    /// Nanoseconds, by the event.
    qint64 launch(const cl::Kernel &kernel, size_t items);
    /// Sets the kernel's second argument so that a launch takes a few milliseconds, and returns it.
    cl_uint chooseRounds(cl::Kernel &kernel, size_t items, cl_uint most);
    /// Repeats `once`, which returns nanoseconds, from three to `most` times, and gives its median time.
    Point time(double x, const std::function<qint64()> &once, int most = 15, int withinMs = 30);
    /// Turns a time into `amount` for each nanosecond, which is billions a second.
    static Point rate(const Point &time, double amount);

    void clearResults(size_t count);
    void setResult(cl_uint value);
    Words results(size_t count);
    /// Throws a Failure with Status::WrongResult unless `right`.
    void require(bool right, const QString &what) const;

private:
    cl::Buffer m_results;
    cl::Buffer m_filled;
    size_t m_filledWords = 0;
};

} // namespace clwb::probes
