// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/t1.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/expression.h"
#include "engine/tools/tuner/jsonfile.h"
#include "engine/tools/tuner/values.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace clwb {
namespace {

struct TuneReferenceUnread {
    QString buffer, fill;
    CLWB_FINDING("tune-reference-unread", Warning, buffer, fill)
    CLWB_WORDING(Findings::tr("The reference for {buffer} has the FillType {fill}, and is not used."),
                 Findings::tr("Save the expected values in a file, and name it with the FillType BinaryRaw."))
};

QList<QJsonObject> objectsOf(const QJsonValue &list)
{
    QList<QJsonObject> objects;
    const QJsonArray array = list.toArray();
    for (const auto &item : array)
        objects.append(item.toObject());
    return objects;
}

/// One value counts as a list of one.
QStringList textsOf(const QJsonValue &list)
{
    QStringList texts;
    const QJsonArray array = list.isArray()                        ? list.toArray()
                             : list.isUndefined() || list.isNull() ? QJsonArray()
                                                                   : QJsonArray{list};
    for (const auto &item : array)
        texts.append(valueFromJson(item));
    return texts;
}

QString wordOf(const QJsonValue &value)
{
    return value.toString().trimmed().toLower();
}

} // namespace

T1Problem::T1Problem(const QString &path)
    : m_document(readTunerFile(path)), m_kernel(m_document.value(QString("KernelSpecification")).toObject()),
      m_experiment(Experiment::forSource(path))
{
    withPlace(path, [&] {
        readSpace();
        readKernel();
    });
}

void T1Problem::readSpace()
{
    const QJsonObject space = m_document.value(QString("ConfigurationSpace")).toObject();
    for (const QJsonObject &parameter : objectsOf(space["TuningParameters"])) {
        const QString name = parameter["Name"].toString().trimmed();
        const QJsonValue list = parameter["Values"];
        const QStringList values = withPlace(Tr::tr("Parameter %1").arg(name), [&] {
            return list.isString() ? evaluateList(list.toString()) : textsOf(list);
        });
        requireFewParameters(m_experiment.parameters.size() + 1);
        if (values.isEmpty())
            throw InputError(Tr::tr("%1 has no values.").arg(name));
        if (m_experiment.parameters.contains(name))
            throw InputError(Tr::tr("%1 is given twice. Put all its values into one list.").arg(name));
        m_experiment.tuning.parameters[name] = values.join(", ");
        const QString usual = valueFromJson(parameter["Default"]);
        m_experiment.parameters[name] = values.contains(usual) ? usual : values[0];
    }
    if (m_experiment.parameters.isEmpty())
        throw InputError(Tr::tr("It has no “TuningParameters” in a “ConfigurationSpace”, so it is not a T1 file."));
    for (const QJsonObject &condition : objectsOf(space["Conditions"]))
        m_experiment.tuning.constraints.append(expressionOf(condition["Expression"]));
}

void T1Problem::readKernel()
{
    const QJsonObject &kernel = m_kernel;
    m_experiment.source = kernel["KernelFile"].toString();
    // Kernel Tuner also looks one folder up.
    if (!QFileInfo::exists(m_experiment.sourcePath()) &&
        QFileInfo::exists(m_experiment.absolute("../" + m_experiment.source)))
        m_experiment.source.prepend("../");
    if (!isKernelTuners())
        m_experiment.options = textsOf(kernel["CompilerOptions"]).join(u' ');
    Step step{kernel["KernelName"].toString()};
    readSizes(step);
    m_experiment.steps = {step};
    // Kernel Tuner's random inputs have both signs, so sums come near zero.
    if (isKernelTuners())
        m_experiment.reference.tolerance.absolute = 1e-4;
}

