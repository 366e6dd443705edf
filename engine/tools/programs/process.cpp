// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/programs/process.h"

namespace clwb {
namespace {

// By their values in cl.h.
constexpr Word cpuDevice = 2;
constexpr Word gpuDevice = 4;
constexpr Word outOfOrderQueue = 1;
constexpr Word profiledQueue = 2;
constexpr Word writeOnlyMemory = 2;
constexpr Word readOnlyMemory = 4;
constexpr Word memoryFromHost = 8 | 32;

Device deviceIn(const JournalEntry &entry)
{
    const Word type = entry.word(1);
    return {
        .name = entry.text(0).trimmed(),
        .type = (type & gpuDevice) != 0   ? QString("gpu")
                : (type & cpuDevice) != 0 ? QString("cpu")
                                          : QString("accelerator"),
        .properties = {{"CL_DRIVER_VERSION", entry.text(1)},
                       {"CL_DEVICE_VERSION", entry.text(2)},
                       {"CL_DEVICE_MAX_COMPUTE_UNITS", std::min<qint64>(entry.amount(2), 1 << 20)},
                       {"CL_DEVICE_MAX_WORK_GROUP_SIZE", entry.amount(3)},
                       {"CL_DEVICE_MAX_WORK_ITEM_SIZES", QCborArray{entry.amount(4), entry.amount(5), entry.amount(6)}},
                       {"CL_DEVICE_LOCAL_MEM_SIZE", entry.amount(7)},
                       {"CL_DEVICE_MAX_MEM_ALLOC_SIZE", entry.amount(8)},
                       {"CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT", entry.word(9) != 0}}};
}

/// What a call makes that has no entry of its own.
std::optional<ObjectKind> kindMadeBy(CallId id)
{
    if (id == CallId::clCreateContext || id == CallId::clCreateContextFromType)
        return ObjectKind::Context;
    if (id == CallId::clCreateSampler || id == CallId::clCreateSamplerWithProperties)
        return ObjectKind::Sampler;
    if (id == CallId::clCreateUserEvent || layer::typeOf(id).name.starts_with("clCreateEvent"))
        return ObjectKind::Event;
    return std::nullopt;
}

} // namespace

QString typeName(ObjectKind kind)
{
    static const QStringList names = {"cl_context", "cl_command_queue", "cl_mem",  "cl_sampler",
                                      "cl_program", "cl_kernel",        "cl_event"};
    return names[static_cast<int>(kind)];
}

QString RecordedKernel::argumentText(qsizetype index) const
{
    const KernelArgument argument = info.arguments.value(index);
    return argument.name.isEmpty()
               ? QString::number(index)
               : QString("%1 (%2 %3)").arg(QString::number(index), argument.typeName, argument.name);
}

void Process::add(Word handle, ObjectKind kind, Word queue)
{
    live[handle] = {kind, ++m_made.at(static_cast<int>(kind)), 1, queue};
}

void Process::release(Word handle)
{
    const auto found = live.find(handle);
    if (found == live.end() || --found->references > 0)
        return;
    live.erase(found);
    memories.remove(handle);
    programs.remove(handle);
    kernels.remove(handle);
}

void Process::begin(const Call &call)
{
    // Now, as another thread may be given the handle before this call returns.
    if (call.type().name.starts_with("clRelease"))
        release(call.arguments.value(0));
    else if (call.type().role != Role::Other)
        enqueue(call);
}

void Process::enqueue(const Call &call)
{
    Enqueued &entry = unfinished[call.number];
    entry = {{static_cast<CommandKind>(call.type().role)}, call.number, call.thread, call.start, call["queue"]};
    entry.device = queues.value(entry.queue).device;
    if (const RecordedKernel *kernel = call.isLaunch() ? kernelOf(call) : nullptr) {
        entry.command.label = kernel->info.name;
        entry.launch = ++m_launches[kernel->info.name];
        return;
    }
    entry.command.label = call.name().remove("clEnqueue");
}

qint64 Process::bytesMovedBy(const Call &call) const
{
    const Word image = call["image"] | (call.has("src_image") ? call["src_image"] : call["dst_image"]);
    double bytes =
        call.has("region") ? static_cast<double>(memories.value(image).pixelBytes) : static_cast<double>(call["size"]);
    for (const qint64 side : call.sizes("region"))
        bytes *= static_cast<double>(side);
    return static_cast<qint64>(std::min(bytes, 0x1p40));
}

void Process::learnKernel(const JournalEntry &entry)
{
    constexpr qint64 mostArguments = 4096;
    RecordedKernel kernel{programs.value(entry.word(1), std::make_shared<RecordedProgram>()), {entry.text()}};
    kernel.arguments.resize(std::min(entry.amount(2), mostArguments));
    for (const KernelInfo &declared : std::as_const(kernel.program->kernels)) {
        if (declared.name == kernel.info.name && declared.arguments.size() == kernel.arguments.size())
            kernel.info.arguments = declared.arguments;
    }
    kernels[entry.word(0)] = kernel;
    add(entry.word(0), ObjectKind::Kernel);
}

void Process::learn(const JournalEntry &entry, const Call &call)
{
    const Word handle = entry.word(0);
    switch (entry.kind) {
    case EntryKind::Device:
        devices[handle] = deviceIn(entry);
        break;
    case EntryKind::Queue:
        add(handle, ObjectKind::Queue);
        queues[handle] = {entry.word(1), (entry.word(3) & profiledQueue) != 0, (entry.word(3) & outOfOrderQueue) != 0,
                          live[handle].number};
        break;
    case EntryKind::Memory: {
        const RecordedMemory whole = memories.value(entry.word(4));
        memories[handle] = {entry.amount(1),
                            entry.amount(3),
                            (entry.word(2) & readOnlyMemory) != 0,
                            whole.changes,
                            (entry.word(2) & writeOnlyMemory) != 0,
                            (entry.word(2) & memoryFromHost) == 0 && call.id == CallId::clCreateBuffer};
        memories[handle].reachedBy = whole.reachedBy;
        add(handle, ObjectKind::Memory);
        break;
    }
    case EntryKind::Source:
        programs[handle] = std::make_shared<RecordedProgram>(RecordedProgram{entry.word(1) != 0, entry.word(2)});
        if (!programs[handle]->binary)
            programs[handle]->source = QString::fromUtf8(entry.bytes);
        else if (call.id != CallId::clCreateProgramWithBuiltInKernels)
            programs[handle]->code = QByteArray(entry.bytes.data(), entry.bytes.size());
        add(handle, ObjectKind::Program);
        break;
    case EntryKind::Build:
        if (const auto program = programs.value(handle)) {
            program->folder = entry.text(0);
            const QString log = entry.text(1).trimmed();
            if (!program->log.contains(log))
                program->log = QString(program->log + u'\n' + log).trimmed();
            if (!program->devices.contains(entry.word(1)))
                program->devices.append(entry.word(1));
        }
        break;
    case EntryKind::Kernel:
        learnKernel(entry);
        break;
    case EntryKind::Limits:
        if (const auto kernel = kernels.find(call["kernel"]); kernel != kernels.end()) {
            KernelInfo &info = kernel->info;
            info.maxGroupSize = entry.amount(0);
            info.requiredGroupSize =
                entry.word(1) == 0 ? QList<qint64>() : QList{entry.amount(1), entry.amount(2), entry.amount(3)};
            info.localBytes = entry.amount(4);
            info.groupMultiple = entry.amount(5);
        }
        break;
    default:
        break;
    }
}

void Process::endBuild(const Call &call)
{
    const std::shared_ptr<RecordedProgram> program = programOf(call);
    if (!program)
        return;
    program->options = call.text("options");
    const QStringList names = call.text("header_include_names").split(QChar(0));
    const QList<Word> headers = call.array("input_headers");
    for (qsizetype index = 0; index < headers.size(); ++index) {
        if (const auto header = programs.value(headers[index]))
            program->headers[names.value(index)] = header->source;
    }
    QStringList compileOptions;
    for (const Word handle : call.array("input_programs")) {
        const RecordedProgram part = *programs.value(handle, std::make_shared<RecordedProgram>(RecordedProgram{true}));
        program->binary = program->binary || part.binary;
        program->fingerprint = qHashMulti(program->fingerprint, part.fingerprint, part.options);
        program->source += part.source + u'\n';
        program->headers.insert(part.headers);
        compileOptions.append(part.options);
    }
    compileOptions.removeDuplicates();
    if (call.id == CallId::clLinkProgram)
        program->options = compileOptions.join(u' ');
    if (call.error == 0 && call.id != CallId::clCompileProgram)
        program->kernels = m_signatures.of(*program, devices.value(program->devices.value(0)));
}

void Process::markChanges(const Call &call)
{
    const auto change = [&](Word handle, bool byKernel) {
        if (const auto memory = memories.constFind(handle);
            memory != memories.cend() && !(byKernel && memory->readOnly))
            ++*memory->changes;
    };
    if (const RecordedKernel *kernel = call.isLaunch() ? kernelOf(call) : nullptr) {
        for (qsizetype index = 0; index < kernel->arguments.size(); ++index) {
            if (index >= kernel->info.arguments.size() || !kernel->info.arguments[index].readOnly)
                change(kernel->arguments[index].memory, true);
            if (const auto memory = memories.find(kernel->arguments[index].memory); memory != memories.end())
                std::tie(memory->kernel, memory->index, memory->argument) =
                    std::tuple(kernel->info.name, index, kernel->info.arguments.value(index));
        }
    } else if (call.type().role != Role::Read) {
        for (const std::string_view target : {"buffer", "dst_buffer", "memobj", "image", "dst_image"})
            change(call[target], false);
    }
}

void Process::followResults(const Call &call)
{
    const RecordedKernel *kernel = call.isLaunch() ? kernelOf(call) : nullptr;
    if (!kernel) {
        memories.value(call["dst_buffer"] | call["dst_image"])
            .reachedBy->unite(*memories.value(call["src_buffer"] | call["src_image"]).reachedBy);
        return;
    }
    QSet<QString> sources = replaced & QSet{kernel->info.name};
    for (const RecordedKernel::Argument &argument : kernel->arguments)
        sources += *memories.value(argument.memory).reachedBy;
    for (qsizetype index = 0; index < kernel->arguments.size(); ++index) {
        if (!kernel->info.arguments.value(index).readOnly)
            memories.value(kernel->arguments[index].memory).reachedBy->unite(sources);
    }
}

void Process::end(const Call &call)
{
    if (call.isBuild())
        endBuild(call);
    if (call.error != 0) {
        unfinished.erase(call.number);
        return;
    }
    if (const auto command = unfinished.find(call.number); command != unfinished.end()) {
        command->second.command.enqueueNs = call.ns;
        command->second.command.bytes = call.isLaunch() ? 0 : bytesMovedBy(call);
        markChanges(call);
        if (!replaced.isEmpty())
            followResults(call);
    }
    if (call.event != 0)
        add(call.event, ObjectKind::Event, call["queue"]);
    if (const std::optional<ObjectKind> kind = call.made != 0 ? kindMadeBy(call.id) : std::nullopt)
        add(call.made, *kind);
    if (call.type().name.starts_with("clRetain") && live.contains(call.arguments.value(0)))
        ++live[call.arguments.value(0)].references;
    if (const auto program =
            call.id == CallId::clSetProgramSpecializationConstant ? programs.value(call["program"]) : nullptr)
        program->code.clear(); // An experiment cannot set these.
    if (call.id == CallId::clCloneKernel && kernels.contains(call.made))
        kernels[call.made].arguments = kernels.value(call["source_kernel"], kernels[call.made]).arguments;
    if (call.id == CallId::clSetKernelArg || call.id == CallId::clSetKernelArgSVMPointer ||
        call.id == CallId::clSetKernelArgMemPointerINTEL) {
        const auto kernel = kernels.find(call["kernel"]);
        const QByteArray value = call.bytes("arg_value");
        if (kernel != kernels.end() && call["arg_index"] < static_cast<Word>(kernel->arguments.size()))
            kernel->arguments[static_cast<qsizetype>(call["arg_index"])] = {
                true, value.size() == sizeof(Word) ? loadUnaligned<Word>(value.constData()) : 0,
                call.id == CallId::clSetKernelArg && value.isEmpty() ? static_cast<qint64>(call["arg_size"]) : 0};
    }
}

QString Process::nameOf(Word handle) const
{
    static const QStringList names = {"context", "queue", "mem", "sampler", "program", "kernel", "event"};
    if (const auto kernel = kernels.constFind(handle); kernel != kernels.cend())
        return kernel->info.name;
    const auto found = live.constFind(handle);
    if (found == live.cend())
        return {};
    const QString name = names[static_cast<int>(found->kind)] + u'#' + QString::number(found->number);
    return memories.contains(handle) ? QString("%1[%2 B]").arg(name).arg(memories[handle].bytes) : name;
}

QString Process::argumentsText(const Call &call) const
{
    return call.argumentsText(std::bind_front(&Process::nameOf, this));
}

const RecordedKernel *Process::kernelOf(const Call &call) const
{
    const auto found = kernels.constFind(call["kernel"]);
    return found == kernels.cend() ? nullptr : &*found;
}

std::shared_ptr<RecordedProgram> Process::programOf(const Call &call) const
{
    return programs.value(call.id == CallId::clLinkProgram ? call.made : call["program"]);
}

} // namespace clwb
