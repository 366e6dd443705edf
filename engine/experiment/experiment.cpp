// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/experiment.h"

#include "engine/base/inputerror.h"
#include "engine/base/language.h"
#include "engine/base/paths.h"
#include "engine/experiment/spec.h"

#include <QDir>

namespace clwb {
namespace {

/// A parameter that is a word and no other parameter, such as "float", is a macro only.
bool isWord(const Entries &parameters, const QString &value)
{
    return isIdentifier(value) && !parameters.contains(value) && value != "True" && value != "False" && value != "pi";
}

/// `values` holds nothing for a parameter while it is being evaluated.
std::optional<Number> parameterValue(const Entries &parameters, const QString &name,
                                     QMap<QString, std::optional<Number>> &values)
{
    if (!parameters.contains(name) || isWord(parameters, parameters[name]))
        return std::nullopt;
    if (!values.contains(name)) {
        constexpr qsizetype maxParameters = 200;
        if (parameters.size() > maxParameters)
            throw InputError(Tr::tr("an experiment has at most %1 parameters").arg(maxParameters));
        values[name] = std::nullopt;
        const Number value =
            evaluate(parameters[name], [&](const QString &other) { return parameterValue(parameters, other, values); });
        values[name] = value;
    }
    if (!values[name])
        throw InputError(Tr::tr("%1 depends on itself").arg(name));
    return values[name];
}

} // namespace

QString Step::bufferOf(const QString &argument) const
{
    return arguments.value(argument, argument).section(u'+', 0, 0).trimmed();
}

QString Step::offsetOf(const QString &argument) const
{
    return arguments.value(argument).section(u'+', 1).trimmed();
}

Experiment Experiment::forSource(const QString &path)
{
    const QFileInfo file(path);
    return {.path = QDir::cleanPath(file.absoluteFilePath()), .source = file.fileName()};
}

QString Experiment::workloadPath(const QString &workload)
{
    return bundledPath(QString("kernels/%1/%1.clwb").arg(workload));
}

bool Experiment::isBare() const
{
    return !path.endsWith(".clwb", Qt::CaseInsensitive);
}

QString Experiment::absolute(const QString &relative) const
{
    // Files written on Windows may have backslashes.
    return QDir::cleanPath(QFileInfo(path).dir().absoluteFilePath(QString(relative).replace(u'\\', u'/')));
}

QString Experiment::displayName() const
{
    return title.isEmpty() ? QFileInfo(path).fileName() : isBundled(path) ? bundledText(title) : title;
}

Experiment Experiment::movedTo(const QString &newPath) const
{
    Experiment moved = *this;
    moved.path = newPath;
    const auto rebase = [&](QString &file) { file = QFileInfo(newPath).dir().relativeFilePath(absolute(file)); };
    moved.changeFiles(rebase);
    std::ranges::for_each(moved.includes, rebase);
    return moved;
}

void Experiment::changeFiles(const std::function<void(QString &)> &change)
{
    change(source);
    std::ranges::for_each(linked, change);
    if (!reference.source.isEmpty())
        change(reference.source);
    if (QString script = reference.pythonFile(); !script.isEmpty()) {
        change(script);
        reference.python = script + u':' + reference.pythonFunction();
    }
    for (QString &text : reference.files) {
        DataFile file = DataFile::parse(text);
        change(file.path);
        text = file.text();
    }
    for (QString &spec : buffers)
        spec = withFileChanged(spec, change);
}

QStringList Experiment::files() const
{
    QStringList paths = {path};
    Experiment(*this).changeFiles([&](const QString &file) { paths.append(absolute(file)); });
    paths.removeDuplicates();
    return paths;
}

Scope Experiment::scope() const
{
    return [all = parameters](const QString &name) {
        QMap<QString, std::optional<Number>> values;
        return parameterValue(all, name, values);
    };
}

QString Experiment::buildOptions() const
{
    QString all = options.simplified();
    for (auto parameter = parameters.begin(); parameter != parameters.end(); ++parameter) {
        const QString &name = parameter.key();
        if (!isIdentifier(name))
            throw InputError(Tr::tr("“%1” cannot name a parameter: use letters, digits and _.").arg(name));
        const std::optional<Number> number = withPlace(Tr::tr("Parameter %1").arg(name), [&] { return scope()(name); });
        QString text = number ? numberText(*number) : *parameter;
        if (number && std::holds_alternative<double>(*number) && !text.contains(u'.') && !text.contains(u'e'))
            text += ".0";
        all += " -D" + name + u'=' + text;
    }
    return all.trimmed();
}

} // namespace clwb
