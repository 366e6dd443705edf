// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/planner.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/arithmetic.h"
#include "engine/experiment/launchlimits.h"
#include "engine/experiment/spec.h"
#include "engine/model/runrecord.h"
#include "engine/source/indexing.h"

#include <QSet>

namespace clwb {
namespace {

struct ArgUnsupported {
    QString argument, type;
    CLWB_FINDING("arg-unsupported", Error, argument, type)
    CLWB_WORDING(Findings::tr("Argument {argument} has the type {type}, which an experiment cannot supply."),
                 Findings::tr("Use buffers, images, samplers and values."))
};

struct ArgUnused {
    QString argument, kernel;
    CLWB_FINDING("arg-unused", Warning, argument, kernel)
    CLWB_WORDING(Findings::tr("The experiment gives a value for “{argument}”, which is not an argument of {kernel}."),
                 Findings::tr("Correct its name, or remove it."))
};

constexpr qint64 maxLaunches = 10'000;

const KernelInfo &kernelOf(const Step &step, const BuildResult &build)
{
    if (const KernelInfo *kernel = build.kernel(step.kernel))
        return *kernel;
    if (build.kernels.isEmpty())
        throw Failure(Status::InvalidLaunch, KernelNotAvailable{}.asNone());
    throw Failure(Status::InvalidLaunch, KernelNotAvailable{step.kernel, build.kernelNames()});
}

QList<qint64> evaluateSizes(const QString &what, const QString &list, const Scope &scope)
{
    QList<qint64> sizes;
    for (const QString &item : splitList(list))
        sizes.append(withPlace(what, [&] { return evaluateInteger(item, scope); }));
    return sizes;
}

/// Plans the steps of one side, the kernels or their reference.
class PipelinePlanner
{
public:
    PipelinePlanner(const QList<Step> &steps, const BuiltProgram &program, const Device &device, BufferPlanner &buffers)
        : m_steps(steps), m_program(program), m_device(device), m_buffers(buffers)
    {
        for (const Step &step : steps)
            declareUses(step, kernelOf(step, program.build));
    }

    Pipeline plan()
    {
        for (const Step &step : m_steps)
            planStep(step, kernelOf(step, m_program.build));
        planBuffers();
        return m_pipeline;
    }

    /// Whether the buffer that ends up under this name has been written.
    bool writes(const QString &name) const { return m_written.contains(m_pipeline.names.value(name, -1)); }

    /// Whether it only carries something to a later launch: the last one to take it only reads it.
    bool isIntermediate(const QString &name) const { return m_lastOnlyRead.contains(m_pipeline.names.value(name, -1)); }

private:
    void declareUses(const Step &step, const KernelInfo &kernel)
    {
        for (const KernelArgument &argument : kernel.arguments) {
            const bool hasData = !argument.isImage() && argument.kind != ArgumentKind::Sampler;
            const bool isKnown = argument.isImage() ||
                                 (argument.kind >= ArgumentKind::Value && argument.kind < ArgumentKind::Unsupported);
            if (!isKnown || (hasData && !argument.type.isValid())) {
                throw Failure(Status::InvalidLaunch, ArgUnsupported{argument.name, argument.typeName});
            }
            if (!argument.isMemory())
                continue;
            m_buffers.declareUse(
                step.bufferOf(argument.name), argument,
                argument.isImage()
                    ? Indexing::of(m_program.build, kernel).arguments[&argument - kernel.arguments.data()].pixelType
                    : QString());
            m_used.append(step.bufferOf(argument.name));
        }
    }

    /// As late as possible: default sizes follow the launch's, and a mistake there should be reported as the launch's.
    void planBuffers()
    {
        for (const QString &name : std::exchange(m_used, {}))
            m_pipeline.names[name] = m_buffers.indexOf(name);
    }

    void planStep(const Step &step, const KernelInfo &kernel)
    {
        qint64 counter = 0;
        const Scope scope = [&](const QString &name) {
            return name == step.counter ? std::optional<Number>(counter) : m_buffers.lookUp(name);
        };
        const qint64 repeats = step.repeat.isEmpty() ? 1 : evaluateInteger(step.repeat, scope);
        if (repeats < 0 || repeats > maxLaunches - m_pipeline.launches.size())
            throw InputError(Tr::tr("All steps together can make from 0 to %1 launches.").arg(maxLaunches));

        std::optional<PlannedLaunch> launch;
        for (; counter < repeats; ++counter) {
            if (!launch || !step.counter.isEmpty() || !step.swap.isEmpty())
                launch = planLaunch(step, kernel, scope);
            m_pipeline.launches.append(*launch);
            swapNames(step.swap);
        }
    }

