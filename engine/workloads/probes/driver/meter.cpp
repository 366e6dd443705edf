// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/driver/meter.h"

#include <bit>

namespace clwb::probes {
namespace {

constexpr size_t mebibyte = 1 << 20;
constexpr size_t largestGroup = 256;
/// Far above the cost of a launch, and far below any display's watchdog.
constexpr double launchNs = 4e6;
constexpr int leastSamples = 3;
/// No kernel gives more than one result for so many words of the filled buffer.
constexpr size_t wordsPerResult = 16;

} // namespace

Meter::Meter(WorkloadRun &workload, bool small) : run(workload), checkOnly(small)
{
    const size_t wanted = checkOnly ? 2 : run.device.isCpu ? 512 : 1024;
    m_filledWords = affordableBytes(wanted * mebibyte) / sizeof(cl_uint);
    const size_t mostResults = std::max(m_filledWords / wordsPerResult, manyItems());
    m_results = cl::Buffer(run.device.context, CL_MEM_READ_WRITE, mostResults * sizeof(cl_uint));
}

cl::Kernel Meter::kernel(const QString &name) const
{
    require(hasKernel(name), name);
    cl::Kernel made = createKernel(run.program, name);
    made.setArg(0, m_results);
    return made;
}

bool Meter::hasKernel(const QString &name) const
{
    return kernelNames(run.program).contains(name);
}

bool Meter::hasExtension(const QString &name) const
{
    return extensionsOf(run.device.device).contains(name);
}

size_t Meter::groupSize(const cl::Kernel &kernel) const
{
    return std::bit_floor(std::min(largestGroup, longestGroup(kernel, run.device.device)));
}

size_t Meter::manyItems() const
{
    const size_t groups = checkOnly ? 1 : run.device.isCpu ? 16 : 48;
    return run.device.device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>() * groups * largestGroup;
}

size_t Meter::affordableBytes(size_t wanted) const
{
    const cl::Device &device = run.device.device;
    return std::bit_floor(std::min<cl_ulong>(
        {wanted, device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(), device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>() / 4}));
}

const cl::Buffer &Meter::filled()
{
    if (!m_filled()) {
        m_filled = cl::Buffer(run.device.context, CL_MEM_READ_WRITE, m_filledWords * sizeof(cl_uint));
        cl::Kernel fill = kernel("fill");
        fill.setArg(0, m_filled);
        launch(fill, m_filledWords / 16);
    }
    return m_filled;
}

cl_uint Meter::sumOfFilled(size_t count, size_t stride)
{
    return static_cast<cl_uint>(quint64{count} * (count - 1) / 2 * stride * 2654435761U + count);
}

qint64 Meter::launch(const cl::Kernel &kernel, size_t items)
{
    run.profiler.launch(kernel, items, std::min(items, groupSize(kernel)));
    return std::max<qint64>(run.profiler.finish(), 1);
}

cl_uint Meter::chooseRounds(cl::Kernel &kernel, size_t items, cl_uint most)
{
    cl_uint rounds = 2;
    kernel.setArg(1, rounds);
    launch(kernel, items); // A first launch may be slow for other reasons.
    while (!checkOnly && rounds < most) {
        // The faster of two, so that one disturbed launch does not end this early.
        const double growth = launchNs / static_cast<double>(std::min(launch(kernel, items), launch(kernel, items)));
        if (growth < 1.5)
            break;
        rounds = std::min(most, static_cast<cl_uint>(rounds * std::min(growth, 16.0)));
        kernel.setArg(1, rounds);
    }
    return rounds;
}

Point Meter::time(double x, const std::function<qint64()> &once, int most, int withinMs)
{
    QList<double> times;
    QElapsedTimer clock;
    clock.start();
    do {
        times.append(static_cast<double>(once()));
    } while (!checkOnly && (times.size() < leastSamples || (times.size() < most && !clock.hasExpired(withinMs))));
    std::ranges::sort(times);
    const auto quartile = [&](qsizetype which) {
        const qsizetype quarters = (times.size() - 1) * which;
        return std::lerp(times[quarters / 4], times[(quarters + 3) / 4], static_cast<double>(quarters % 4) / 4);
    };
    return {x, quartile(2), (quartile(3) - quartile(1)) / 2};
}

Point Meter::rate(const Point &time, double amount)
{
    const double ns = std::max(time.value, 1.0);
    return {time.x, amount / ns, amount / ns * time.spread / ns};
}

void Meter::clearResults(size_t count)
{
    run.profiler.enqueue(CommandKind::Write, "results", count * sizeof(cl_uint), [&](cl::Event *event) {
        run.device.queue.enqueueFillBuffer(m_results, ~cl_uint{0}, 0, count * sizeof(cl_uint), nullptr, event);
    });
    run.profiler.finish();
}

void Meter::setResult(cl_uint value)
{
    run.profiler.write("results", m_results, &value, sizeof value);
    run.profiler.finish();
}

Words Meter::results(size_t count)
{
    Words words(count);
    run.profiler.read("results", m_results, words.data(), count * sizeof(cl_uint));
    run.profiler.finish();
    return words;
}

void Meter::require(bool right, const QString &what) const
{
    if (right)
        return;
    run.record.verdict = Verdict::Wrong;
    throw Failure(Status::WrongResult, ProbeWrong{what});
}

} // namespace clwb::probes
