// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/launchlimits.h"
#include "engine/source/buildfaults.h"

#include <numeric>

#include <QRegularExpression>

namespace clwb {
namespace {

struct LaunchBadRange {
    QString kernel;
    QList<qint64> global;
    qint64 limit = 0;
    CLWB_FINDING("launch-bad-range", Error, kernel, global, limit)
    CLWB_WORDING(
        Findings::tr("{kernel} would be launched with a size below 1 or a negative offset: global size {global}."),
        Findings::tr("Give every dimension a size of at least 1."))
    CLWB_CASE(asDimensions, "dimensions",
              Findings::tr("The sizes of {kernel} must all have the same number of dimensions, from one to three."),
              Findings::tr("The global size is {global}. Give the local size and the offset the same number of "
                           "dimensions, or leave them out."))
    CLWB_CASE(asHuge, "huge", Findings::tr("The global size {global} is more than a driver can launch."),
              Findings::tr("Keep each dimension at {limit} or less, and loop inside the kernel."))
};

struct LaunchUnevenGroups {
    QList<qint64> global, local, offer;
    CLWB_FINDING("launch-uneven-groups", Error, global, local, offer)
    CLWB_WORDING(Findings::tr("The global size {global} is not a multiple of the local size {local}."),
                 Findings::tr("Use a global size of {offer} and guard the kernel against the extra work-items, or "
                              "leave the local size to the driver."))
};

struct LaunchGroupTooBig {
    QList<qint64> local;
    QString kernel;
    qint64 limit = 0;
    QList<qint64> sides, offer;
    CLWB_FINDING("launch-group-too-big", Error, local, kernel, limit, sides, offer)
    CLWB_WORDING(Findings::tr("The local size {local} is too big: a group of {kernel} holds at most {limit} work-items "
                              "on this device, and at most {sides} per dimension."),
                 Findings::tr("Use a local size of {offer}."))
};

struct LaunchRequiredSize {
    QString kernel;
    QList<qint64> required;
    CLWB_FINDING("launch-required-size", Error, kernel, required)
    CLWB_WORDING(Findings::tr("{kernel} is declared with reqd_work_group_size, so it cannot use another local size."),
                 Findings::tr("Use a local size of {required}."))
};

struct ArgLocalMisuse {
    QString argument;
    CLWB_FINDING("arg-local-misuse", Error, argument)
    CLWB_WORDING(Findings::tr("The __local argument {argument} has no size."),
                 Findings::tr("Give it the number of its elements, such as the size of a work-group."))
};

struct BufferBadSize {
    QString buffer;
    qint64 count = 0, limit = 0, offer = 0, bytes = 0;
    CLWB_FINDING("buffer-bad-size", Error, buffer, count, limit, offer, bytes)
    CLWB_WORDING(
        Findings::tr(
            "{buffer} would have {count} elements; a buffer on this device holds from one element to {limit:bytes}."),
        Findings::tr("Give it between 1 and {offer} elements."))
    CLWB_CASE(asConstant, "constant",
              Findings::tr("{buffer} has {bytes:bytes}, and __constant memory holds {limit:bytes}."),
              Findings::tr("Give it at most {offer} elements, or make the pointer __global const."))
};

struct ImageTooBig {
    QString buffer;
    QList<qint64> size, limit;
    CLWB_FINDING("buffer-bad-size/image", Error, buffer, size, limit)
    CLWB_WORDING(Findings::tr("The image {buffer} of size {size} is too big for this device."),
                 Findings::tr("Keep its dimensions within {limit}."))
};

struct BufferBadRange {
    qint64 offset = 0;
    QString buffer;
    qint64 count = 0, step = 0;
    CLWB_FINDING("buffer-bad-range", Error, offset, buffer, count, step)
    CLWB_WORDING(Findings::tr("The offset {offset} lies outside {buffer}, which has {count} elements."),
                 Findings::tr("Use an offset from 0 to below {count}."))
    CLWB_CASE(asAlignment, "alignment",
              Findings::tr("This device cannot begin a sub-buffer of {buffer} at element {offset}."),
              Findings::tr("Use a multiple of {step}, or pass the offset as a separate argument."))
};

struct ImageUnsupported {
    QString buffer;
    CLWB_FINDING("image-unsupported", Error, buffer)
    CLWB_WORDING(Findings::tr("{buffer} is an image, and this device does not support images."),
                 Findings::tr("Use a buffer, or another device."))
};

using Sizes = QList<qint64>;

double product(const Sizes &sizes)
{
    return std::accumulate(sizes.begin(), sizes.end(), 1.0, std::multiplies<>());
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
    return LaunchGroupTooBig{launch.local, launch.kernel, groupLimit, sideLimits,
                             fittingGroup(launch, sideLimits, groupLimit)};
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
        return LaunchRequiredSize{launch.kernel, required};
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
        return LaunchUnevenGroups{launch.global, launch.local, rounded};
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
            return ArgLocalMisuse{kernel.arguments[index].name};
        needed += argument.bytes;
    }
    const qint64 limit = device.number("CL_DEVICE_LOCAL_MEM_SIZE");
    if (needed > limit)
        return LocalMemoryTooBig{launch.kernel, needed, limit};
    return std::nullopt;
}

std::optional<Finding> checkBufferUse(const PlannedArgument &argument, const PlannedBuffer &buffer,
                                      const Device &device)
{
    const qint64 size = buffer.shape.type.size;
    const qint64 alignment = std::lcm(std::max<qint64>(device.number("CL_DEVICE_MEM_BASE_ADDR_ALIGN") / 8, 1), size);
    const qint64 constantLimit = device.number("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE");
    BufferBadRange range{argument.bytes / size, buffer.name, buffer.shape.count, alignment / size};
    if (argument.bytes < 0 || argument.bytes >= buffer.shape.bytes())
        return range;
    if (argument.bytes % alignment != 0)
        return range.asAlignment();
    if (argument.kind == ArgumentKind::Constant && buffer.shape.bytes() - argument.bytes > constantLimit) {
        return BufferBadSize{
            .buffer = buffer.name, .limit = constantLimit, .offer = constantLimit / size, .bytes = buffer.shape.bytes()}
            .asConstant();
    }
    return std::nullopt;
}

QList<Finding> checkImage(const QString &name, const BufferShape &shape, const Device &device)
{
    if (!device.property("CL_DEVICE_IMAGE_SUPPORT").toBool())
        return {ImageUnsupported{name}};
    const qsizetype sides = shape.extent.size() - (shape.layered ? 1 : 0);
    Sizes limits =
        sides < 3 ? Sizes{device.number("CL_DEVICE_IMAGE2D_MAX_WIDTH"), device.number("CL_DEVICE_IMAGE2D_MAX_HEIGHT")}
                  : Sizes{device.number("CL_DEVICE_IMAGE3D_MAX_WIDTH"), device.number("CL_DEVICE_IMAGE3D_MAX_HEIGHT"),
                          device.number("CL_DEVICE_IMAGE3D_MAX_DEPTH")};
    limits.resize(sides);
    if (shape.layered)
        limits.append(device.number("CL_DEVICE_IMAGE_MAX_ARRAY_SIZE"));
    if (std::ranges::equal(shape.extent, limits, std::less_equal<>()))
        return {};
    return {ImageTooBig{name, shape.extent, limits}};
}

} // namespace

