// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/launch/rows.h"

#include "app/gui/launch/meanings.h"
#include "engine/base/inputerror.h"
#include "engine/experiment/modes.h"

namespace clwb {
namespace {

using Browse = FormRow::Browse;

constexpr qsizetype mostFieldRows = 32;

void setEntry(Entries &entries, const QString &key, const QString &text)
{
    if (text.isEmpty())
        entries.remove(key);
    else
        entries[key] = text;
}

Step &stepAt(Experiment &experiment, qsizetype index)
{
    experiment.steps.resize(std::max(experiment.steps.size(), index + 1));
    return experiment.steps[index];
}

FormRow stepRow(const FormSubject &subject, const QString &label, QString Step::*member, const QString &help,
                const QString &usual = {})
{
    const QString completed = subject.completed.steps.value(subject.step).*member;
    return {label, subject.experiment.steps.value(subject.step).*member,
            [member, index = subject.step](Experiment &e, const QString &text) { stepAt(e, index).*member = text; },
            completed.isEmpty() ? usual : completed, help};
}

FormRow argumentRow(const FormSubject &subject, const QString &name, const QString &help)
{
    return {name, subject.experiment.steps.value(subject.step).arguments.value(name),
            [name, index = subject.step](Experiment &e, const QString &text) {
                setEntry(stepAt(e, index).arguments, name, text);
            },
            subject.completed.steps.value(subject.step).arguments.value(name), help};
}

/// A struct's value is one list in the experiment, and a row for each field here.
QList<FormRow> fieldRows(const FormRow &whole, const KernelArgument &argument)
{
    const QList<Component> &fields = argument.type.components;
    QStringList values = splitList(whole.text.isEmpty() ? whole.fallback : whole.text);
    values.resize(fields.size(), values.size() == 1 ? values[0] : QString("1"));
    QList<FormRow> rows;
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const auto set = [values, index, setWhole = whole.set](Experiment &e, const QString &text) {
            if (splitList(text).size() > 1)
                throw InputError(Tr::tr("A field takes one number. Decimals follow a point."));
            QStringList changed = values;
            changed[index] = text.isEmpty() ? QString("1") : text;
            setWhole(e, changed.join(", "));
        };
        rows.append({argument.name + u'.' + fields[index].name, whole.text.isEmpty() ? QString() : values[index], set,
                     "1",
                     Tr::tr("%1, at byte %2 of %3")
                         .arg(scalarName(fields[index].scalar))
                         .arg(fields[index].offset)
                         .arg(argument.typeName)});
        rows.last().meaning = scalarName(fields[index].scalar);
    }
    return rows;
}

QList<FormRow> rowsFor(const FormSubject &subject, const KernelArgument &argument)
{
    const QString declared = argument.declaration() + u' ' + argument.name + u'\n';
    if (argument.isMemory()) {
        const QString buffer = subject.experiment.steps.value(subject.step).bufferOf(argument.name);
        return {
            {buffer == argument.name ? buffer : argument.name + " → " + buffer,
             subject.experiment.buffers.value(buffer),
             [buffer](Experiment &e, const QString &text) { setEntry(e.buffers, buffer, text); },
             subject.completed.buffers.value(buffer),
             declared + Tr::tr("A size, such as 1024 or 64x64, and then the contents: :zero, :index, :random, "
                               ":random(from, to) or :VALUE. For a file, write @FILE, and for a NULL pointer, null."),
             Browse::ForBuffer}};
    }
    const QString help = argument.kind == ArgumentKind::Local     ? Tr::tr("The number of its elements.")
                         : argument.kind == ArgumentKind::Sampler ? Tr::tr("Such as: normalized, repeat, linear")
                         : argument.type.opaque ? Tr::tr("Its %1 bytes, as hex:00ff…").arg(argument.type.size)
                                                : Tr::tr("A number or an expression for each component.");
    const FormRow row = argumentRow(subject, argument.name, declared + help);
    const qsizetype fields = argument.type.components.size();
    const bool isStruct =
        argument.kind == ArgumentKind::Value && !argument.type.opaque && !DataType::builtIn(argument.type.name);
    return isStruct && fields > 1 && fields <= mostFieldRows && !row.text.startsWith("hex:") ? fieldRows(row, argument)
                                                                                             : QList{row};
}

QList<FormRow> inGroup(const QString &group, QList<FormRow> rows)
{
    for (FormRow &row : rows)
        row.group = group;
    return rows;
}

/// Sets what each NAME=VALUE names: an argument of the step's kernel, or else a parameter.
void assign(Experiment &experiment, qsizetype step, const KernelInfo &kernel, const QString &text)
{
    static const QRegularExpression boundary(R"((?:\A|[\s,;]+)(?:-D\s*)?(?=[^\s,;=()]+\s*=(?!=)))");
    for (const QString &entry : text.split(boundary, Qt::SkipEmptyParts)) {
        const QString name = entry.section(u'=', 0, 0).trimmed();
        const QString value = entry.section(u'=', 1).trimmed();
        if (!entry.contains(u'=') || !isIdentifier(name))
            throw InputError(Tr::tr("“%1” is not NAME=VALUE. A name has letters, digits and _.").arg(entry));
        if (const KernelArgument *argument = kernel.argument(name); argument && argument->isMemory())
            setEntry(experiment.buffers, stepAt(experiment, step).bufferOf(name), value);
        else
            setEntry(argument ? stepAt(experiment, step).arguments : experiment.parameters, name, value);
    }
}

QList<FormRow> parameterRows(const FormSubject &subject, const KernelInfo &kernel)
{
    const Meanings meanings(subject);
    QList<FormRow> rows;
    for (const auto &[name, value] : subject.experiment.parameters.toStdMap()) {
        rows.append({.label = name,
                     .text = value,
                     .set = [key = name](Experiment &e, const QString &text) { e.parameters[key] = text; },
                     .help = Tr::tr("A parameter: a name in expressions, and a macro in the source."),
                     .meaning = meanings.ofSizes(value)});
    }
    rows.append(
        {.label = Tr::tr("Add"),
         .set = [kernel, step = subject.step](Experiment &e, const QString &text) { assign(e, step, kernel, text); },
         .fallback = Tr::tr("NAME=VALUE"),
         .help = Tr::tr("Such as: N=1024 TILE=16. Enter sets them, and NAME= removes one."),
         .onlyWhenDone = true});
    return inGroup(Tr::tr("Parameters"), rows);
}

FormRow textRow(const Experiment &experiment, const QString &label, QString Experiment::*member,
                const QString &fallback, const QString &help)
{
    return {label, experiment.*member, [member](Experiment &e, const QString &text) { e.*member = text; }, fallback,
            help};
}

FormRow numberRow(const QString &label, double value, double usual, double least, double most,
                  const std::function<void(Experiment &, double)> &store, const QString &help)
{
    const auto set = [=](Experiment &e, const QString &text) {
        const double number = text.isEmpty() ? usual : toDouble(evaluate(text, {}));
        if (!text.isEmpty() && (qIsNaN(number) || number < least || number > most))
            throw InputError(Tr::tr("%1 takes a number from %2 to %3.").arg(label).arg(least).arg(most));
        store(e, number);
    };
    return {label, value == usual ? QString() : numberText(value), set, numberText(usual), help};
}

const KernelInfo *currentKernel(const FormSubject &subject)
{
    return subject.build.kernel(subject.completed.steps.value(subject.step).kernel);
}

} // namespace

