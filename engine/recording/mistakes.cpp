// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/recording/mistakes.h"

#include "engine/diagnosis/buildfaults.h"
#include "engine/diagnosis/buildlog.h"
#include "engine/diagnosis/errorcodes.h"
#include "engine/diagnosis/launchlimits.h"
#include "engine/model/sourcetext.h"
#include "engine/recording/signature.h"

namespace clwb {
namespace {

Finding inCall(const char *id, QCborMap about = {}, Severity severity = Severity::Error)
{
    if (!about.contains(QString("case")))
        about.insert(QString("case"), QString("call"));
    return {QLatin1StringView(id), about, severity};
}

qint64 amountOf(Word word)
{
    return static_cast<qint64>(std::min(word, Word{1} << 60));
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

std::optional<Finding> argumentError(const Call &call, const RecordedKernel &kernel, const QString &error)
{
    const qint64 index = amountOf(call["arg_index"]);
    QCborMap about = {{"kernel", kernel.info.name},
                      {"argument", kernel.argumentText(index)},
                      {"count", kernel.arguments.size()},
                      {"size", amountOf(call["arg_size"])}};
    if (error == "CL_INVALID_KERNEL_ARGS") {
        QCborArray unset;
        for (qsizetype each = 0; each < kernel.arguments.size(); ++each) {
            if (!kernel.arguments[each].isSet)
                unset.append(kernel.argumentText(each));
        }
        about.insert(QString("argument"), unset);
        return unset.isEmpty() ? std::nullopt : std::optional(inCall("arg-not-set", about));
    }
    if (call.id != CallId::clSetKernelArg)
        return std::nullopt;
    if (error == "CL_INVALID_ARG_INDEX")
        return inCall("arg-bad-index", about);
    if (kernel.info.arguments.value(index).kind == ArgumentKind::Local || (call["arg_size"] | call["arg_value"]) == 0)
        return inCall("arg-local-misuse", about);
    return error == "CL_INVALID_ARG_SIZE" ? std::optional(inCall("arg-bad-size", about)) : std::nullopt;
}

std::optional<Finding> programError(const Call &call, const RecordedProgram &program, const QString &error)
{
    if (call.isBuild() && (error.endsWith("_FAILURE") || error.endsWith("_OPTIONS"))) {
        BuildResult build{.log = program.log, .diagnostics = parseBuildLog(program.log, "source")};
        Finding finding = explainFailedBuild(build, call.error).value(0);
        if (const QString text = finding.arguments.value(QString("text")).toString(); !text.endsWith(u'.'))
            finding.arguments.insert(QString("text"), QString(text + u'.')); // More sentences will follow.
        return finding;
    }
    if (error != "CL_INVALID_KERNEL_NAME")
        return std::nullopt;
    const QStringList names = declaredKernels(withoutComments(program.source));
    return names.isEmpty()
               ? std::nullopt
               : std::optional(Finding{"kernel-not-available",
                                       {{"kernel", call.text("kernel_name")}, {"kernels", toCbor(names.mid(0, 30))}}});
}

std::optional<Finding> rangeError(const Call &call, const Process &process)
{
    for (const auto &[buffer, offset] : {std::pair("buffer", "offset"), std::pair("src_buffer", "src_offset"),
                                         std::pair("dst_buffer", "dst_offset")}) {
        const auto memory = process.memories.constFind(call[buffer]);
        if (memory != process.memories.cend() && amountOf(call[offset]) + amountOf(call["size"]) > memory->bytes) {
            return inCall(
                "buffer-bad-range",
                {{"offset", amountOf(call[offset])}, {"size", amountOf(call["size"])}, {"bytes", memory->bytes}});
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
            return Finding{"arg-packed-points",
                           {{"kernel", kernel.info.name},
                            {"argument", kernel.argumentText(index)},
                            {"type", type->name},
                            {"size", type->size},
                            {"bytes", bytes},
                            {"count", bytes / (type->size / 4 * 3)},
                            {"packed", type->size / 4 * 3},
                            {"scalar", scalarName(type->components[0].scalar)}},
                           Severity::Warning};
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
        return inCall("opencl-error", {{"case", "null"}}, Severity::Note);
    if (std::optional<Finding> found = kernel ? argumentError(call, *kernel, error) : std::nullopt)
        return found;
    if (const auto program = process.programOf(call))
        return programError(call, *program, error);
    if (error == "CL_PROFILING_INFO_NOT_AVAILABLE") {
        const Word queue = process.live.value(call["event"]).queue;
        if (process.queues.contains(queue))
            return process.queues[queue].profiled ? inCall("profiling-too-early") : inCall("profiling-not-enabled");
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

void addSentence(Finding &finding, const Finding &further)
{
    finding.arguments.insert(QString("also"), finding.arguments.value(QString("also")).toArray() << toCbor(further));
}

Finding explainError(const Call &call, const Process &process)
{
    if (const std::optional<Finding> proven = provenError(call, process))
        return *proven;
    Finding finding = classifyError({"opencl-error", {{"call", call.name()}, {"code", call.error}}});
    const ErrorCode *entry = errorsWithCode(call.error).value(0);
    if (finding.id != "opencl-error" || finding.arguments.contains(QString("case")) || !entry)
        return finding;
    // No cause names this call, so the likeliest of those that hold for all calls.
    const auto cause = std::ranges::find_if(entry->causes, [](const ErrorCause &each) { return *each.calls == '\0'; });
    const bool known = cause != entry->causes.end();
    return {finding.id,
            {{"case", "call"},
             {"meaning", errorText(entry->meaning)},
             {"cause", known ? errorText(cause->text) : QString()},
             {"fix", known ? errorText(cause->fix) : QString()}}};
}

std::optional<Finding> fatalMistakeIn(const Call &call, const Process &process)
{
    constexpr Word queueProperties = 0x1093;
    constexpr Word onDevice = 4;
    if (call.has("queue") && call["queue"] == 0)
        return inCall("launch-invalid-queue");
    if ((call["num_events_in_wait_list"] == 0) != (call["event_wait_list"] == 0))
        return inCall("wait-list-invalid");
    if (call.id == CallId::clEnqueueWaitForEvents)
        return inCall("queue-enqueued-wait");
    const QList<Word> properties = call.array("properties");
    if (const qsizetype at = properties.indexOf(queueProperties); at >= 0 && (properties.value(at + 1) & onDevice) != 0)
        return inCall("queue-unsupported");
    return launchMistake(call, process);
}

std::optional<Finding> silentMistakeIn(const Call &call, const Process &process)
{
    if (call.id == CallId::clEnqueueWaitForEvents)
        return inCall("queue-enqueued-wait", {}, Severity::Warning);
    const RecordedKernel *kernel = process.kernelOf(call);
    if (!kernel)
        return std::nullopt;
    if (call.isLaunch()) {
        if (call.array("global_work_size").contains(0))
            return inCall("launch-bad-range", {{"kernel", kernel->info.name}}, Severity::Warning);
        const qint64 limit = process.deviceOf(call).number("CL_DEVICE_LOCAL_MEM_SIZE");
        // Some drivers leave the arguments out of the kernel's figure.
        qint64 needed = kernel->info.localBytes;
        for (const RecordedKernel::Argument &argument : kernel->arguments)
            needed = std::max(needed, argument.localBytes);
        if (limit > 0 && needed > limit)
            return Finding{"launch-local-too-big",
                           {{"kernel", kernel->info.name}, {"needed", needed}, {"limit", limit}}};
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
    return inCall("arg-unchecked",
                  {{"case", wrongSize ? QString("size") : QString("buffer")},
                   {"kernel", kernel->info.name},
                   {"argument", kernel->argumentText(index)},
                   {"size", amountOf(call["arg_size"])},
                   {"declared", declared.type.size}},
                  Severity::Warning);
}

} // namespace clwb