    PlannedLaunch planLaunch(const Step &step, const KernelInfo &kernel, const Scope &scope)
    {
        PlannedLaunch launch{kernel.name};
        launch.arguments.resize(kernel.arguments.size());
        const auto planArguments = [&](bool values) {
            for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
                const KernelArgument &argument = kernel.arguments[index];
                if ((argument.kind == ArgumentKind::Value) == values) {
                    launch.arguments[index] = withPlace(Tr::tr("Argument %1").arg(argument.name),
                                                        [&] { return planArgument(step, argument, scope); });
                }
            }
        };
        launch.global = evaluateSizes(Tr::tr("Global size"), step.global, scope);
        launch.local = evaluateSizes(Tr::tr("Local size"), step.local == "auto" ? QString() : step.local, scope);
        launch.offset = evaluateSizes(Tr::tr("Offset"), step.offset, scope);
        if (const std::optional<Finding> badRange = checkRange(launch, m_device))
            throw Failure(Status::InvalidLaunch, *badRange);
        planArguments(true);
        planBuffers();
        planArguments(false);
        const QList<Finding> findings =
            checkLaunch(launch, m_buffers.buffers(), kernel, m_device, m_program.source.options);
        if (!findings.isEmpty())
            throw Failure(Outcome{Status::InvalidLaunch, findings});
        launch.ifRefused = checkStatedGroupLimit(launch, kernel, m_device);
        return launch;
    }

    PlannedArgument planArgument(const Step &step, const KernelArgument &argument, const Scope &scope)
    {
        PlannedArgument planned{argument.kind};
        const QString text = step.arguments.value(argument.name);
        if (argument.kind == ArgumentKind::Value) {
            planned.value = parseElement(text, argument.type, scope);
        } else if (argument.kind == ArgumentKind::Local) {
            planned.bytes = checkedProduct(evaluateInteger(text, scope), argument.type.size);
        } else if (argument.kind == ArgumentKind::Sampler) {
            planned.sampler = parseSampler(text);
        } else {
            planned.buffer = m_pipeline.names[step.bufferOf(argument.name)];
            const QString offset = step.offsetOf(argument.name);
            if (!offset.isEmpty() && argument.isImage())
                throw InputError(Tr::tr("An image takes no offset."));
            const qint64 elements = offset.isEmpty() ? 0 : evaluateInteger(offset, scope);
            PlannedBuffer &buffer = m_buffers.buffers()[planned.buffer];
            planned.bytes = checkedProduct(elements, buffer.shape.type.size);
            if (!argument.readOnly && !buffer.isNull) {
                buffer.written = true;
                m_written.insert(planned.buffer);
                m_lastOnlyRead.remove(planned.buffer);
            } else {
                m_lastOnlyRead.insert(planned.buffer);
            }
        }
        return planned;
    }

    void swapNames(const QStringList &pairs)
    {
        QMap<QString, int> &names = m_pipeline.names;
        for (qsizetype index = 0; index < pairs.size(); index += 2) {
            const QString first = pairs[index].trimmed();
            const QString second = pairs.value(index + 1).trimmed();
            if (!names.contains(first) || !names.contains(second))
                throw InputError(
                    Tr::tr("swap takes pairs of buffers that the steps use, not “%1”.").arg(pairs.join(", ")));
            const BufferShape &a = m_buffers.buffers().at(names[first]).shape;
            const BufferShape &b = m_buffers.buffers().at(names[second]).shape;
            if (a.count != b.count || a.type.size != b.type.size || a.type.components != b.type.components ||
                a.image != b.image)
                throw InputError(
                    Tr::tr("%1 and %2 cannot be swapped: they differ in size or type.").arg(first, second));
            std::swap(names[first], names[second]);
        }
    }

