// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/launchlimits.h"

#include <numeric>

#include <QRegularExpression>

namespace clwb {
namespace {

using Sizes = QList<qint64>;

double product(const Sizes &sizes)
{
    return std::accumulate(sizes.begin(), sizes.end(), 1.0, std::multiplies<>());
}

Finding finding(const char *id, const PlannedLaunch &launch, QCborMap arguments = {})
{
    arguments.insert(QString("kernel"), launch.kernel);
    arguments.insert(QString("global"), toCbor(launch.global));
    arguments.insert(QString("local"), toCbor(launch.local));
    return {QLatin1StringView(id), arguments};
}

/// The nearest group that the device takes and that divides the global size.
Sizes fittingGroup(const PlannedLaunch &launch, const Sizes &sideLimits, qint64 groupLimit)
{
    Sizes local = launch.local;
    for (qsizetype axis = 0; axis < local.size(); ++axis)
        local[axis] = std::min(local[axis], sideLimits.value(axis, groupLimit));
    while (product(local) > static_cast<double>(std::max<qint64>(groupLimit, 1)))
        *std::ranges::max_element(local) /= 2;
    for (qsizetype axis = 0; axis < local.size(); ++axis) {
        while (local[axis] > 1 && launch.global[axis] % local[axis] != 0)
            --local[axis];
    }
    return local;
}

std::optional<Finding> groupOver(qint64 groupLimit, const PlannedLaunch &launch, const Device &device)
{
    const auto sideLimits = fromCbor<Sizes>(device.property("CL_DEVICE_MAX_WORK_ITEM_SIZES"));
    bool tooBig = !launch.local.isEmpty() && product(launch.local) > static_cast<double>(groupLimit);
    for (qsizetype axis = 0; axis < launch.local.size(); ++axis)
        tooBig = tooBig || launch.local[axis] > sideLimits.value(axis, groupLimit);
    if (!tooBig)
        return std::nullopt;
    return finding("launch-group-too-big", launch,
                   {{"limit", groupLimit},
                    {"sides", toCbor(sideLimits)},
                    {"offer", toCbor(fittingGroup(launch, sideLimits, groupLimit))}});
}

std::optional<Finding> checkGroup(const PlannedLaunch &launch, const KernelInfo &kernel, const Device &device,
                                  const QString &buildOptions)
{
    Sizes padded = launch.local;
    padded.resize(3, 1);
    if (!kernel.requiredGroupSize.isEmpty() && (launch.local.isEmpty() || padded != kernel.requiredGroupSize)) {
        Sizes required = kernel.requiredGroupSize;
        while (required.size() > launch.global.size() && required.last() == 1)
            required.removeLast();
        return finding("launch-required-size", launch, {{"required", toCbor(required)}});
    }
    if (launch.local.isEmpty())
        return std::nullopt;

    // Drivers state limits that are too low. NVIDIA's says 256 of every kernel and runs 1024, and AMD's raises its
    // device's limit to 1024 for a kernel that requires a size.
    const qint64 deviceLimit = device.number("CL_DEVICE_MAX_WORK_GROUP_SIZE");
    const qint64 hardLimit = kernel.requiredGroupSize.isEmpty() ? deviceLimit : std::max<qint64>(deviceLimit, 1024);
    if (std::optional<Finding> tooBig = groupOver(hardLimit, launch, device))
        return tooBig;

    const bool mayBeUneven = device.property("CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT")
                                 .toBool(device.property("CL_DEVICE_VERSION").toString().startsWith("OpenCL 2.")) &&
                             buildOptions.contains(QRegularExpression(R"((?i)-cl-std=CL(2|3|C\+\+))")) &&
                             !buildOptions.contains("-cl-uniform-work-group-size");
    Sizes rounded = launch.global;
    for (qsizetype axis = 0; axis < rounded.size(); ++axis)
        rounded[axis] = (rounded[axis] + launch.local[axis] - 1) / launch.local[axis] * launch.local[axis];
    if (rounded != launch.global && !mayBeUneven)
        return finding("launch-uneven-groups", launch, {{"offer", toCbor(rounded)}});
    return std::nullopt;
}

std::optional<Finding> checkLocalMemory(const PlannedLaunch &launch, const KernelInfo &kernel, const Device &device)
{
    qint64 needed = kernel.localBytes;
    for (qsizetype index = 0; index < launch.arguments.size(); ++index) {
        const PlannedArgument &argument = launch.arguments[index];
        if (argument.kind != ArgumentKind::Local)
            continue;
        if (argument.bytes <= 0)
            return finding("arg-local-misuse", launch, {{"argument", kernel.arguments[index].name}});
        needed += argument.bytes;
    }
    const qint64 limit = device.number("CL_DEVICE_LOCAL_MEM_SIZE");
    if (needed > limit)
        return finding("launch-local-too-big", launch, {{"needed", needed}, {"limit", limit}});
    return std::nullopt;
}

std::optional<Finding> checkBufferUse(const PlannedArgument &argument, const PlannedBuffer &buffer,
                                      const Device &device)
{
    const qint64 size = buffer.shape.type.size;
    const qint64 alignment = std::lcm(std::max<qint64>(device.number("CL_DEVICE_MEM_BASE_ADDR_ALIGN") / 8, 1), size);
    const qint64 constantLimit = device.number("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE");
    QCborMap about = {{"buffer", buffer.name}, {"offset", argument.bytes / size}, {"count", buffer.shape.count}};
    if (argument.bytes < 0 || argument.bytes >= buffer.shape.bytes())
        return Finding{"buffer-bad-range", about};
    if (argument.bytes % alignment != 0) {
        about.insert(QString("case"), QString("alignment"));
        about.insert(QString("step"), alignment / size);
        return Finding{"buffer-bad-range", about};
    }
    if (argument.kind == ArgumentKind::Constant && buffer.shape.bytes() - argument.bytes > constantLimit) {
        return Finding{"buffer-bad-size",
                       {{"case", "constant"},
                        {"buffer", buffer.name},
                        {"bytes", buffer.shape.bytes()},
                        {"limit", constantLimit},
                        {"offer", constantLimit / size}}};
    }
    return std::nullopt;
}

QList<Finding> checkImage(const QString &name, const BufferShape &shape, const Device &device)
{
    if (!device.property("CL_DEVICE_IMAGE_SUPPORT").toBool())
        return {{"image-unsupported", {{"buffer", name}}}};
    const Sizes limits =
        shape.extent.size() == 2
            ? Sizes{device.number("CL_DEVICE_IMAGE2D_MAX_WIDTH"), device.number("CL_DEVICE_IMAGE2D_MAX_HEIGHT")}
            : Sizes{device.number("CL_DEVICE_IMAGE3D_MAX_WIDTH"), device.number("CL_DEVICE_IMAGE3D_MAX_HEIGHT"),
                    device.number("CL_DEVICE_IMAGE3D_MAX_DEPTH")};
    if (std::ranges::equal(shape.extent, limits, std::less_equal<>()))
        return {};
    return {{"buffer-bad-size",
             {{"case", "image"}, {"buffer", name}, {"size", toCbor(shape.extent)}, {"limit", toCbor(limits)}}}};
}

} // namespace

QList<Finding> checkBuffer(const QString &name, const BufferShape &shape, const Device &device)
{
    const qint64 limit = device.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE");
    if (shape.count < 1 || shape.count > limit / shape.type.size) {
        return {{"buffer-bad-size",
                 {{"buffer", name}, {"count", shape.count}, {"limit", limit}, {"offer", limit / shape.type.size}}}};
    }
    return shape.image ? checkImage(name, shape, device) : QList<Finding>();
}

std::optional<Finding> checkRange(const PlannedLaunch &launch, const Device &device)
{
    const qsizetype dimensions = launch.global.size();
    const auto matches = [&](const Sizes &sizes) { return sizes.isEmpty() || sizes.size() == dimensions; };
    if (dimensions < 1 || dimensions > 3 || !matches(launch.local) || !matches(launch.offset))
        return finding("launch-bad-range", launch, {{"case", "dimensions"}});
    if (std::ranges::min(launch.global + launch.local) < 1 || std::ranges::min(launch.offset + Sizes{0}) < 0)
        return finding("launch-bad-range", launch);
    // Beyond 2^32 groups in one dimension drivers abort, whatever their address width.
    const qint64 most = device.number("CL_DEVICE_ADDRESS_BITS") == 32 || launch.local.isEmpty() ? 0xFFFFFFFF : 0;
    for (qsizetype axis = 0; axis < dimensions; ++axis) {
        const qint64 limit = most > 0 ? most : std::min<qint64>(launch.local[axis], 1 << 20) * 0xFFFFFFFF;
        if (launch.global[axis] > limit)
            return finding("launch-bad-range", launch, {{"case", "huge"}, {"limit", limit}});
    }
    return std::nullopt;
}

std::optional<Finding> checkStatedGroupLimit(const PlannedLaunch &launch, const KernelInfo &kernel,
                                             const Device &device)
{
    return groupOver(std::min(kernel.maxGroupSize, device.number("CL_DEVICE_MAX_WORK_GROUP_SIZE")), launch, device);
}

QList<Finding> checkLaunch(const PlannedLaunch &launch, const QList<PlannedBuffer> &buffers, const KernelInfo &kernel,
                           const Device &device, const QString &buildOptions)
{
    QList<Finding> findings;
    const auto add = [&](const std::optional<Finding> &found) {
        if (found)
            findings.append(*found);
    };
    add(checkGroup(launch, kernel, device, buildOptions));
    add(checkLocalMemory(launch, kernel, device));
    for (const PlannedArgument &argument : launch.arguments) {
        if (argument.kind == ArgumentKind::Global || argument.kind == ArgumentKind::Constant)
            add(checkBufferUse(argument, buffers[argument.buffer], device));
    }
    return findings;
}

} // namespace clwb