void T1Problem::readSizes(Step &step)
{
    const QJsonObject &kernel = m_kernel;
    const QStringList problem = textsOf(kernel["ProblemSize"]);
    const QJsonObject given = kernel["GlobalSize"].toObject();
    if (!isKernelTuners() && !given.contains(QString("X")))
        throw InputError(Tr::tr("Its “KernelSpecification” has neither a “ProblemSize” nor a “GlobalSize”."));
    QStringList global;
    QStringList local;
    for (const QString &axis : QStringList{"X", "Y", "Z"}) {
        if (isKernelTuners()) {
            const QString block = "block_size_" + axis.toLower();
            const bool tuned = m_experiment.parameters.contains(block);
            if (!tuned)
                m_experiment.parameters[block] = QString::number(axis == "X" ? 256 : 1);
            QStringList divisors = textsOf(kernel["GridDiv" + axis]);
            divisors = divisors.isEmpty() ? QStringList{block} : divisors;
            const QString grid =
                QString("ceil((%1) / ((%2)))").arg(problem.value(global.size(), "1"), divisors.join(") * ("));
            // Kernel Tuner gives every kernel these macros.
            m_experiment.parameters["grid_size_" + axis.toLower()] = grid;
            m_experiment.parameters["kernel_tuner"] = "1";
            global.append(grid + " * " + block);
            local.append(block);
            continue;
        }
        const auto side = [&](const QJsonValue &size) {
            const QString text = size.isUndefined() ? QString("1") : expressionOf(size);
            return text.contains(u'/') ? "int(" + text + u')' : text;
        };
        local.append(side(kernel["LocalSize"][axis]));
        const bool countsGroups = QStringList{"cuda", "vulkan"}.contains(wordOf(kernel["GlobalSizeType"]));
        global.append(countsGroups ? QString("(%1) * (%2)").arg(side(given[axis]), local.last()) : side(given[axis]));
    }
    step.global = global.join(", ");
    step.local = local.join(", ");
}

/// In Kernel Tuner's sizes a parameter stands for its whole list.
QString T1Problem::expressionOf(const QJsonValue &value) const
{
    static const QRegularExpression special(
        R"(\bProblemSize\s*\[\s*(\d+)\s*\]|\b(max|min)\s*\(\s*([A-Za-z_]\w*)\s*\))");
    const QString text = valueFromJson(value);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : special.globalMatch(text)) {
        QString known = textsOf(m_kernel["ProblemSize"]).value(match.captured(1).toInt(), match.captured());
        if (match.hasCaptured(2)) {
            const QStringList values =
                splitList(m_experiment.tuning.parameters.value(match.captured(3), match.captured(3)));
            known =
                match.captured(2) == "max" ? std::ranges::max(values, isBefore) : std::ranges::min(values, isBefore);
        }
        result += text.mid(copied, match.capturedStart() - copied) + u'(' + known + u')';
        copied = match.capturedEnd();
    }
    return (result + text.mid(copied)).trimmed();
}

void T1Problem::requireOpenCl() const
{
    if (wordOf(m_kernel["Language"]) != "opencl") {
        throw InputError(Tr::tr("The kernel of %1 is in the language “%2”, and only OpenCL can be run.")
                             .arg(m_experiment.path, m_kernel["Language"].toString()));
    }
}

QString T1Problem::bufferSpecOf(const QJsonObject &argument) const
{
    const QString fill = wordOf(argument["FillType"]);
    const QString source = argument["DataSource"].toString().trimmed();
    if (fill == "binaryraw")
        return u'@' + source;
    if (!argument.contains(QString("Size")))
        throw InputError(Tr::tr("It has no “Size”."));
    // T1 counts in the type that it names, which the kernel may take as vectors or structs.
    static const QMap<QString, QString> integers = {{"bool", "uchar"},  {"int8", "char"},     {"uint8", "uchar"},
                                                    {"int16", "short"}, {"uint16", "ushort"}, {"int32", "int"},
                                                    {"uint32", "uint"}, {"int64", "long"},    {"uint64", "ulong"}};
    const QString type = integers.value(wordOf(argument["Type"]), wordOf(argument["Type"]));
    const QString size = u'(' + expressionOf(argument["Size"]) + "):";
    const QString as = DataType::builtIn(type) ? " as " + type : QString();
    const QString value = valueFromJson(argument["FillValue"]);
    if (fill == "constant" || fill.isEmpty())
        return size + (value.isEmpty() ? QString("zero") : value) + as;
    // Kernel Tuner's numbers are standard normal; these have the same mean and variance.
    if (fill == "random")
        return size +
               (isKernelTuners() ? QString("random(-1.732, 1.732)")
                                 : "random(0, " + (value.isEmpty() ? QString("1") : value) + u')') +
               as;
    if (fill == "generator" && source == "i")
        return size + "index" + as;
    throw InputError(Tr::tr("The FillType “%1” is not supported. Use Constant, Random or BinaryRaw.")
                         .arg(argument["FillType"].toString()));
}

