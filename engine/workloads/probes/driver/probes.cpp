// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/probes/driver/measurements.h"

#include <QtEndian>

#include <numeric>
#include <random>

namespace clwb::probes {
namespace {

// These four are those of probes.cl.
constexpr cl_uint stepsPerRound = 32;
constexpr cl_uint lookupsPerRound = 8;
constexpr cl_uint tableWords = 4096;
constexpr size_t imageWidth = 64;
constexpr cl_uint mostRounds = 1 << 18;

Words inOrder(size_t count)
{
    Words order(count);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

Words shuffled(size_t count)
{
    Words order = inOrder(count);
    std::ranges::shuffle(order, std::mt19937(count));
    return order;
}

cl::Buffer bufferOf(Meter &meter, Words words)
{
    return {meter.run.device.context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, words.size() * sizeof(cl_uint),
            words.data()};
}

Point branchRate(Meter &meter, double x, cl_uint run, cl_uint paths)
{
    cl::Kernel kernel = meter.kernel("branches");
    const cl::Buffer words = bufferOf(meter, shuffled(paths));
    kernel.setArg(2, words);
    kernel.setArg(3, run);
    kernel.setArg(4, paths);
    kernel.setArg(5, 1);
    const size_t items = meter.manyItems();
    meter.clearResults(items);
    const cl_uint steps = meter.chooseRounds(kernel, items, mostRounds) * stepsPerRound;
    const Point time = meter.time(x, [&] { return meter.launch(kernel, items); });
    meter.require(meter.results(items) == Words(items, steps), "branches");
    return Meter::rate(time, static_cast<double>(items * steps));
}

cl::Image2D imageOf(Meter &meter, Words table)
{
    qToLittleEndian<cl_uint>(table.data(), tableWords, table.data());
    return {meter.run.device.context,
            CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
            cl::ImageFormat(CL_RGBA, CL_UNSIGNED_INT8),
            imageWidth,
            tableWords / imageWidth,
            0,
            table.data()};
}

/// Every work-item walks through the table in the order of `cycle`, from the place in it that `place` gives for its
/// local id.
Point lookupRate(Meter &meter, const QString &space, double x, const Words &cycle,
                 const std::function<size_t(size_t)> &place)
{
    cl::Kernel kernel = meter.kernel("lookup_" + space);
    Words table(tableWords);
    for (size_t index = 0; index < cycle.size(); ++index)
        table[cycle[index]] = cycle[(index + 1) % cycle.size()];
    const size_t group = meter.groupSize(kernel);
    const auto after = [&](size_t items, size_t steps) {
        Words entries(items);
        for (size_t item = 0; item < items; ++item)
            entries[item] = cycle[(place(item % group) + steps) % cycle.size()];
        return entries;
    };
    const cl::Buffer starts = bufferOf(meter, after(group, 0));
    const cl::Memory memory = space == "image" ? cl::Memory(imageOf(meter, table)) : cl::Memory(bufferOf(meter, table));
    kernel.setArg(2, starts);
    kernel.setArg(3, memory);

    const size_t items = meter.manyItems();
    meter.clearResults(items);
    const size_t steps = meter.chooseRounds(kernel, items, mostRounds) * lookupsPerRound;
    const Point time = meter.time(x, [&] { return meter.launch(kernel, items); });
    meter.require(meter.results(items) == after(items, steps), "lookup_" + space);
    return Meter::rate(time, static_cast<double>(items * steps));
}

/// Nanoseconds for one read of a chain that is spread over `bytes`.
Point latency(Meter &meter, cl::Kernel &kernel, const cl::Buffer &buffer, Words &chain, size_t bytes)
{
    constexpr cl_uint lineWords = 32; // no two links share a cache line
    const Words order = shuffled(bytes / sizeof(cl_uint) / lineWords);
    for (size_t index = 0; index < order.size(); ++index)
        chain[order[index] * lineWords] = order[(index + 1) % order.size()] * lineWords;
    meter.run.profiler.write("chain", buffer, chain.data(), bytes);
    meter.setResult(order[0] * lineWords);

    // A GPU empties its first cache between launches, so a short chain needs many laps in each.
    const cl_uint steps = meter.checkOnly ? 1001 : bytes <= (1 << 19) ? 100'003 : 30'011;
    kernel.setArg(1, steps);
    size_t walked = 0;
    const auto once = [&] {
        walked += steps;
        return meter.launch(kernel, 1);
    };
    while (walked < order.size())
        once();
    const Point time = meter.time(static_cast<double>(bytes), once);
    meter.require(meter.results(1)[0] == order[walked % order.size()] * lineWords, "chase");
    return {time.x, time.value / steps, time.spread / steps};
}

} // namespace

Measurement probeWarp(Meter &meter)
{
    Curve curve{"rate"};
    for (cl_uint run = 1, group = meter.groupSize(meter.kernel("branches")); run <= group; run *= 2)
        curve.points.append(branchRate(meter, run, run, 2));
    return {{curve}};
}

Measurement probeDivergence(Meter &meter)
{
    Curve curve{"rate"};
    for (cl_uint paths = 1; paths <= 32; paths *= 2)
        curve.points.append(branchRate(meter, paths, 1, paths));
    return {{curve}};
}

Measurement probeCaches(Meter &meter)
{
    const size_t most = meter.affordableBytes(meter.checkOnly ? 1 << 16 : 1 << 27);
    const cl::Buffer buffer(meter.run.device.context, CL_MEM_READ_ONLY, most);
    Words chain(most / sizeof(cl_uint));
    cl::Kernel kernel = meter.kernel("chase");
    kernel.setArg(2, buffer);
    Curve curve{"latency"};
    for (size_t bytes = 4096; bytes <= most; bytes *= 2) {
        curve.points.append(latency(meter, kernel, buffer, chain, bytes));
        if (bytes < most)
            curve.points.append(latency(meter, kernel, buffer, chain, bytes * 3 / 2));
    }
    return {{curve}};
}

Measurement probeStrides(Meter &meter)
{
    cl::Kernel kernel = meter.kernel("strided");
    kernel.setArg(1, meter.filled());
    Curve curve{"useful"};
    for (cl_uint stride = 1; stride <= 32; stride *= 2) {
        const size_t words = meter.filledWords() / stride;
        const size_t items = words / 16;
        kernel.setArg(2, stride);
        meter.clearResults(items);
        meter.launch(kernel, items);
        const Point time = meter.time(stride, [&] { return meter.launch(kernel, items); });
        const Words sums = meter.results(items);
        meter.require(std::reduce(sums.begin(), sums.end()) == Meter::sumOfFilled(words, stride), "strided");
        curve.points.append(Meter::rate(time, static_cast<double>(words * sizeof(cl_uint))));
    }
    return {{curve}};
}

Measurement probeBroadcast(Meter &meter)
{
    Measurement measurement;
    for (const QString &space : QStringList{"global", "constant", "local"}) {
        Curve curve{space};
        for (cl_uint addresses = 1; addresses <= 32; addresses *= 2) {
            // 33 words apart, addresses are in different cache lines and in different banks.
            curve.points.append(lookupRate(meter, space, addresses, inOrder(tableWords),
                                           [&](size_t item) { return item % addresses * 33; }));
        }
        measurement.curves.append(curve);
    }
    return measurement;
}

Measurement probeBanks(Meter &meter)
{
    Curve curve{"local"};
    for (const cl_uint stride : {1, 2, 4, 8, 16, 32, 33}) {
        curve.points.append(
            lookupRate(meter, "local", stride, inOrder(tableWords), [&](size_t item) { return item * stride; }));
    }
    return {{curve}};
}

Measurement probeLookup(Meter &meter)
{
    QStringList spaces = {"global", "constant", "local"};
    if (meter.run.device.device.getInfo<CL_DEVICE_IMAGE_SUPPORT>() != 0 && meter.hasKernel("lookup_image"))
        spaces.append("image");
    Measurement measurement;
    for (const QString &space : spaces) {
        Curve curve{space};
        for (size_t words = 64; words <= tableWords; words *= 4) {
            curve.points.append(lookupRate(meter, space, static_cast<double>(words * sizeof(cl_uint)), shuffled(words),
                                           [](size_t item) { return item * 37; }));
        }
        measurement.curves.append(curve);
    }
    return measurement;
}

} // namespace clwb::probes