QList<FormRow> kernelRows(const FormSubject &subject)
{
    const QString name = subject.completed.steps.value(subject.step).kernel;
    if (!subject.experiment.workload.isEmpty() || name.isEmpty())
        return subject.experiment.path.isEmpty() ? QList<FormRow>() : parameterRows(subject, {});

    const auto choose = [build = subject.build, index = subject.step](Experiment &e, const QString &chosen) {
        Step &step = stepAt(e, index);
        step.kernel = chosen;
        const KernelInfo *kernel = build.kernel(chosen);
        step.arguments.removeIf([&](Entries::iterator entry) { return kernel && !kernel->argument(entry.key()); });
    };
    QStringList kernels = subject.build.kernelNames() << name;
    kernels.removeDuplicates();
    QList<FormRow> rows = {{.label = Tr::tr("Kernel"), .text = name, .set = choose, .choices = kernels}};
    QList<FormRow> sizes = {stepRow(subject, Tr::tr("Global size"), &Step::global,
                                    Tr::tr("The number of work-items: one to three expressions.")),
                            stepRow(subject, Tr::tr("Local size"), &Step::local,
                                    Tr::tr("The size of a work-group, or auto to let the driver choose."))};
    const Meanings meanings(subject);
    for (FormRow &row : sizes)
        row.meaning = meanings.ofSizes(row.text.isEmpty() ? row.fallback : row.text);

    const KernelInfo *kernel = currentKernel(subject);
    QList<FormRow> arguments;
    for (const KernelArgument &argument : kernel ? kernel->arguments : QList<KernelArgument>()) {
        QList<FormRow> own = rowsFor(subject, argument);
        if (own.size() == 1)
            own[0].meaning = meanings.ofArgument(argument);
        arguments += own;
    }
    for (const QString &given : subject.experiment.steps.value(subject.step).arguments.keys()) {
        if (kernel && !kernel->argument(given))
            arguments.append(
                argumentRow(subject, given, Tr::tr("The kernel has no such argument. Clear the field to remove it.")));
    }
    return rows + inGroup(Tr::tr("Sizes"), sizes) + parameterRows(subject, kernel ? *kernel : KernelInfo()) +
           inGroup(Tr::tr("Arguments"), arguments);
}

