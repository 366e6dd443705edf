// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/values.h"

#include "engine/base/inputerror.h"
#include "engine/source/buildoptions.h"

#include <QRegularExpression>

namespace clwb {
namespace {

bool holds(const Experiment &experiment, const QString &name, const QString &value)
{
    const Experiment changed = withValues(experiment, {{name, value}});
    const auto words = [](const QString &options) {
        QStringList all = options.split(u' ', Qt::SkipEmptyParts);
        all.sort();
        return all;
    };
    return Axis{name}.isFlag() ? words(changed.options) == words(experiment.options) : changed == experiment;
}

} // namespace

void requireFewParameters(qsizetype count)
{
    constexpr qsizetype maxTunedParameters = 100;
    if (count > maxTunedParameters)
        throw InputError(Tr::tr("At most %1 parameters can be tuned at once.").arg(maxTunedParameters));
}

QList<Axis> tunedAxes(const Experiment &experiment)
{
    const Entries &lists = experiment.tuning.parameters;
    requireFewParameters(lists.size());
    QList<Axis> axes;
    for (auto list = lists.begin(); list != lists.end(); ++list)
        axes.emplace_back(Axis::parse(list.key(), list.value())).values.removeDuplicates();
    return axes;
}

Experiment withValues(Experiment experiment, const Entries &values)
{
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        const Axis axis{entry.key(), splitList(experiment.tuning.parameters.value(entry.key()))};
        axis.apply(*entry, experiment, tunedStep(experiment));
    }
    return experiment;
}

Experiment withBestValues(const Experiment &experiment, const Entries &values, const QString &device)
{
    Experiment changed = withValues(experiment, values);
    changed.tuned[device] = values;
    return changed;
}

QString macroValue(const Experiment &experiment, const QString &name)
{
    if (experiment.parameters.contains(name))
        return experiment.parameters[name];
    return BuildOptions(experiment.options).valueOf(name).value_or(QString());
}

Entries presentValues(const Experiment &experiment, const QList<Axis> &axes)
{
    Entries values;
    for (const Axis &axis : axes) {
        const QString macro = macroValue(experiment, axis.name);
        const auto present = std::ranges::find_if(axis.values, [&](const QString &value) {
            return isIdentifier(axis.name) ? macro == value : holds(experiment, axis.name, value);
        });
        values[axis.name] = present == axis.values.end() ? axis.values[0] : *present;
    }
    return values;
}

Entries ownValues(const Experiment &experiment, const QList<Axis> &axes, const Entries &macros)
{
    static const QRegularExpression plainSides(R"(\A(auto|\d+(x\d+)*)\z)");
    const Entries present = presentValues(experiment, axes);
    Entries values;
    for (const Axis &axis : axes) {
        const QString &name = axis.name;
        QString value;
        if (isIdentifier(name))
            value = macroValue(experiment, name).isEmpty() ? macros.value(name) : macroValue(experiment, name);
        else if (holds(experiment, name, present[name]))
            value = present[name];
        else if (Axis{name}.isFlag())
            value = name == "@options" ? QString("none") : QString("0");
        else if (name == "@local")
            value =
                plainSides.match(splitList(experiment.steps.value(tunedStep(experiment)).local).join(u'x')).captured();
        if (!value.isEmpty())
            values[name] = value;
    }
    return values;
}

QList<Experiment> atEachSize(const Experiment &experiment)
{
    constexpr qsizetype maxSizes = 16;
    if (experiment.tuning.sizes.size() > maxSizes)
        throw InputError(Tr::tr("A kernel can be tuned for at most %1 sizes at once.").arg(maxSizes));
    QList<Experiment> all;
    for (const QString &size : experiment.tuning.sizes) {
        Experiment &sized = all.emplace_back(experiment);
        for (const QString &assignment : splitList(size)) {
            const QString name = assignment.section(u'=', 0, 0).trimmed();
            const QString value = assignment.section(u'=', 1).trimmed();
            if (!isIdentifier(name) || value.isEmpty())
                throw InputError(Tr::tr("A size is written as N=512 or N=512, M=64, and not as “%1”.").arg(size));
            if (experiment.tuning.parameters.contains(name))
                throw InputError(Tr::tr("%1 is tuned, so it cannot also set the problem's size.").arg(name));
            sized.parameters[name] = value;
        }
    }
    return all.isEmpty() ? QList{experiment} : all;
}

bool isObjective(const Experiment &experiment, qsizetype step)
{
    const QString &objective = experiment.tuning.objective;
    return objective.isEmpty() || objective == QString::number(step + 1) || objective == experiment.steps[step].kernel;
}

qsizetype tunedStep(const Experiment &experiment)
{
    qsizetype step = 0;
    while (step < experiment.steps.size() && !isObjective(experiment, step))
        ++step;
    return step < experiment.steps.size() ? step : 0;
}

QString valuesText(const Entries &values)
{
    QStringList parts;
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        parts.append(entry.key() + u'=' + entry.value());
    return parts.join(u' ');
}

QString valuesAsOptions(const Entries &values)
{
    QStringList parts;
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        if (isIdentifier(entry.key()))
            parts.append("-D" + entry.key() + u'=' + QString(entry.value()).remove(u' '));
        parts += Axis{entry.key()}.flagsOf(*entry);
    }
    return parts.join(u' ');
}

QString valuesAsHeader(const Entries &values, const QString &device, const QStringList &launches)
{
    // A line break would end a comment early, and a backslash carry it on.
    const auto comment = [](const QString &text) { return QString("// " + text.simplified().remove(u'\\') + u'\n'); };
    QString text = comment(Tr::tr("Tuned by CL Workbench for %1").arg(device));
    for (const QString &launch : launches)
        text += comment(launch);
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        if (isIdentifier(entry.key()))
            text += "#define " + entry.key() + u' ' + entry.value().simplified() + u'\n';
        else if (!Axis{entry.key()}.isFlag())
            text += comment(entry.key().mid(1) + ": " + entry.value());
        else if (const QStringList flags = Axis{entry.key()}.flagsOf(*entry); !flags.isEmpty())
            text += comment(Tr::tr("Build with %1").arg(flags.join(u' ')));
    }
    return text;
}

FileKind tunedHeaders()
{
    return filesMatching(R"(\A//[^\n]*CL Workbench[^\n]*\n((//|#define )[^\n]*\n)*+\z)");
}

void saveAsHeader(const QString &path, const Entries &values, const QString &device, const QStringList &launches)
{
    writeOutput(path, tunedHeaders(), valuesAsHeader(values, device, launches).toUtf8());
}

} // namespace clwb