    const QList<Step> &m_steps;
    const BuiltProgram &m_program;
    const Device &m_device;
    BufferPlanner &m_buffers;
    QStringList m_used;
    QSet<int> m_written;
    QSet<int> m_lastOnlyRead;
    Pipeline m_pipeline;
};

QStringList buffersToCompare(const Reference &reference, const Pipeline &own, const Pipeline &theirs,
                             const PipelinePlanner &other)
{
    for (const QString &name : reference.compare + reference.files.keys()) {
        if (!own.names.contains(name))
            throw InputError(Tr::tr("No step uses a buffer named “%1”.").arg(name));
        if (!reference.files.contains(name) && !other.writes(name))
            throw InputError(Tr::tr("The reference does not write %1, so it cannot be compared.").arg(name));
    }
    QStringList names = reference.compare.isEmpty() ? theirs.names.keys() : reference.compare;
    names.removeIf([&](const QString &name) {
        return !other.writes(name) || (!own.names.contains(name) && other.isIntermediate(name));
    });
    const auto isShared = [&](const QString &name) { return own.names.contains(name); };
    if (std::ranges::none_of(names, isShared) && reference.files.isEmpty())
        throw InputError(
            Tr::tr("The kernel and its reference write no buffer of the same name, so nothing can be compared."));
    return names;
}

/// Only warnings, so that removing an argument in the editor does not keep the kernel from running.
QList<Finding> unusedArguments(const QList<Step> &steps, const BuildResult &build)
{
    QList<Finding> findings;
    for (const Step &step : steps) {
        for (const QString &given : step.arguments.keys()) {
            if (!kernelOf(step, build).argument(given))
                findings.append(ArgUnused{given, step.kernel});
        }
    }
    return findings;
}

void checkTotals(const Experiment &experiment, const RunPlan &plan, const Device &device)
{
    qint64 bytes = 0;
    for (const PlannedBuffer &buffer : plan.buffers)
        bytes += buffer.shape.bytes();
    if (const qint64 limit = device.number("CL_DEVICE_GLOBAL_MEM_SIZE"); bytes > limit)
        throw Failure(Status::InvalidLaunch, BuffersTooBig{bytes, limit});
    const qint64 perRepeat = plan.pipeline.launches.size() + 2 * plan.buffers.size();
    if (perRepeat * (experiment.repeats + 1) > RunRecord::maxCommands)
        throw InputError(Tr::tr("A run records at most %L1 commands. Use fewer repeats.").arg(RunRecord::maxCommands));
}

} // namespace

Planned planRun(const Experiment &experiment, const BuiltProgram &program, const BuiltProgram &reference,
                const Device &device, FileCache &files)
{
    BufferPlanner buffers(experiment, device, files);
    PipelinePlanner own(experiment.steps, program, device, buffers);
    PipelinePlanner other(experiment.reference.steps, reference, device, buffers);

    buffers.loadFiles();

    Planned planned;
    RunPlan &plan = planned.plan;
    plan.pipeline = own.plan();
    if (experiment.reference.hasKernels() || !experiment.reference.files.isEmpty()) {
        const Reference &wanted = experiment.reference;
        PlannedReference &result = plan.reference.emplace();
        result.program = reference.source;
        result.pipeline = withPlace(Tr::tr("Reference"), [&] { return other.plan(); });
        result.compare = buffersToCompare(wanted, plan.pipeline, result.pipeline, other);
        for (const QString &name : std::as_const(result.compare)) {
            if (!own.writes(name))
                result.unwritten.append(name);
            if (!plan.pipeline.names.contains(name))
                plan.pipeline.names[name] = buffers.indexOf(name);
        }
        result.tolerance = wanted.tolerance;
        for (auto file = wanted.files.begin(); file != wanted.files.end(); ++file)
            result.files[file.key()] = buffers.loadExpected(file.key(), file.value());
    }

    const auto amount = [&](const QString &expression) {
        return expression.isEmpty() ? 0
                                    : toDouble(evaluate(expression, std::bind_front(&BufferPlanner::lookUp, &buffers)));
    };
    planned.bytes = amount(experiment.bytes);
    planned.operations = amount(experiment.operations);
    plan.buffers = buffers.buffers();
    planned.warnings = unusedArguments(experiment.steps, program.build) +
                       unusedArguments(experiment.reference.steps, reference.build) +
                       buffers.checkFiles(plan.pipeline.launches);
    planned.filesRead = buffers.filesRead();
    planned.data = buffers.data();
    planned.slices = buffers.slices();
    checkTotals(experiment, plan, device);
    files.forgetUnused();
    return planned;
}

} // namespace clwb
