// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/mistakes.h"

#include "engine/experiment/launchlimits.h"
#include "engine/experiment/planner.h"
#include "engine/model/errors/errorcodes.h"
#include "engine/model/workerfindings.h"
#include "engine/source/buildfaults.h"
#include "engine/source/buildlog.h"

namespace clwb {
namespace {

struct CallFailed {
    QString meaning, cause, fix;
    CLWB_FINDING("opencl-error", Error, meaning, cause, fix)
    CLWB_CASE(asCall, "call", "{meaning} {cause}", "{fix}")
    CLWB_CASE(asNull, "null", Findings::tr("The program released NULL, which fails and does no harm."),
              Findings::tr("Release only the objects that were created."))
};

struct ArgNotSet {
    QString kernel;
    QStringList argument;
    CLWB_FINDING("arg-not-set/call", Error, kernel, argument)
    CLWB_WORDING(Findings::tr("{kernel} was launched without a value for argument {argument}."),
                 Findings::tr("Set every argument, and check what each clSetKernelArg returns."))
};

struct ArgBadIndex {
    QString kernel, argument;
    qint64 count = 0;
    CLWB_FINDING("arg-bad-index/call", Error, kernel, argument, count)
    CLWB_WORDING(Findings::tr("{kernel} has no argument {argument}. Number of arguments: {count}."),
                 Findings::tr("Count them from 0, and compare the host's code with the kernel's signature."))
};

struct ArgBadSize {
    QString argument, kernel;
    qint64 size = 0, declared = 0;
    QString type;
    CLWB_FINDING("arg-bad-size/call", Error, argument, kernel, size, declared, type)
    CLWB_WORDING(
        Findings::tr("Argument {argument} of {kernel} was given {size:bytes}, which is not the size of its type."),
        Findings::tr("Use cl_int, cl_float and the other cl_ types, and sizeof(cl_mem) for a buffer."))
    CLWB_CASE(
        asKnown, "arg-bad-size/known",
        Findings::tr("Argument {argument} of {kernel} was given {size:bytes}, but its type takes {declared:bytes}."),
        Findings::tr("Pass a {type}."))
};

struct ArgLocalGiven {
    QString argument, kernel;
    CLWB_FINDING("arg-local-misuse/call", Error, argument, kernel)
    CLWB_WORDING(
        Findings::tr(
            "Argument {argument} of {kernel} was not set correctly for __local memory, which takes only a size."),
        Findings::tr("Pass the number of bytes that one work-group needs, and NULL as the value."))
    CLWB_CASE(asPython, "arg-local-misuse/python",
              Findings::tr(
                  "Argument {argument} of {kernel} was not set correctly for __local memory, which takes only a size."),
              Findings::tr("Pass pyopencl.LocalMemory(bytes), with the bytes that one work-group needs."))
};

struct ArgUnchecked {
    QString argument, kernel;
    qint64 size = 0, declared = 0;
    QString type;
    CLWB_FINDING("arg-unchecked", Warning, argument, kernel, size, declared, type)
    CLWB_CASE(
        asTyped, "typed",
        Findings::tr("Argument {argument} of {kernel} was given {size:bytes}, but its type takes {declared:bytes}."),
        Findings::tr("Pass a {type}."))
    CLWB_CASE(
        asSize, "size",
        Findings::tr("Argument {argument} of {kernel} was given {size:bytes}, but its type takes {declared:bytes}."),
        Findings::tr("Use the matching cl_ type. A 3-component vector takes as much space as a 4-component one."))
    CLWB_CASE(
        asBuffer, "buffer",
        Findings::tr("Argument {argument} of {kernel} was given something that is not a valid buffer."),
        Findings::tr("Pass the address of a cl_mem, not that of the data, and do not release it before the launch."))
};

struct RangePastEnd {
    qint64 size = 0, offset = 0, bytes = 0;
    CLWB_FINDING("buffer-bad-range/call", Error, size, offset, bytes)
    CLWB_WORDING(
        Findings::tr("A range of {size:bytes} at offset {offset} goes past the end of a buffer of {bytes:bytes}."),
        Findings::tr("Give the offset and the size in bytes, and keep their sum within the buffer."))
};

struct LaunchOfNothing {
    QString kernel;
    CLWB_FINDING("launch-bad-range/call", Warning, kernel)
    CLWB_WORDING(Findings::tr("{kernel} was launched with a global size of 0, which does nothing here and is an error "
                              "before OpenCL 2.1."),
                 Findings::tr("Check how the size is calculated, or skip the launch."))
};

struct LaunchInvalidQueue {
    CLWB_FINDING("launch-invalid-queue/call", Error)
    CLWB_WORDING(Findings::tr("The queue is NULL, so its creation failed or never happened."),
                 Findings::tr("Check the error of the call that creates the queue."))
};

struct WaitListInvalid {
    CLWB_FINDING("wait-list-invalid/call", Error)
    CLWB_WORDING(Findings::tr("The wait list and its count disagree: one is empty and the other is not."),
                 Findings::tr("Pass 0 and NULL, or a count with that many events."))
};

struct QueueEnqueuedWait {
    CLWB_FINDING("queue-enqueued-wait/call", Error)
    CLWB_WORDING(Findings::tr("clEnqueueWaitForEvents orders the queue, and does not make the host wait. Some drivers "
                              "abort the program when it is called."),
                 Findings::tr("Use clWaitForEvents to wait, or clEnqueueBarrierWithWaitList to order the queue."))
};

struct QueueUnsupported {
    CLWB_FINDING("queue-unsupported/call", Error)
    CLWB_WORDING(Findings::tr("The program asked for a queue on the device, which many drivers do not have."),
                 Findings::tr("Ask for CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES first."))
};

struct ProfilingNotEnabled {
    CLWB_FINDING("profiling-not-enabled/call", Error)
    CLWB_WORDING(Findings::tr("The program asked for the times of an event whose queue it made without profiling."),
                 Findings::tr("Create the queue with CL_QUEUE_PROFILING_ENABLE."))
    CLWB_CASE(asPython, "profiling-not-enabled/python",
              Findings::tr("The program asked for the times of an event whose queue it made without profiling."),
              Findings::tr("Create the queue with properties=pyopencl.command_queue_properties.PROFILING_ENABLE."))
};

struct ProfilingTooEarly {
    CLWB_FINDING("profiling-too-early/call", Error)
    CLWB_WORDING(Findings::tr("The program asked for the times of a command that had not ended."),
                 Findings::tr("Wait for the event first."))
};

struct ArgPackedPoints {
    QString type;
    qint64 size = 0;
    QString argument, kernel;
    qint64 bytes = 0, count = 0, packed = 0;
    QString scalar;
    CLWB_FINDING("arg-packed-points", Warning, type, size, argument, kernel, bytes, count, packed, scalar)
    CLWB_WORDING(Findings::tr("A {type} takes {size} bytes, but argument {argument} of {kernel} has {bytes} bytes, "
                              "which match {count} packed points of {packed}: one for each work-item."),
                 Findings::tr("Pad each point to four numbers, or take a pointer to {scalar} and use vload3."))
};

qint64 amountOf(Word word)
{
    return static_cast<qint64>(std::min(word, Word{1} << 60));
}

/// What the program's language calls the type to pass. Empty if that is not known.
QString hostTypeOf(const KernelArgument &argument, const Process &process)
{
    if (argument.isMemory())
        return QString::fromLatin1(process.isPython ? "pyopencl.Buffer" : "cl_mem");
    const std::optional<Scalar> scalar = argument.type.size > 0 ? argument.type.uniformScalar() : std::nullopt;
    if (!scalar)
        return {};
    const qsizetype lanes = argument.type.components.size();
    const QString name = scalarName(*scalar) + (lanes > 1 ? QString::number(lanes) : QString());
    const QString kind = QString::fromLatin1(isFloating(*scalar) ? "float" : name.startsWith(u'u') ? "uint" : "int");
    return !process.isPython ? QString("cl_" + name)
           : lanes > 1       ? QString("pyopencl.cltypes." + name)
                             : QString("numpy." + kind + QString::number(8 * scalarSize(*scalar)));
}

/// By the same checks as an experiment's launch gets.
std::optional<Finding> launchMistake(const Call &call, const Process &process)
{
    const RecordedKernel *kernel = call.isLaunch() ? process.kernelOf(call) : nullptr;
    const Device device = process.deviceOf(call);
    if (!kernel || device.name.isEmpty())
        return std::nullopt;
    const LaunchShape shape = shapeOf(call, kernel->info.name);
    if (shape.global.isEmpty())
        return std::nullopt;
    const PlannedLaunch launch{shape.kernel, shape.global, shape.local, call.sizes("global_work_offset")};
    if (std::optional<Finding> range = checkRange(launch, device))
        return range;
    const QList<Finding> findings = checkLaunch(launch, {}, kernel->info, device, kernel->program->options);
    if (kernel->info.maxGroupSize == 0)
        return std::nullopt;
    if (!findings.isEmpty())
        return findings.first();
    return call.error != 0 ? checkStatedGroupLimit(launch, kernel->info, device) : std::nullopt;
}

std::optional<Finding> argumentError(const Call &call, const RecordedKernel &kernel, const QString &error,
                                     const Process &process)
{
    const qint64 index = amountOf(call["arg_index"]);
    const QString &name = kernel.info.name;
    if (error == "CL_INVALID_KERNEL_ARGS") {
        QStringList unset;
        for (qsizetype each = 0; each < kernel.arguments.size(); ++each) {
            if (!kernel.arguments[each].isSet)
                unset.append(kernel.argumentText(each));
        }

        return unset.isEmpty() ? std::nullopt : std::optional<Finding>(ArgNotSet{name, unset});
    }
    if (call.id != CallId::clSetKernelArg)
        return std::nullopt;
    if (error == "CL_INVALID_ARG_INDEX")
        return ArgBadIndex{name, kernel.argumentText(index), kernel.arguments.size()};
    const KernelArgument declared = kernel.info.arguments.value(index);
    if (declared.kind == ArgumentKind::Local || (call["arg_size"] | call["arg_value"]) == 0) {
        const ArgLocalGiven given{kernel.argumentText(index), name};
        return process.isPython ? given.asPython() : given;
    }
    if (error != "CL_INVALID_ARG_SIZE")
        return std::nullopt;
    const ArgBadSize wrong{kernel.argumentText(index), name, amountOf(call["arg_size"]),
                           declared.isMemory() ? qint64{sizeof(Word)} : declared.type.size,
                           hostTypeOf(declared, process)};
    return wrong.type.isEmpty() ? wrong : wrong.asKnown();
}

std::optional<Finding> programError(const Call &call, const RecordedProgram &program, const QString &error)
{
    if (call.isBuild() && (error.endsWith("_FAILURE") || error.endsWith("_OPTIONS"))) {
        const BuildResult build{.log = program.log,
                                .diagnostics = parseBuildLog(program.log, "source"),
                                .sources = {{"source", program.source}}};
        Finding finding =
            explainFailedBuild(build, call.error, {.options = program.options, .folder = program.folder}).value(0);
        if (const QString text = finding.as<BuildError>().text; !text.isEmpty() && !text.endsWith(u'.'))
            finding.add(BuildError{text + u'.'}); // More sentences will follow.
        return finding;
    }
    if (error != "CL_INVALID_KERNEL_NAME")
        return std::nullopt;
    const QStringList names = program.kernelNames();
    return names.isEmpty() ? std::nullopt
                           : std::optional<Finding>(KernelNotAvailable{call.text("kernel_name"), names.mid(0, 30)});
}

std::optional<Finding> rangeError(const Call &call, const Process &process)
{
    for (const auto &[buffer, offset] : {std::pair("buffer", "offset"), std::pair("src_buffer", "src_offset"),
                                         std::pair("dst_buffer", "dst_offset")}) {
        const auto memory = process.memories.constFind(call[buffer]);
        if (memory != process.memories.cend() && amountOf(call[offset]) + amountOf(call["size"]) > memory->bytes) {
            return RangePastEnd{amountOf(call["size"]), amountOf(call[offset]), memory->bytes};
        }
    }
    return std::nullopt;
}

/// A buffer with exactly 12 bytes for each work-item, where the kernel takes a float3 of 16.
std::optional<Finding> packedPointsIn(const Call &call, const RecordedKernel &kernel, const Process &process)
{
    const QList<qint64> global = call.sizes("global_work_size");
    const double items = std::accumulate(global.begin(), global.end(), 1.0, std::multiplies<>());
    for (qsizetype index = 0; index < std::min(kernel.info.arguments.size(), kernel.arguments.size()); ++index) {
        const KernelArgument &argument = kernel.info.arguments[index];
        const std::optional<DataType> type = DataType::builtIn(QString(argument.typeName).remove(u'*').trimmed());
        const qint64 bytes = process.memories.value(kernel.arguments[index].memory).bytes;
        if (argument.isMemory() && type && type->components.size() == 3 &&
            static_cast<double>(bytes) == items * 0.75 * static_cast<double>(type->size)) {
            return ArgPackedPoints{type->name,
                                   type->size,
                                   kernel.argumentText(index),
                                   kernel.info.name,
                                   bytes,
                                   bytes / (type->size / 4 * 3),
                                   type->size / 4 * 3,
                                   scalarName(type->components[0].scalar)};
        }
    }
    return std::nullopt;
}

/// What the evidence proves, where the code alone leaves a choice.
std::optional<Finding> provenError(const Call &call, const Process &process)
{
    const QString error = errorName(call.error);
    const RecordedKernel *kernel = process.kernelOf(call);
    if (call.type().name.starts_with("clRelease") && call.arguments.value(0) == 0)
        return withSeverity(Severity::Note, CallFailed{}.asNull());
    if (std::optional<Finding> found = kernel ? argumentError(call, *kernel, error, process) : std::nullopt)
        return found;
    if (const auto program = process.programOf(call))
        return programError(call, *program, error);
    if (error == "CL_PROFILING_INFO_NOT_AVAILABLE") {
        const Word queue = process.live.value(call["event"]).queue;
        if (process.queues.contains(queue))
            return process.queues[queue].profiled ? Finding(ProfilingTooEarly{})
                   : process.isPython             ? ProfilingNotEnabled{}.asPython()
                                                  : ProfilingNotEnabled{};
    }
    if (error == "CL_INVALID_VALUE")
        return rangeError(call, process);
    static const QStringList explained = {"CL_INVALID_EVENT_WAIT_LIST",  "CL_INVALID_COMMAND_QUEUE",
                                          "CL_INVALID_WORK_GROUP_SIZE",  "CL_INVALID_WORK_ITEM_SIZE",
                                          "CL_INVALID_GLOBAL_WORK_SIZE", "CL_OUT_OF_RESOURCES"};
    return explained.contains(error) ? fatalMistakeIn(call, process) : std::nullopt;
}

} // namespace

LaunchShape shapeOf(const Call &call, const QString &kernel)
{
    if (call.id == CallId::clEnqueueTask)
        return {kernel, {1}, {1}};
    return {kernel, call.sizes("global_work_size"), call.sizes("local_work_size")};
}

Finding explainError(const Call &call, const Process &process)
{
    if (const std::optional<Finding> proven = provenError(call, process))
        return *proven;
    Finding finding = classifyError(OpenClError{call.name(), call.error});
    const ErrorCode *entry = errorsWithCode(call.error).value(0);
    if (!finding.isWordedAs(OpenClError{}) || !entry)
        return finding;
    // No cause names this call, so the likeliest of those that hold for all calls.
    const auto cause = std::ranges::find_if(entry->causes, [](const ErrorCause &each) { return *each.calls == '\0'; });
    const bool known = cause != entry->causes.end();
    return CallFailed{errorText(entry->meaning), known ? errorText(cause->text) : QString(),
                      known ? errorText(cause->fix) : QString()}
        .asCall();
}

std::optional<Finding> fatalMistakeIn(const Call &call, const Process &process)
{
    constexpr Word queueProperties = 0x1093;
    constexpr Word onDevice = 4;
    if (call.has("queue") && call["queue"] == 0)
        return LaunchInvalidQueue{};
    if ((call["num_events_in_wait_list"] == 0) != (call["event_wait_list"] == 0))
        return WaitListInvalid{};
    if (call.id == CallId::clEnqueueWaitForEvents)
        return QueueEnqueuedWait{};
    const QList<Word> properties = call.array("properties");
    if (const qsizetype at = properties.indexOf(queueProperties); at >= 0 && (properties.value(at + 1) & onDevice) != 0)
        return QueueUnsupported{};
    return launchMistake(call, process);
}

std::optional<Finding> silentMistakeIn(const Call &call, const Process &process)
{
    if (call.id == CallId::clEnqueueWaitForEvents)
        return withSeverity(Severity::Warning, QueueEnqueuedWait{});
    const RecordedKernel *kernel = process.kernelOf(call);
    if (!kernel)
        return std::nullopt;
    if (call.isLaunch()) {
        if (call.array("global_work_size").contains(0))
            return LaunchOfNothing{kernel->info.name};
        const qint64 limit = process.deviceOf(call).number("CL_DEVICE_LOCAL_MEM_SIZE");
        // Some drivers leave the arguments out of the kernel's figure.
        qint64 needed = kernel->info.localBytes;
        for (const RecordedKernel::Argument &argument : kernel->arguments)
            needed = std::max(needed, argument.localBytes);
        if (limit > 0 && needed > limit)
            return LocalMemoryTooBig{kernel->info.name, needed, limit};
        return packedPointsIn(call, *kernel, process);
    }
    const qint64 index = amountOf(call["arg_index"]);
    if (call.id != CallId::clSetKernelArg || index >= kernel->info.arguments.size())
        return std::nullopt;
    const KernelArgument &declared = kernel->info.arguments[index];
    const Word memory = kernel->arguments[index].memory;
    const bool wrongSize = declared.kind == ArgumentKind::Value && declared.type.size > 0 &&
                           declared.type.size != amountOf(call["arg_size"]);
    if (!wrongSize && (!declared.isMemory() || memory == 0 || process.memories.contains(memory)))
        return std::nullopt;
    const ArgUnchecked wrong{kernel->argumentText(index), kernel->info.name, amountOf(call["arg_size"]),
                             declared.type.size, hostTypeOf(declared, process)};
    return !wrongSize ? wrong.asBuffer() : process.isPython && !wrong.type.isEmpty() ? wrong.asTyped() : wrong.asSize();
}

} // namespace clwb
