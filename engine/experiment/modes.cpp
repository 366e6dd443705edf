// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/modes.h"

#include "engine/base/inputerror.h"
#include "engine/model/workerfindings.h"
#include "engine/source/indexing.h"

namespace clwb {
namespace {

struct ModeUnsupported {
    QString mode;
    QStringList modes;
    CLWB_FINDING("mode-unsupported", Error, mode, modes)
    CLWB_WORDING(Findings::tr("This device does not have the mode {mode}."), Findings::tr("Choose one of: {modes}."))
};

constexpr int maxParts = 256;

[[noreturn]] void refuseSplit(const Finding &reason)
{
    throw Failure(Status::InvalidLaunch, reason);
}

qsizetype modeNamed(const QString &text, const QStringList &all, const QStringList &available)
{
    const QString name = text.isEmpty() ? all[0] : text.trimmed().toLower();
    if (!all.contains(name))
        throw InputError(Tr::tr("There is no mode “%1”. There are: %2.").arg(text, all.join(", ")));
    if (!available.contains(name))
        throw Failure(Status::InvalidLaunch, ModeUnsupported{name, available});
    return all.indexOf(name);
}

/// The bytes of an argument for each index of a launch's last dimension, if it is used only as a[i] or a[y * width +
/// x]. Otherwise 0.
qint64 bytesPerIndex(const Indexing::Argument &use, const KernelInfo &kernel, const PlannedLaunch &launch)
{
    const Symbol x{Symbol::Kind::GlobalId, 0};
    const Symbol last{Symbol::Kind::GlobalId, static_cast<int>(launch.global.size() - 1)};
    qint64 bytes = 0;
    for (const Indexing::Access &access : use.accesses) {
        const auto size = static_cast<double>(access.bytes);
        const Polynomial rows = last == x ? access.offset : access.offset + Polynomial(x) * -size;
        if (last.number > 1 || rows.terms.size() != 1 || (last == x && rows != Polynomial(x) * size))
            return 0;
        Polynomial::Product product = rows.terms.begin()->first;
        double length = rows.terms.begin()->second;
        if (std::erase(product, last) != 1)
            return 0;
        for (const Symbol &factor : product) {
            if (factor == Symbol{Symbol::Kind::GlobalSize, 0})
                length *= static_cast<double>(launch.global[0]);
            else if (factor.kind == Symbol::Kind::Argument)
                length *= toDouble(readScalar(kernel.arguments[factor.number].type.components[0].scalar,
                                              launch.arguments[factor.number].value.constData()));
            else
                return 0;
        }
        if (length < 1 || length > 0x1p62 || (bytes != 0 && static_cast<qint64>(length) != bytes))
            return 0;
        bytes = static_cast<qint64>(length);
    }
    return bytes;
}

Slicing planSlices(const RunPlan &plan, const BuildResult &build)
{
    if (plan.pipeline.launches.size() != 1 || !plan.pipeline.launches[0].offset.isEmpty())
        refuseSplit(SplitImpossible{}.asLaunches());
    const PlannedLaunch &launch = plan.pipeline.launches[0];
    const KernelInfo &kernel = *build.kernel(launch.kernel);
    const Indexing indexing = Indexing::of(build, kernel);
    if (!indexing.isKnown)
        throw Failure(Outcome{Status::InvalidLaunch, {SplitImpossible{}.asUnread(), build.view->whyNoTree()}});

    // Each part is a launch of its own, in which only the global and the local id mean what they did.
    for (const auto &[function, axis] : indexing.idCalls) {
        const bool addsOffset = indexing.idCalls.contains({"get_global_offset", axis});
        const bool changes = (function == "get_group_id" && !addsOffset) || function == "get_global_size" ||
                             function == "get_num_groups";
        if (changes && (axis < 0 || axis == launch.global.size() - 1))
            refuseSplit(SplitImpossible{function}.asGroups());
    }

    Slicing slicing;
    QStringList whole;
    for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
        const KernelArgument &argument = kernel.arguments[index];
        if (argument.isImage() || argument.kind == ArgumentKind::Sampler ||
            (argument.isMemory() && launch.arguments[index].bytes != 0))
            refuseSplit(SplitImpossible{argument.name}.asArgument());
        if (!argument.isMemory())
            continue;
        const PlannedBuffer &buffer = plan.buffers[launch.arguments[index].buffer];
        const qint64 bytes = bytesPerIndex(indexing.arguments[index], kernel, launch);
        if (bytes == 0 || slicing.bytesPerIndex.value(buffer.name, bytes) != bytes)
            whole.append(buffer.name);
        if (whole.contains(buffer.name) && buffer.written)
            refuseSplit(SplitImpossible{argument.name}.asWritten());
        slicing.bytesPerIndex[buffer.name] = bytes;
    }
    slicing.bytesPerIndex.removeIf([&](QMap<QString, qint64>::iterator entry) { return whole.contains(entry.key()); });
    return slicing;
}

} // namespace