QList<Finding> T1Problem::bindArguments(Experiment &experiment, const BuildResult &build) const
{
    Step &step = experiment.steps[0];
    const KernelInfo *kernel = build.kernel(step.kernel);
    if (!kernel)
        return {}; // The run will say which kernel is missing.
    const QList<QJsonObject> given = objectsOf(m_kernel["Arguments"]);
    if (given.size() != kernel->arguments.size()) {
        throw InputError(
            Tr::tr("The kernel %1 takes %2 arguments, and the file lists %3.")
                .arg(step.kernel, QString::number(kernel->arguments.size()), QString::number(given.size())));
    }
    Entries bufferNames;
    for (qsizetype index = 0; index < given.size(); ++index) {
        const KernelArgument &argument = kernel->arguments[index];
        const QJsonObject &entry = given[index];
        if (!argument.isMemory()) {
            step.arguments[argument.name] =
                expressionOf(argument.kind == ArgumentKind::Local ? entry["Size"] : entry["FillValue"]);
            continue;
        }
        experiment.buffers[argument.name] =
            withPlace(Tr::tr("Argument %1").arg(argument.name), [&] { return bufferSpecOf(entry); });
        bufferNames[entry["Name"].toString()] = argument.name;
        if (entry["Output"].toVariant().toBool())
            experiment.reference.compare.append(argument.name);
    }
    return bindReferences(experiment, bufferNames);
}

QList<Finding> T1Problem::bindReferences(Experiment &experiment, const Entries &bufferNames) const
{
    QList<Finding> notes;
    Reference &reference = experiment.reference;
    for (const QJsonObject &entry : objectsOf(m_kernel["ReferenceArguments"])) {
        const QString buffer = bufferNames.value(entry["TargetName"].toString());
        if (buffer.isEmpty())
            throw InputError(Tr::tr("No step uses a buffer named “%1”.").arg(entry["TargetName"].toString()));
        if (wordOf(entry["FillType"]) == "binaryraw")
            reference.files[buffer] = entry["DataSource"].toString();
        else
            notes.append(TuneReferenceUnread{buffer, entry["FillType"].toString()});
        bool isGiven = false;
        if (const double threshold = valueFromJson(entry["ValidationThreshold"]).toDouble(&isGiven);
            isGiven && threshold >= 0)
            reference.tolerance = wordOf(entry["ValidationMethod"]).contains("relative") ? Tolerance{0, threshold}
                                                                                         : Tolerance{threshold, 0};
    }
    if (!reference.files.isEmpty())
        reference.compare.clear();
    return notes;
}

void T1Problem::applyTo(TuningPlan &plan, const SearchSpace &space) const
{
    const QString name = wordOf(m_document["Search"][QString("Name")]);
    if (name == "brute_force" || name == "deterministic")
        plan.strategy = StrategyKind::Exhaustive;
    else if (name == "random" || name == "random_sample")
        plan.strategy = StrategyKind::Random;
    for (const QJsonObject &budget : objectsOf(m_document["Budget"])) {
        const QString type = wordOf(budget["Type"]);
        const double value = budget["BudgetValue"].toVariant().toDouble();
        const double all = space.listed() ? static_cast<double>(space.listed()->size()) : space.combinations();
        if (!(value > 0) ||
            !QStringList{"tuningduration", "configurationcount", "configurationfraction"}.contains(type))
            throw InputError(
                Tr::tr("A budget is a TuningDuration, ConfigurationCount or ConfigurationFraction above zero."));
        if (type == "tuningduration")
            plan.budget.seconds = std::min(value, 1e9);
        else
            plan.budget.tries = std::llround(
                std::clamp<double>(type == "configurationcount" ? value : value * all, 1, Budget::mostTries));
    }
}

} // namespace clwb
