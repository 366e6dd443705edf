// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/rules.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/arithmetic.h"
#include "engine/experiment/launchlimits.h"
#include "engine/tools/tuner/prior.h"
#include "engine/tools/tuner/values.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QSet>

namespace clwb {
namespace {

QStringList namesIn(const QString &expression)
{
    static const QRegularExpression name(
        R"((['"]).*?\1(*SKIP)(*F)|(?<![\w.])(?!(?:and|or|not|in|if|else)\b)[A-Za-z_]\w*+(?!\s*\())");
    QStringList names;
    for (const QRegularExpressionMatch &match : name.globalMatch(expression))
        names.append(match.captured());
    return names;
}

/// Evaluates expressions at the points of a space, and parses each only once.
class Calculator
{
public:
    explicit Calculator(const Experiment &experiment) : m_axes(tunedAxes(experiment)), m_fixed(experiment.parameters)
    {
        for (int axis = 0; axis < m_axes.size(); ++axis)
            m_places[m_axes[axis].name] = axis;
        for (const QString &name : m_places.keys() + m_fixed.keys()) {
            for (const QString &text : textsOf(name)) {
                if (isIdentifier(text) && !m_places.contains(text) && !m_fixed.contains(text) && !namedConstant(text))
                    m_words.insert(text);
            }
        }
    }

    const QList<Axis> &axes() const { return m_axes; }
    int placeOf(const QString &name) const { return m_places.value(name, -1); }
    bool knows(const QString &name) const
    {
        return m_places.contains(name) || m_fixed.contains(name) || m_words.contains(name) || namedConstant(name);
    }

    /// The axes that these names depend on, also by way of other parameters.
    std::vector<int> axesBehind(QStringList names) const
    {
        std::vector<int> axes;
        names.removeDuplicates();
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (m_places.contains(names[index]))
                axes.push_back(m_places[names[index]]);
            names += namesIn(textsOf(names[index]).join(u' '));
            names.removeDuplicates();
        }
        return axes;
    }

    Value value(const QString &expression, const Point &point)
    {
        const auto leave = qScopeGuard([this] { --m_depth; });
        if (++m_depth > 32)
            throw InputError(Tr::tr("%1 depends on itself").arg(expression));
        auto &compiled = m_compiled[expression];
        if (!compiled)
            compiled = compileExpression(expression);
        return compiled([&](const QString &name) -> std::optional<Value> {
            if (const int axis = placeOf(name); axis >= 0)
                return value(m_axes.at(axis).values[point[axis]], point);
            if (m_fixed.contains(name))
                return value(m_fixed[name], point);
            return m_words.contains(name) ? std::optional<Value>(name) : std::nullopt;
        });
    }

private:
    QStringList textsOf(const QString &name) const
    {
        return m_places.contains(name) ? m_axes[m_places[name]].values : QStringList{m_fixed.value(name)};
    }

    QList<Axis> m_axes;
    Entries m_fixed;
    QMap<QString, int> m_places;
    QSet<QString> m_words; ///< values such as float, which stand for themselves
    std::map<QString, std::function<Value(const ValueScope &)>> m_compiled;
    int m_depth = 0;
};

SearchSpace constrainedSpace(const Experiment &experiment, const std::vector<Rule> &limits, const std::stop_token &stop)
{
    if (experiment.tuning.parameters.isEmpty())
        throw InputError(Tr::tr("There is nothing to tune. Give a parameter a list of values."));
    std::vector<Rule> rules;
    const auto lastError = std::make_shared<QString>();
    for (const Experiment &sized : atEachSize(experiment)) {
        const auto calculator = std::make_shared<Calculator>(sized);
        for (const QString &constraint : experiment.tuning.constraints) {
            compileExpression(constraint);
            for (const QString &name : namesIn(constraint)) {
                if (!calculator->knows(name))
                    throw InputError(
                        Tr::tr("The constraint “%1” uses %2, which is not a parameter.").arg(constraint, name));
            }
            rules.emplace_back(calculator->axes(), calculator->axesBehind(namesIn(constraint)),
                               [=](const Point &point) {
                                   try {
                                       return isTrue(numberOf(calculator->value(constraint, point)));
                                   } catch (const InputError &error) { // such as a division by a value of zero
                                       *lastError = error.message();
                                       return false;
                                   }
                               });
        }
    }
    SearchSpace space(tunedAxes(experiment), std::move(rules), limits, stop);
    if (space.listed() && space.listed()->empty() && space.pruned().empty())
        throw InputError(Tr::tr("No combination of the values meets the constraints. %1").arg(*lastError).trimmed());
    return space;
}

} // namespace

