// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/exchange/hostprogram.h"

#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/experiment/defaults.h"
#include "engine/experiment/sharing.h"
#include "engine/experiment/spec.h"
#include "engine/model/comparison.h"
#include "engine/model/fill.h"
#include "engine/tools/exchange/neededheaders.h"

#include <QRegularExpression>

namespace clwb {
namespace {

constexpr int usualRepeats = 5;

/// Joins "weights[0]", "weights[1]", or "position.x", "position.y", into one field each.
QList<HostField> fieldsOf(const DataType &type)
{
    static const QRegularExpression lastPart(R"((\[\d+\]|\.[xyzw]|\.s[0-9a-f])$)");
    QList<Component> components = type.components;
    std::ranges::stable_sort(components, {}, &Component::offset);
    QList<HostField> fields;
    QStringList taken;
    QString lastStem;
    qint64 end = 0;
    for (const Component &component : components) {
        if (component.offset < end) // a union
            return {{"bytes", Scalar::UChar, 0, type.size}};
        const QString stem = QString(component.name).remove(lastPart);
        if (!fields.isEmpty() && stem == lastStem && fields.last().scalar == component.scalar &&
            component.offset == end)
            ++fields.last().count;
        else
            fields.append({distinctName(stem, taken), component.scalar, component.offset});
        lastStem = stem;
        end = component.offset + scalarSize(component.scalar);
    }
    return fields;
}

class ProgramDescriber
{
public:
    ProgramDescriber(const RunRequest &request, const Experiment &experiment)
        : m_request(request), m_plan(request.plan), m_parameters(experiment.scope())
    {
        if (m_plan.reference)
            program.tolerance = m_plan.reference->tolerance;
        program.hasConstantInputs = std::ranges::any_of(
            m_plan.buffers, [&](const PlannedBuffer &buffer) { return isConstantInput(buffer, request.data); });
        QStringList taken;
        for (const PlannedBuffer &buffer : m_plan.buffers)
            program.buffers.append(describeBuffer(buffer, distinctName(buffer.name, taken)));
    }

    HostSide describeSide(const QString &folder, const ProgramSource &source, const BuildResult &build,
                          const QList<Step> &steps, const Pipeline &pipeline)
    {
        const QString ending = source.binary.isEmpty()  ? QString(".cl")
                               : isSpirV(source.binary) ? QString(".spv")
                                                        : QString(".bin");
        QString name = plainName(source.name.section(u'.', 0, 0)) + ending;
        while (source.headers.keys().contains(name, Qt::CaseInsensitive))
            name.prepend(u'_');
        HostSide side{folder + u'/' + name, source.options};
        program.files[side.source] = source.binary.isEmpty() ? source.text.toUtf8() : source.binary;
        for (auto header = source.headers.begin(); header != source.headers.end(); ++header)
            program.files[folder + u'/' + header.key()] = header->toUtf8();
        if (!source.headers.isEmpty())
            side.options = ("-I " + folder + u' ' + side.options).trimmed();

        const bool isReference = &pipeline != &m_plan.pipeline;
        for (const HostBuffer &buffer : std::as_const(program.buffers)) {
            if (!pipeline.names.contains(buffer.name))
                continue;
            side.buffers.append(buffer);
            if (isReference ? buffer.checked && buffer.expectedFile.isEmpty()
                            : buffer.checked || m_plan.buffers[pipeline.names[buffer.name]].written)
                side.results.append(buffer);
        }
        // The plan has every repeat written out. The steps tell which launches make one loop.
        qsizetype first = 0;
        for (const Step &step : steps) {
            const qint64 count = step.repeat.isEmpty() ? 1 : evaluateInteger(step.repeat, [&](const QString &word) {
                return word == step.counter ? std::optional<Number>(qint64{0}) : lookUp(word);
            });
            if (count > 0)
                side.steps.append(describeStep(step, *build.kernel(step.kernel), pipeline.launches.mid(first, count)));
            first += count;
        }
        return side;
    }

    HostProgram program;

private:
    std::optional<Number> lookUp(const QString &word) const
    {
        const std::optional<Number> size = bufferSizeNamed(word, [&](const QString &name) {
            const auto buffer = std::ranges::find(m_plan.buffers, name, &PlannedBuffer::name);
            return buffer == m_plan.buffers.end() ? nullptr : &buffer->shape;
        });
        return size ? size : m_parameters(word);
    }