QList<FormRow> stepRows(const FormSubject &subject)
{
    const KernelInfo *kernel = currentKernel(subject);
    if (!kernel)
        return {};
    QList<FormRow> rows = {
        stepRow(subject, Tr::tr("Launches"), &Step::repeat, Tr::tr("How often this step is launched in one run."), "1"),
        stepRow(subject, Tr::tr("Counter"), &Step::counter, Tr::tr("A name for the number of the launch, from 0."),
                Tr::tr("none")),
        {Tr::tr("Swap"), subject.experiment.steps.value(subject.step).swap.join(", "),
         [index = subject.step](Experiment &e, const QString &text) { stepAt(e, index).swap = splitList(text); },
         Tr::tr("none"), Tr::tr("Pairs of buffers that swap places after each launch, such as: current, next")},
        stepRow(subject, Tr::tr("Global offset"), &Step::offset, Tr::tr("Added to the global ids."), "0")};
    for (const KernelArgument &argument : kernel->arguments) {
        if (!argument.isMemory())
            continue;
        FormRow row = argumentRow(subject, argument.name,
                                  Tr::tr("The buffer that it is bound to, such as: data, or data + 1024"));
        row.label = Tr::tr("Buffer for %1").arg(argument.name);
        row.fallback = argument.name;
        rows.append(row);
    }
    return rows;
}

QList<FormRow> referenceRows(const FormSubject &subject)
{
    const KernelInfo *kernel = currentKernel(subject);
    if (!kernel)
        return {};
    const Reference &reference = subject.experiment.reference;
    QStringList stepKernels;
    for (const Step &step : reference.steps)
        stepKernels.append(step.kernel);
    QList<FormRow> rows = {
        {Tr::tr("Reference kernel"), reference.kernel,
         [](Experiment &e, const QString &text) { e.reference.kernel = text; },
         stepKernels.isEmpty() ? Tr::tr("none") : Tr::tr("%1, as the file says").arg(stepKernels.join(", ")),
         Tr::tr("A kernel that is known to be right. It gets the same sizes, and the arguments of the same names.")},
        {Tr::tr("Reference source"),
         reference.source,
         [](Experiment &e, const QString &text) { e.reference.source = text; },
         subject.experiment.source,
         {},
         Browse::ForFile},
        {Tr::tr("Python function"), reference.python,
         [](Experiment &e, const QString &text) { e.reference.python = text; }, Tr::tr("none"),
         Tr::tr("In place of a kernel: FILE:FUNCTION. It gets the inputs as NumPy arrays, and returns the expected "
                "buffers by name.")},
        {Tr::tr("Compare"), reference.compare.join(", "),
         [](Experiment &e, const QString &text) { e.reference.compare = splitList(text); },
         Tr::tr("every output buffer")}};
    const QString rule = Tr::tr("A value passes within absolute + relative × expected.");
    constexpr double notGiven = -1;
    FormRow absolute = numberRow(
        Tr::tr("Absolute tolerance"), reference.tolerance.absolute.value_or(notGiven), notGiven, 0, Tolerance::most,
        [](Experiment &e, double value) {
            e.reference.tolerance.absolute = value == notGiven ? std::nullopt : std::optional(value);
        },
        rule);
    absolute.fallback = Tr::tr("automatic");
    rows << absolute
         << numberRow(
                Tr::tr("Relative tolerance"), reference.tolerance.relative, Tolerance().relative, 0, Tolerance::most,
                [](Experiment &e, double value) { e.reference.tolerance.relative = value; }, rule);
    for (const KernelArgument &argument : kernel->arguments) {
        const QString buffer = subject.experiment.steps.value(subject.step).bufferOf(argument.name);
        if (argument.isMemory() && !argument.readOnly) {
            rows.append({Tr::tr("Expected %1").arg(buffer), reference.files.value(buffer),
                         [buffer](Experiment &e, const QString &text) { setEntry(e.reference.files, buffer, text); },
                         Tr::tr("no file"), Tr::tr("A file with what the buffer should hold after a run."),
                         Browse::ForFile});
        }
    }
    return rows;
}