SearchSpace spaceOf(const Experiment &experiment, const std::stop_token &stop)
{
    return constrainedSpace(experiment, {}, stop);
}

/// The launches at one size of the problem.
struct DeviceLimits::Launches {
    Experiment experiment;
    Device device;
    BuildResult build;
    Calculator calculator{experiment};

    QList<qint64> sizes(const QString &list, const Point &point)
    {
        QList<qint64> all;
        for (const QString &item : splitList(list))
            all.append(std::llround(std::clamp(toDouble(numberOf(calculator.value(item, point))), -1e18, 1e18)));
        return all;
    }

    QList<qint64> groupOf(const QString &local, const Point &point)
    {
        if (const int axis = calculator.placeOf("@local"); axis >= 0)
            return sidesIn(calculator.axes()[axis].values[point[axis]]);
        try {
            return local.isEmpty() || local == "auto" ? QList<qint64>() : sizes(local, point);
        } catch (const InputError &) {
            return {}; // It needs a buffer's size or a counter.
        }
    }

    std::optional<Finding> objectionTo(const Step &step, const Point &point, const QString &options)
    {
        if (step.local.isEmpty() || step.local == "auto")
            return std::nullopt;
        PlannedLaunch launch{step.kernel.isEmpty() ? build.kernelNames().value(0) : step.kernel};
        launch.local = sizes(step.local, point);
        launch.global = step.global.isEmpty() ? launch.local : sizes(step.global, point);
        // What the kernel itself needs depends on the candidate, so only the device's own limits count.
        KernelInfo kernel;
        const KernelInfo *built = build.kernel(launch.kernel);
        if (built && !built->requiredGroupSize.isEmpty()) // It follows the candidate, as the local size does.
            kernel.requiredGroupSize = (launch.local + QList<qint64>{1, 1}).mid(0, 3);
        for (const KernelArgument &argument : built ? built->arguments : QList<KernelArgument>()) {
            if (argument.kind != ArgumentKind::Local || !step.arguments.contains(argument.name))
                continue;
            kernel.arguments.append(argument);
            const qint64 count = sizes(step.arguments[argument.name], point).value(0);
            launch.arguments.append({.kind = argument.kind, .bytes = checkedProduct(count, argument.type.size)});
        }
        if (std::optional<Finding> badRange = checkRange(launch, device))
            return badRange;
        const QList<Finding> findings = checkLaunch(launch, {}, kernel, device, options);
        return findings.isEmpty() ? std::nullopt : std::optional(findings[0]);
    }

    std::optional<Finding> objection(const Point &point)
    {
        const int local = calculator.placeOf("@local");
        const QList<Step> steps =
            local < 0 ? experiment.steps
                      : withValues(experiment, {{"@local", calculator.axes()[local].values[point[local]]}}).steps;
        for (const Step &step : steps) {
            try {
                if (std::optional<Finding> finding = objectionTo(step, point, experiment.options))
                    return finding;
            } catch (const InputError &) {
                continue; // It needs a buffer's size or a counter, and is left to the planner.
            }
        }
        return std::nullopt;
    }
};

DeviceLimits::DeviceLimits(const Experiment &experiment, const Device &device, const BuildResult &build)
    : m_experiment(experiment)
{
    for (const Experiment &sized : atEachSize(experiment))
        m_sizes.emplace_back(new Launches{sized, device, build});
}

SearchSpace DeviceLimits::space(const std::stop_token &stop) const
{
    QStringList names = {"@local"};
    for (const Step &step : m_experiment.steps)
        names += namesIn((QStringList{step.global, step.local} + step.arguments.values()).join(", "));
    std::vector<Rule> limits;
    limits.reserve(m_sizes.size());
    for (const std::shared_ptr<Launches> &launches : m_sizes) {
        limits.emplace_back(launches->calculator.axes(), launches->calculator.axesBehind(names),
                            [launches](const Point &point) { return !launches->objection(point); });
    }
    SearchSpace space = constrainedSpace(m_experiment, limits, stop);
    if (const std::shared_ptr<Launches> &launches = m_sizes[0]; launches->device.type == "gpu") {
        space.setGroups([launches, local = m_experiment.steps.value(tunedStep(m_experiment)).local](
                            const Point &point) { return launches->groupOf(local, point); });
    }
    return space;
}

std::optional<Finding> DeviceLimits::objection(const Point &point) const
{
    for (const std::shared_ptr<Launches> &launches : m_sizes) {
        if (std::optional<Finding> finding = launches->objection(point))
            return finding;
    }
    return std::nullopt;
}

} // namespace clwb