    HostType describeType(const DataType &type)
    {
        const Component &first = type.components.at(0);
        const bool dense = type.size == type.components.size() * scalarSize(first.scalar);
        if (dense && (DataType::builtIn(type.name) || type.components.size() == 1))
            return {{}, {{{}, first.scalar, 0, type.components.size()}}, type.size};
        const QByteArray key = toCbor(type).toCbor();
        if (!m_structs.contains(key)) {
            m_structs[key] = {distinctName(type.name, m_structIds), fieldsOf(type), type.size};
            program.structs.append(m_structs[key]);
        }
        return m_structs[key];
    }

    HostBuffer describeBuffer(const PlannedBuffer &planned, const QString &id)
    {
        HostBuffer buffer{planned.name,  id,           describeType(planned.shape.type),
                          planned.shape, planned.fill, planned.element};
        const bool countable = !buffer.type.isStruct() && buffer.type.fields[0].scalar != Scalar::Half;
        // Random numbers go in a file, so that the program gets the very ones that the workbench has.
        if (planned.fill == Fill::Random || planned.fill == Fill::Data || (planned.fill == Fill::Index && !countable)) {
            buffer.fill = Fill::Data;
            buffer.file = "inputs/" + id + ".bin";
            program.files[buffer.file] = initialContents(planned, m_request.data);
        }
        if (m_plan.reference && m_plan.reference->files.contains(planned.name)) {
            buffer.expectedFile = "expected/" + id + ".bin";
            program.files[buffer.expectedFile] = m_request.data[m_plan.reference->files[planned.name]];
        }
        buffer.checked =
            !buffer.expectedFile.isEmpty() || (m_plan.reference && m_plan.reference->compare.contains(planned.name));
        return buffer;
    }

    QString idOf(const QString &name) const
    {
        return std::ranges::find(program.buffers, name.trimmed(), &HostBuffer::name)->id;
    }

    HostStep describeStep(const Step &step, const KernelInfo &kernel, const QList<PlannedLaunch> &launches)
    {
        HostStep described{.kernel = kernel.name, .launches = launches};
        QStringList taken;
        for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
            const KernelArgument &declared = kernel.arguments[index];
            HostArgument argument{distinctName(declared.name, taken), declared.kind};
            if (declared.kind == ArgumentKind::Value)
                argument.type = describeType(declared.type);
            if (declared.isMemory() &&
                !m_plan.buffers[m_plan.pipeline.names.value(step.bufferOf(declared.name))].isNull)
                argument.buffer = idOf(step.bufferOf(declared.name));
            for (const PlannedLaunch &launch : launches)
                argument.values.append(launch.arguments[index]);
            described.arguments.append(argument);
        }
        for (qsizetype index = 0; index + 1 < step.swap.size(); index += 2)
            described.swaps.append({idOf(step.swap[index]), idOf(step.swap[index + 1])});
        return described;
    }

    const RunRequest &m_request;
    const RunPlan &m_plan;
    Scope m_parameters;
    QMap<QByteArray, HostType> m_structs;
    QStringList m_structIds;
};

} // namespace

QString HostBuffer::imageType() const
{
    return QString(shape.layered ? QString("IMAGE%1D_ARRAY") : QString("IMAGE%1D"))
        .arg(shape.extent.size() - (shape.layered ? 1 : 0));
}

QString HostBuffer::channelOrder() const
{
    return QString("RGBA").left(shape.type.components.size());
}

QString HostBuffer::channelType() const
{
    const Scalar scalar = shape.type.components.at(0).scalar;
    if (isFloating(scalar))
        return scalar == Scalar::Half ? QString("HALF_FLOAT") : QString("FLOAT");
    const QStringList kinds = {"SIGNED", "UNSIGNED", "SNORM", "UNORM"};
    const int bits = 8 * scalarSize(scalar);
    const int kind = (scalarName(scalar).startsWith(u'u') ? 1 : 0) + (shape.normalized && bits < 32 ? 2 : 0);
    return kinds[kind] + "_INT" + QString::number(bits);
}

QList<qint64> HostArgument::byteCounts() const
{
    QList<qint64> counts;
    for (const PlannedArgument &value : values)
        counts.append(value.bytes);
    return counts;
}

