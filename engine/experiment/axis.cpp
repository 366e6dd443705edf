// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/axis.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/modes.h"
#include "engine/source/buildoptions.h"

#include <QRegularExpression>

#include <cmath>

namespace clwb {
namespace {

QStringList expand(const QString &item)
{
    static const QRegularExpression range(R"(^(.+?)\.\.(.+?)(?:(?<!\*)([*+])\s*([\d.]+))?$)");
    const QRegularExpressionMatch match = range.match(item);
    if (!match.hasMatch()) {
        // A word, such as a type, is passed on as it is; so is an expression of other parameters.
        Number number;
        try {
            number = evaluate(item, {});
        } catch (const InputError &) {
            if (item.contains(QRegularExpression("[A-Za-z_]")))
                return {item};
            throw;
        }
        const double value = toDouble(number);
        const bool wholeByExponent = item.contains(u'e', Qt::CaseInsensitive) &&
                                     std::holds_alternative<double>(number) && value == std::floor(value) &&
                                     std::abs(value) < 1e15;
        return {wholeByExponent ? QString::number(static_cast<qint64>(value))
                : std::holds_alternative<double>(number) && item.toDouble() == value ? item
                                                                                     : numberText(number)};
    }
    const double from = toDouble(evaluate(match.captured(1), {}));
    const double to = toDouble(evaluate(match.captured(2), {}));
    const bool multiplies = match.captured(3) == "*";
    const double step = match.capturedLength(4) > 0 ? match.captured(4).toDouble() : 1;
    if (!(from <= to) || (multiplies ? step <= 1 || from <= 0 : step <= 0))
        throw InputError(Tr::tr("The range “%1” does not increase from its first value to its last.").arg(item));
    const bool whole = from == std::floor(from) && (multiplies || step == std::floor(step));
    QStringList values;
    for (double index = 0; values.size() <= Axis::maxValues; ++index) {
        const double value = multiplies ? from * std::pow(step, index) : from + step * index;
        if (value > to + 1e-9 * std::abs(to))
            break;
        values.append(whole ? QString::number(std::llround(value)) : QString::number(value, 'g', 12));
    }
    if (values.size() <= Axis::maxValues) // A longer row was cut short above, and must be refused.
        values.removeDuplicates();
    return values;
}

} // namespace

Axis Axis::parse(const QString &name, const QString &values)
{
    static const QStringList settings = {"@local", "@memory", "@options", "@queues", "@repeat"};
    if (!isIdentifier(name) && !settings.contains(name) && !name.startsWith(u'-'))
        throw InputError(
            Tr::tr("“%1” is not a parameter name, a compiler flag or one of %2.").arg(name, settings.join(", ")));
    Axis axis{name};
    for (const QString &item : splitList(values)) {
        if (item.isEmpty())
            throw InputError(Tr::tr("%1 has an empty value.").arg(name));
        if (name.startsWith(u'-') && item != "0" && item != "1")
            throw InputError(Tr::tr("The flag %1 is off (0) or on (1), not “%2”.").arg(name, item));
        if (name == "@memory" && values != "all" && !memoryModeNames().contains(item, Qt::CaseInsensitive))
            throw InputError(Tr::tr("@memory takes %1, not “%2”.").arg(memoryModeNames().join(", "), item));
        axis.values += axis.isFlag() ? QStringList{item} : withPlace(name, [&] { return expand(item); });
        if (axis.values.size() > maxValues)
            throw InputError(Tr::tr("A sweep has at most %L1 points.").arg(maxValues));
    }
    if (axis.values.isEmpty())
        throw InputError(Tr::tr("%1 has no values.").arg(name));
    const auto countsRepeats = [](const QString &value) {
        return value.toInt() >= 1 && value.toInt() <= Experiment::maxRepeats;
    };
    if (name == "@repeat" && !std::ranges::all_of(axis.values, countsRepeats))
        throw InputError(Tr::tr("%1 takes a number from %2 to %3.").arg(name).arg(1).arg(Experiment::maxRepeats));
    return axis;
}

std::optional<QList<double>> Axis::numbers() const
{
    QList<double> all;
    for (const QString &value : values) {
        bool isNumber = false;
        all.append(value.toDouble(&isNumber));
        if (!isNumber)
            return std::nullopt;
    }
    return all;
}

QStringList Axis::flagsOf(const QString &value) const
{
    if (name != "@options")
        return isFlag() && value != "0" ? QStringList{name} : QStringList();
    QStringList flags;
    std::ranges::transform(BuildOptions(value == "none" ? QString() : value).all(), std::back_inserter(flags),
                           &BuildOptions::Option::text);
    return flags;
}

void Axis::apply(const QString &value, Experiment &experiment, qsizetype step) const
{
    BuildOptions options(experiment.options);
    if (isFlag()) {
        for (const QString &other : values + QStringList{"1"}) {
            for (const QString &flag : flagsOf(other))
                options.remove(flag);
        }
        experiment.options = (QStringList{options.text()} + flagsOf(value)).join(u' ').trimmed();
    } else if (name == "@memory") {
        experiment.memory = value;
    } else if (name == "@queues") {
        experiment.queues = value;
    } else if (name == "@repeat") {
        experiment.repeats = std::clamp(value.toInt(), 1, Experiment::maxRepeats);
    } else if (name == "@local") {
        static const QRegularExpression times(R"((?<=\d)x(?=\d))");
        experiment.steps.resize(std::max<qsizetype>(experiment.steps.size(), 1));
        experiment.steps[step].local = QString(value).replace(times, ", ");
    } else {
        experiment.parameters[name] = value;
        if (options.valueOf(name)) // It would be defined twice.
            experiment.options = options.undefine(name).text();
    }
}

QString sizeParameterOf(const Experiment &experiment)
{
    QString largest;
    double most = 0;
    const QString sizes = experiment.buffers.values().join(u' ') + u' ' + experiment.steps.value(0).global;
    for (const QString &name : experiment.parameters.keys()) {
        const double value = experiment.parameters[name].toDouble();
        if (value > most && sizes.contains(QRegularExpression("\\b" + QRegularExpression::escape(name) + "\\b")))
            std::tie(largest, most) = std::pair(name, value);
    }
    return largest;
}

} // namespace clwb