const QStringList &memoryModeNames()
{
    static const QStringList names = {"copy", "pinned", "mapped", "host-pointer", "svm-coarse", "svm-fine"};
    return names;
}

const QStringList &queueModeNames()
{
    static const QStringList names = {"single", "devices", "sub-devices", "two-queues", "out-of-order"};
    return names;
}

QStringList memoryModesOf(const Device &device)
{
    const QCborArray svm = device.property("CL_DEVICE_SVM_CAPABILITIES").toArray();
    QStringList names = memoryModeNames();
    if (!svm.contains("CL_DEVICE_SVM_COARSE_GRAIN_BUFFER"))
        names.removeOne("svm-coarse");
    if (!svm.contains("CL_DEVICE_SVM_FINE_GRAIN_BUFFER"))
        names.removeOne("svm-fine");
    return names;
}

QStringList queueModesOf(const Device &device)
{
    const QCborArray queues = device.property("CL_DEVICE_QUEUE_ON_HOST_PROPERTIES")
                                  .toArray(device.property("CL_DEVICE_QUEUE_PROPERTIES").toArray());
    QStringList names = queueModeNames();
    if (!device.property("CL_DEVICE_PARTITION_PROPERTIES").toArray().contains("CL_DEVICE_PARTITION_EQUALLY") ||
        device.number("CL_DEVICE_MAX_COMPUTE_UNITS") < 2)
        names.removeOne("sub-devices");
    if (!queues.contains("CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE"))
        names.removeOne("out-of-order");
    return names;
}

void planModes(const Experiment &experiment, const BuildResult &build, const Device &device, RunRequest &request)
{
    using Mode = QueuePlan::Mode;
    request.memory = static_cast<MemoryMode>(modeNamed(experiment.memory, memoryModeNames(), memoryModesOf(device)));
    const auto mode =
        static_cast<Mode>(modeNamed(experiment.queues.section(u':', 0, 0), queueModeNames(), queueModesOf(device)));
    if (mode == Mode::Single && experiment.queues.contains(u':'))
        throw InputError(Tr::tr("A number of parts cannot be given for a single queue."));
    if (mode == Mode::Single)
        return;
    const QString given = experiment.queues.section(u':', 1);
    const qint64 usual = mode == Mode::Devices ? maxParts : mode == Mode::SubDevices ? 2 : 8;
    const qint64 most =
        mode == Mode::SubDevices ? std::min<qint64>(device.number("CL_DEVICE_MAX_COMPUTE_UNITS"), maxParts) : maxParts;
    const qint64 parts = given.isEmpty() ? usual : evaluateInteger(given, experiment.scope());
    if (parts < 2 || parts > most)
        throw InputError(Tr::tr("A launch can be split into 2 to %1 parts here.").arg(most));
    if (request.memory > MemoryMode::Pinned)
        refuseSplit(SplitImpossible{}.asMemory());
    request.queues = {mode, static_cast<int>(parts)};
    request.slicing = planSlices(request.plan, build);
}

} // namespace clwb