std::optional<QList<qint64>> HostArgument::integers() const
{
    if (type.isStruct() || type.fields[0].count > 1 || isFloating(type.fields[0].scalar))
        return std::nullopt;
    QList<qint64> numbers;
    for (const PlannedArgument &value : values) {
        const Number number = readScalar(type.fields[0].scalar, value.value.constData());
        if (std::abs(toDouble(number)) > 0x1p40)
            return std::nullopt;
        numbers.append(std::get<qint64>(number));
    }
    return numbers;
}

QList<qint64> HostStep::sizes(QList<qint64> PlannedLaunch::*which, qsizetype axis) const
{
    QList<qint64> values;
    for (const PlannedLaunch &launch : launches)
        values.append((launch.*which).at(axis));
    return values;
}

HostProgram describeHostProgram(Session &session, const Job &job, const Control &control)
{
    if (!job.experiment.workload.isEmpty())
        throw InputError(Tr::tr("A bundled workload has its own host code, and cannot be exported as a program."));
    RunRecord record;
    const RunRequest request = session.plan(job, record, control);
    Experiment experiment = withDefaults(job.experiment, record.build);
    ProgramDescriber describer(request, experiment);
    HostProgram &program = describer.program;
    program.title = job.experiment.displayName();
    program.repeats = request.repeats.value_or(usualRepeats);
    program.findings = record.outcome.findings;
    for (const FileRead &file : std::as_const(record.filesRead))
        program.dataPaths.append(file.path);
    if (request.memory != MemoryMode::Copy || request.queues.mode != QueuePlan::Mode::Single)
        program.findings.append(ExportPlain{});
    program.kernels =
        describer.describeSide("kernels", request.program, record.build, experiment.steps, request.plan.pipeline);
    if (experiment.reference.hasKernels()) {
        Job other = job;
        if (!experiment.reference.source.isEmpty())
            other.experiment.source = experiment.reference.source;
        const BuildResult build = session.build(other, control);
        if (!build.outcome.ok())
            throw Failure(build.outcome);
        const PlannedReference &reference = *request.plan.reference;
        program.reference = describer.describeSide(
            reference.program == request.program ? QString("kernels") : QString("reference"), reference.program, build,
            withReferenceDefaults(experiment, build).reference.steps, reference.pipeline);
    }
    return program;
}

HostProgram describeForExport(Session &session, const Job &job, const Control &control)
{
    HostProgram program = describeHostProgram(session, job, control);
    const Experiment &experiment = job.experiment;
    QStringList used = program.dataPaths;
    const auto keepNeeded = [&](const HostSide &side, const QString &source) {
        const Sources sources = gatherSources(experiment, experiment.absolute(source), job.unsaved);
        const QStringList needed = neededHeaders(session, job, sources, control);
        used.append(sources.mainPath);
        for (auto header = sources.headerPaths.begin(); header != sources.headerPaths.end(); ++header) {
            if (needed.contains(header.key()))
                used.append(*header);
            else
                program.files.remove(side.source.section(u'/', 0, 0) + u'/' + header.key());
        }
    };
    keepNeeded(program.kernels, experiment.source);
    if (program.reference && !experiment.reference.source.isEmpty())
        keepNeeded(*program.reference, experiment.reference.source);
    program.outside = filesOutside(experiment, used);
    return program;
}

QString listText(const QList<qint64> &numbers)
{
    QStringList texts;
    for (const qint64 number : numbers)
        texts.append(QString::number(number));
    return texts.join(", ");
}

QByteArray filledTemplate(const QString &name, const QMap<QString, QString> &values)
{
    QStringList parts = readTextFile(bundledPath("export/" + name)).split(u'@');
    for (qsizetype index = 1; index < parts.size(); index += 2)
        parts[index] = values.value(parts[index]);
    return parts.join(QString()).toUtf8();
}

QString stringLiteral(const QString &text)
{
    QString literal;
    for (const char32_t c : text.toUcs4()) {
        if (c == U'"' || c == U'\\')
            literal += u'\\' + QString::fromUcs4(&c, 1);
        else if (c < 0x20 || c == 0x7F)
            literal += QString("\\%1").arg(uint{c}, 3, 8, QChar(u'0'));
        else if (!QChar::isPrint(c))
            literal += QString("\\U%1").arg(uint{c}, 8, 16, QChar(u'0'));
        else
            literal += QString::fromUcs4(&c, 1);
    }
    return u'"' + literal + u'"';
}

} // namespace clwb