QList<Finding> checkBuffer(const QString &name, const BufferShape &shape, const Device &device)
{
    const qint64 limit = device.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE");
    if (shape.count < 1 || shape.count > limit / shape.type.size) {
        return {BufferBadSize{name, shape.count, limit, limit / shape.type.size}};
    }
    return shape.image ? checkImage(name, shape, device) : QList<Finding>();
}

std::optional<Finding> checkRange(const PlannedLaunch &launch, const Device &device)
{
    const qsizetype dimensions = launch.global.size();
    const auto matches = [&](const Sizes &sizes) { return sizes.isEmpty() || sizes.size() == dimensions; };
    if (dimensions < 1 || dimensions > 3 || !matches(launch.local) || !matches(launch.offset))
        return LaunchBadRange{launch.kernel, launch.global}.asDimensions();
    if (std::ranges::min(launch.global + launch.local) < 1 || std::ranges::min(launch.offset + Sizes{0}) < 0)
        return LaunchBadRange{launch.kernel, launch.global};
    // Beyond 2^32 groups in one dimension drivers abort, whatever their address width.
    const qint64 most = device.number("CL_DEVICE_ADDRESS_BITS") == 32 || launch.local.isEmpty() ? 0xFFFFFFFF : 0;
    for (qsizetype axis = 0; axis < dimensions; ++axis) {
        const qint64 limit = most > 0 ? most : std::min<qint64>(launch.local[axis], 1 << 20) * 0xFFFFFFFF;
        if (launch.global[axis] > limit)
            return LaunchBadRange{launch.kernel, launch.global, limit}.asHuge();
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