QList<FormRow> settingRows(const FormSubject &subject)
{
    const Experiment &experiment = subject.experiment;
    FormRow repeats = numberRow(
        Tr::tr("Timed runs"), experiment.repeats, 0, 1, Experiment::maxRepeats,
        [](Experiment &e, double value) { e.repeats = static_cast<int>(value); },
        Tr::tr("How often the steps are timed, after one warm-up."));
    const auto modeRow = [&](const QString &label, QString Experiment::*mode, QStringList names, const QString &help) {
        const QString text = (experiment.*mode).isEmpty() ? names[0] : experiment.*mode;
        names.append(text); // such as "two-queues:4", from a file
        names.removeDuplicates();
        const auto set = [mode, usual = names[0]](Experiment &e, const QString &chosen) {
            e.*mode = chosen == usual ? QString() : chosen;
        };
        return FormRow{.label = label, .text = text, .set = set, .help = help, .choices = names};
    };
    repeats.fallback = Tr::tr("3 to 10");
    return {textRow(experiment, Tr::tr("Build options"), &Experiment::options, Tr::tr("none"),
                    Tr::tr("As for clBuildProgram, such as: -DTILE=16 -cl-mad-enable")),
            {Tr::tr("Include folders"), experiment.includes.join(u';'),
             [](Experiment &e, const QString &text) { e.includes = text.split(u';', Qt::SkipEmptyParts); },
             Tr::tr("none"), Tr::tr("Folders for #include, separated by semicolons.")},
            repeats,
            numberRow(
                Tr::tr("Seed"), experiment.seed, 0, 0, std::numeric_limits<int>::max(),
                [](Experiment &e, double value) { e.seed = static_cast<int>(value); },
                Tr::tr("Another seed gives the random buffers other values.")),
            numberRow(
                Tr::tr("Time limit (s)"), experiment.timeout, Experiment::defaultTimeout, Experiment::minTimeout,
                Experiment::maxTimeout, [](Experiment &e, double value) { e.timeout = value; },
                Tr::tr("A launch that takes longer is stopped.")),
            modeRow(Tr::tr("Memory"), &Experiment::memory, memoryModeNames(),
                    Tr::tr("How the buffers get to the device and back.")),
            modeRow(Tr::tr("Queues"), &Experiment::queues, queueModeNames(),
                    Tr::tr("Splits the launch into parts, for several devices or to overlap copying with computing.")),
            textRow(experiment, Tr::tr("Bytes moved"), &Experiment::bytes, Tr::tr("unknown"),
                    Tr::tr("What one run reads and writes in global memory, such as: 12 * N")),
            textRow(experiment, Tr::tr("Operations"), &Experiment::operations, Tr::tr("unknown"),
                    Tr::tr("The arithmetic of one run, such as: 2 * N"))};
}

} // namespace clwb
