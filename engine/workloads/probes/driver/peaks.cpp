// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/driver/measurements.h"

#include "engine/worker/runtime/eventtimes.h"

#include <QScopeGuard>

#include <numeric>

namespace clwb::probes {
namespace {

constexpr std::array<cl_uint, 5> widths = {1, 2, 4, 8, 16};
// These two are those of probes.cl.
constexpr cl_uint madsPerRound = 256;
constexpr cl_uint wordsPerItem = 128;
/// An idle device has a low clock.
constexpr qint64 wakingMs = 150;

Point arithmeticRate(Meter &meter, const QString &type, cl_uint width, bool wakeFirst)
{
    const QString name = QString("rate_%1_%2").arg(type).arg(width);
    cl::Kernel kernel = meter.kernel(name);
    kernel.setArg(2, 1);
    kernel.setArg(3, 1);
    const size_t items = meter.manyItems();
    meter.clearResults(items);
    // The numbers count by ones, which a half can do up to 2048, and a float up to 2**24.
    const cl_uint rounds = meter.chooseRounds(kernel, items, type == "half" ? 14 * width : 1 << 16);
    QElapsedTimer clock;
    for (clock.start(); wakeFirst && !meter.checkOnly && !clock.hasExpired(wakingMs);)
        meter.launch(kernel, items);
    const Point time = meter.time(width, [&] { return meter.launch(kernel, items); });
    meter.require(meter.results(items) == Words(items, rounds * madsPerRound), name);
    return Meter::rate(time, 2.0 * madsPerRound * rounds * static_cast<double>(items));
}

Curve transferRates(Meter &meter, const QString &name, const cl::Buffer &buffer, cl_uint *host, size_t mostBytes,
                    bool upload)
{
    const cl::CommandQueue &queue = meter.run.device.queue;
    Curve curve{name};
    for (size_t bytes = 4096; bytes <= mostBytes; bytes *= 4) {
        const auto transfer = [&](cl_bool blocking, cl::Event *event) {
            if (upload)
                queue.enqueueWriteBuffer(buffer, blocking, 0, bytes, host, nullptr, event);
            else
                queue.enqueueReadBuffer(buffer, blocking, 0, bytes, host, nullptr, event);
        };
        // By the host's clock: an event may leave out the copy through the driver's own pinned memory.
        const auto once = [&](cl_bool blocking) {
            QElapsedTimer clock;
            clock.start();
            meter.run.profiler.enqueue(upload ? CommandKind::Write : CommandKind::Read, name, bytes,
                                       std::bind_front(transfer, blocking));
            meter.run.profiler.finish();
            return clock.nsecsElapsed();
        };
        once(CL_FALSE);
        // A driver may copy in another way if the call blocks.
        const auto size = static_cast<double>(bytes);
        const Point blocked = meter.time(size, std::bind_front(once, CL_TRUE));
        const Point queued = meter.time(size, std::bind_front(once, CL_FALSE));
        curve.points.append(Meter::rate(std::ranges::min(blocked, queued, {}, &Point::value), size));
    }
    return curve;
}

QList<Curve> roundTrip(Meter &meter, const QString &suffix, const cl::Buffer &buffer, cl_uint *host, size_t bytes,
                       cl_uint first)
{
    const size_t words = bytes / sizeof(cl_uint);
    std::iota(host, host + words, first);
    const Curve up = transferRates(meter, "upload" + suffix, buffer, host, bytes, true);
    std::fill_n(host, words, 0);
    const Curve down = transferRates(meter, "download" + suffix, buffer, host, bytes, false);
    meter.require(std::all_of(host, host + words, [&first](cl_uint word) { return word == first++; }), down.name);
    return {up, down};
}

} // namespace

Measurement measureArithmetic(Meter &meter)
{
    QStringList types = {"float", "int", "int24"};
    if (meter.hasExtension("cl_khr_fp64") && meter.hasKernel("rate_double_1"))
        types.insert(1, "double");
    if (meter.hasExtension("cl_khr_fp16") && meter.hasKernel("rate_half_1"))
        types.insert(1, "half");
    Measurement measurement;
    bool asleep = true;
    for (const QString &type : types) {
        Curve curve{type};
        for (const cl_uint width : widths)
            curve.points.append(arithmeticRate(meter, type, width, std::exchange(asleep, false)));
        measurement.curves.append(curve);
    }
    return measurement;
}

Measurement measureBandwidth(Meter &meter)
{
    Curve curve{"read"};
    const size_t items = meter.filledWords() / wordsPerItem;
    for (const cl_uint width : widths) {
        const QString name = QString("read_%1").arg(width);
        cl::Kernel kernel = meter.kernel(name);
        kernel.setArg(1, meter.filled());
        const auto launchAs = [&](bool interleaved) {
            kernel.setArg(2, interleaved ? 1 : wordsPerItem / width);
            kernel.setArg(3, static_cast<cl_uint>(interleaved ? meter.groupSize(kernel) : 1));
            return meter.launch(kernel, items);
        };
        const qint64 apartNs = launchAs(false);
        const bool interleaved = launchAs(true) < apartNs || meter.checkOnly;
        meter.clearResults(items);
        const Point time = meter.time(width, [&] { return launchAs(interleaved); });
        const Words sums = meter.results(items);
        meter.require(std::reduce(sums.begin(), sums.end()) == Meter::sumOfFilled(meter.filledWords()), name);
        curve.points.append(Meter::rate(time, static_cast<double>((meter.filledWords() + items) * sizeof(cl_uint))));
    }
    return {{curve}};
}

Measurement measureTransfers(Meter &meter)
{
    OpenDevice &device = meter.run.device;
    size_t bytes = meter.checkOnly ? 1 << 16 : 1 << 28;
    while (bytes > meter.filledWords() * sizeof(cl_uint) / 2)
        bytes /= 4;
    const cl::Buffer buffer(device.context, CL_MEM_READ_WRITE, bytes);
    // Drivers copy fastest from the start of a page.
    constexpr size_t pageBytes = 4096;
    const std::unique_ptr<void, decltype(&qFreeAligned)> pageable(qMallocAligned(bytes, pageBytes), qFreeAligned);
    if (!pageable)
        throw std::bad_alloc();
    Measurement measurement{roundTrip(meter, {}, buffer, static_cast<cl_uint *>(pageable.get()), bytes, 1)};

    const cl::Buffer pinned(device.context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes);
    void *mapped = device.queue.enqueueMapBuffer(pinned, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
    const auto unmap = qScopeGuard([&] {
        clEnqueueUnmapMemObject(device.queue(), pinned(), mapped, 0, nullptr, nullptr);
        clFinish(device.queue());
    });
    measurement.curves += roundTrip(meter, "-pinned", buffer, static_cast<cl_uint *>(mapped), bytes, 2);
    return measurement;
}

Measurement measureLaunches(Meter &meter)
{
    const cl::Kernel kernel = meter.kernel("tick");
    const cl::CommandQueue &queue = meter.run.device.queue;
    meter.setResult(0);
    meter.launch(kernel, 1);
    cl_uint launches = 1;

    // These go round the profiler, whose messages to the client would take longer than a launch.
    const auto waitToStart = [&] {
        cl::Event event;
        QElapsedTimer clock;
        clock.start();
        queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1, nullptr, &event);
        queue.finish();
        const qint64 hostNs = clock.nsecsElapsed();
        ++launches;
        // Where the event does not tell the wait, the whole round trip is the nearest that is known.
        const std::optional<EventTimes> times = timesOf(event, hostNs);
        return times && times->queued < times->start ? static_cast<qint64>(times->start - times->queued) : hostNs;
    };
    const auto inMicroseconds = [](const Point &time) {
        return Point{time.x, time.value / time.x / 1000, time.spread / time.x / 1000};
    };
    constexpr int mostSamples = 20'000;
    constexpr int startSamplingMs = 250;
    const Curve start{"start", {inMicroseconds(meter.time(1, waitToStart, mostSamples, startSamplingMs))}};
    Curve whole{"whole"};
    for (const cl_uint batch : {1, 4, 16, 64, 256}) {
        const auto once = [&] {
            QElapsedTimer clock;
            clock.start();
            for (cl_uint launch = 0; launch < batch; ++launch, ++launches)
                queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1);
            queue.finish();
            return clock.nsecsElapsed();
        };
        whole.points.append(inMicroseconds(meter.time(batch, once, mostSamples)));
    }
    meter.require(meter.results(1)[0] == launches, "tick");
    return {{start, whole}};
}

} // namespace clwb::probes
