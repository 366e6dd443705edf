// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/defaults.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/spec.h"
#include "engine/model/sourcetext.h"

#include <QRegularExpression>

#include <cmath>

namespace clwb {
namespace {

constexpr qint64 leastConstantBytes = 64 << 10;

QRegularExpression anyCase(const char *pattern)
{
    return QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption);
}

bool isInteger(const KernelArgument &argument)
{
    return argument.kind == ArgumentKind::Value && argument.type.components.size() == 1 &&
           !isFloating(argument.type.components[0].scalar) && argument.type.size >= 2;
}

bool namesSize(const KernelArgument &argument)
{
    static const QRegularExpression size =
        anyCase("^([nmkwhd]|[nd][xyz]|ld[a-z]|n_?(el|bod|part|point|item).*)$|_[whmn]$|no_of|count|size|"
                "len|num|total|dim|width|height|depth|rows|cols|columns|pitch");
    static const QRegularExpression small = anyCase("filter|mask|window|kernel|block|tile|local|group|iter|step|pass");
    return isInteger(argument) && argument.name.contains(size) && !argument.name.contains(small);
}

/// Guesses for one step. They are expressions, so they follow the parameters, and numbers wherever those will do.
class Guesser
{
public:
    Guesser(Experiment &experiment, Step &step, const KernelInfo &kernel, const QString &code)
        : m_experiment(experiment), m_step(step), m_kernel(kernel), m_body(functionBody(code, kernel.name))
    {
        // The kernel may come from a macro, or leave its indexing to a helper.
        m_indexing = m_body.contains("get_") ? m_body : code;
    }

    void complete()
    {
        const bool sizeGiven = !m_step.global.isEmpty();
        m_sides = sizeGiven ? splitList(m_step.global) : guessSides();
        if (m_step.local.isEmpty())
            m_step.local = guessGroup(sizeGiven);
        m_group = m_step.local == "auto" ? QStringList() : splitList(m_step.local);
        m_global = m_sides;
        for (qsizetype axis = 0; !sizeGiven && axis < std::min(m_global.size(), m_group.size()); ++axis)
            m_global[axis] = folded(QString("round_up(%1, %2)").arg(m_sides[axis], m_group[axis]));
        if (!sizeGiven)
            m_step.global = m_global.join(", ");

        for (const KernelArgument &argument : m_kernel.arguments) {
            if (!argument.isMemory() && !m_step.arguments.contains(argument.name))
                m_step.arguments[argument.name] = guessValue(argument);
        }
        for (const KernelArgument &argument : m_kernel.arguments) {
            if (argument.isMemory() && !m_step.arguments.contains(argument.name) &&
                !m_experiment.buffers.contains(argument.name))
                m_experiment.buffers[argument.name] = guessSize(argument) + u':' + guessFill(argument);
        }
    }

    static QString folded(const QString &expression, const Scope &scope = {})
    {
        try {
            return numberText(evaluate(expression, scope));
        } catch (const InputError &) {
            return expression; // It has names; planning will evaluate it, or say what is wrong with it.
        }
    }

private:
    static QString grouped(const QString &expression)
    {
        static const QRegularExpression atom(R"(^\w+(\(\w+\))?$)");
        return expression.contains(atom) ? expression : u'(' + expression + u')';
    }

    static QString joined(QStringList expressions, const QString &sign)
    {
        for (QString &expression : expressions)
            expression = grouped(expression);
        return expressions.join(sign);
    }

    qsizetype dimensions() const
    {
        if (!m_step.local.isEmpty() && m_step.local != "auto")
            return std::min<qsizetype>(splitList(m_step.local).size(), 3);
        for (int axis = 2; axis > 0; --axis) {
            const QRegularExpression use(QString(R"(get_(global|local|group)_id\s*\(\s*%1)").arg(axis));
            if (m_indexing.contains(use) || m_kernel.requiredGroupSize.value(axis) > 1)
                return axis + 1;
        }
        return 1;
    }

    /// The first size argument that the kernel uses as `pattern` says, in which %1 stands for the name.
    QString sizeUsedAs(const char *pattern) const
    {
        for (const KernelArgument &argument : m_kernel.arguments) {
            if (namesSize(argument) &&
                m_body.contains(QRegularExpression(QString::fromLatin1(pattern).arg(argument.name))))
                return argument.name;
        }
        return {};
    }

    /// Whether one dimension is taken apart into a column and a row, as by "i % width".
    bool unfoldsIndex() const { return !sizeUsedAs(R"(%\s*%1\b)").isEmpty() && !sizeUsedAs(R"(/\s*%1\b)").isEmpty(); }

    /// The size that a variable is multiplied by, as in a kernel that walks along the rows of a matrix.
    QString rowLength() const
    {
        return unfoldsIndex() ? QString()
                              : sizeUsedAs(R"((\b[A-Za-z_]\w*|\))\s*\*\s*%1\b|\b%1\s*\*\s*(?!sizeof)[A-Za-z_(])");
    }

    /// From the buffers that the user gave: the sides of one that has them, or else the greatest length.
    QStringList sidesOfGivenBuffers(qsizetype count) const
    {
        QStringList lengths;
        for (const KernelArgument &argument : m_kernel.arguments) {
            const QString name = m_step.bufferOf(argument.name);
            if (!argument.isMemory() || !m_experiment.buffers.contains(name))
                continue;
            const BufferSpec spec = BufferSpec::parse(m_experiment.buffers[name]);
            if (count > 1 && spec.sides.size() == count)
                return spec.sides;
            if (count > 1 && spec.sides.size() != 1)
                return QStringList{"width(" + name + u')', "height(" + name + u')', "depth(" + name + u')'}.mid(0,
                                                                                                                count);
            lengths.append(spec.sides.size() == 1 ? spec.sides[0] : "len(" + name + u')');
        }
        lengths.removeDuplicates();
        if (lengths.isEmpty())
            return {};
        const QString length = lengths.size() == 1 ? lengths[0] : folded("max(" + lengths.join(", ") + u')');
        if (count == 1 && rowLength().isEmpty())
            return {length};
        return {count, root(length, std::max<qsizetype>(count, 2))};
    }

    static QString root(const QString &expression, qsizetype degree)
    {
        return folded(QString("int(%1 ** (1 / %2) + 1e-9)").arg(grouped(expression), QString::number(degree)));
    }

    QStringList guessSides() const
    {
        const qsizetype count = dimensions();
        if (QStringList given = sidesOfGivenBuffers(count); !given.isEmpty())
            return given;
        QStringList sides;
        for (const KernelArgument &argument : m_kernel.arguments) {
            if (!namesSize(argument) || !m_step.arguments.contains(argument.name))
                continue;
            if (sides.isEmpty())
                sides.resize(count, m_step.arguments[argument.name]);
            if (const qsizetype axis = axisOf(argument.name); axis >= 0 && axis < count)
                sides[axis] = m_step.arguments[argument.name];
        }
        if (count == 1 && !sides.isEmpty() && unfoldsIndex())
            sides[0] = folded(grouped(sides[0]) + " ** 2");
        // Where each work-item loops over all the others, the time grows with the square of the size.
        const bool allPairs = !sizeUsedAs(R"(\bfor\s*\([^;]*;[^;]*<=?\s*%1\b)").isEmpty();
        const int side = count == 3 ? 32 : count == 2 || !rowLength().isEmpty() ? 256 : allPairs ? 4096 : 65536;
        return sides.isEmpty() ? QStringList(count, QString::number(side)) : sides;
    }

    QString guessGroup(bool sizeGiven) const
    {
        QStringList group;
        if (!m_kernel.requiredGroupSize.isEmpty()) {
            for (const qint64 side : m_kernel.requiredGroupSize.mid(0, m_sides.size()))
                group.append(QString::number(side));
            return group.join(", ");
        }
        const bool sharesMemory = m_kernel.localBytes > 1 || std::ranges::any_of(m_kernel.arguments, [](const auto &a) {
                                      return a.kind == ArgumentKind::Local;
                                  });
        if (!sharesMemory && !m_indexing.contains("get_local_") && !m_indexing.contains("get_group_id"))
            return "auto";

        const bool smallTile = m_kernel.localBytes > 1 && m_kernel.localBytes < 1024;
        qint64 side = m_sides.size() == 1 ? 64 : m_sides.size() == 3 ? 4 : smallTile ? 8 : 16;
        while (side > 1 && std::pow(side, m_sides.size()) > static_cast<double>(m_kernel.maxGroupSize))
            side /= 2;
        // Of a given size, the largest power of two that divides it.
        for (const QString &size : m_sides) {
            group.append(sizeGiven ? folded(QString("max(1, min(%1, int(%2) & -int(%2)))").arg(side).arg(size))
                                   : QString::number(side));
        }
        return group.join(", ");
    }

    static qsizetype axisOf(const QString &name)
    {
        static const QList<QRegularExpression> axes = {anyCase("^(w|[nd]x)$|_w$|width|cols|columns|pitch"),
                                                       anyCase("^(h|[nd]y)$|_h$|height|rows"),
                                                       anyCase("^(d|[nd]z)$|depth")};
        const auto found = std::ranges::find_if(axes, [&](const auto &pattern) { return name.contains(pattern); });
        return found == axes.end() ? -1 : found - axes.begin();
    }

    /// The depth of a volume that a two-dimensional launch loops through.
    bool isLayerCount(const KernelArgument &argument) const
    {
        return m_sides.size() == 2 && namesSize(argument) && axisOf(argument.name) == 2;
    }

    QString guessValue(const KernelArgument &argument) const
    {
        static const QRegularExpression origin = anyCase("off|start|begin|first|base");
        if (argument.kind == ArgumentKind::Sampler)
            return parseSampler({}).join(", ");
        if (argument.kind == ArgumentKind::Local) // twice the group, as scans and tiles with a border need
            return m_group.isEmpty() ? QString::number(m_kernel.maxGroupSize) : folded("2 * " + joined(m_group, " * "));
        if (!namesSize(argument))
            return QString::number(argument.type.opaque || (isInteger(argument) && argument.name.contains(origin)) ? 0
                                                                                                                   : 1);

        if (m_sides.size() == 1 && axisOf(argument.name) >= 0 && unfoldsIndex())
            return root(m_sides[0], 2);
        if (isLayerCount(argument))
            return "8";
        const qsizetype axis = m_sides.size() > 1 ? axisOf(argument.name) : -1;
        QStringList bounds = axis >= 0 && axis < m_sides.size() ? QStringList{m_sides[axis]} : m_sides;
        if (m_sides.size() == 1 && !rowLength().isEmpty())
            bounds.append("1024");
        if (argument.type.size == 2)
            bounds.append("32767");
        bounds.removeDuplicates();
        return bounds.size() == 1 ? bounds[0] : folded("min(" + bounds.join(", ") + u')');
    }

    /// How many elements a work-item takes, by "name[4 * i]", "vload4(i, name)" or "get_global_id(0) * 4".
    int elementsPerItem(const QString &name) const
    {
        const QRegularExpression use(
            QString(R"(\b%1\s*\[[^\];]*?(?|\b(\d+)\s*\*|\*\s*(\d+)\b)|v(?:load|store)(\d+)[^;]*\b%1\b|)"
                    R"((?|get_global_id\s*\(0\)\s*\*\s*(\d+)|\b(\d+)\s*\*\s*get_global_id))")
                .arg(name));
        int most = 1;
        for (const QRegularExpressionMatch &match : use.globalMatch(m_body))
            most = std::max(most, std::min(match.captured(match.lastCapturedIndex()).toInt(), 256));
        return most;
    }

    QString guessSize(const KernelArgument &argument) const
    {
        if (argument.isImage()) {
            QStringList sides = m_sides;
            sides.resize(argument.kind == ArgumentKind::Image2d ? 2 : 3, "16");
            if (m_sides.size() == 1)
                sides[0] = folded("min(" + sides[0] + ", 2048)");
            return joined(sides, " x ");
        }
        QStringList factors = m_global;
        if (const QString length = rowLength(); m_global.size() == 1 && !length.isEmpty())
            factors = {folded(QString("max(%1, %2)").arg(m_global[0], m_step.arguments[length])),
                       m_step.arguments[length]};
        const auto layers = std::ranges::find_if(m_kernel.arguments, std::bind_front(&Guesser::isLayerCount, this));
        if (layers != m_kernel.arguments.end())
            factors.append(m_step.arguments[layers->name]);
        if (const int perItem = elementsPerItem(argument.name); perItem > 1)
            factors[0] = folded(grouped(factors[0]) + " * " + QString::number(perItem));
        if (argument.kind == ArgumentKind::Constant && argument.type.size > 0)
            return folded(
                QString("min(%1, %2)")
                    .arg(joined(factors, " * "), QString::number(leastConstantBytes / argument.type.size / 4)));
        return factors.size() == 1 ? factors[0] : joined(factors, " x ");
    }

    /// Zero for a buffer that is only stored to, random for one that is read.
    QString guessFill(const KernelArgument &argument) const
    {
        const QRegularExpression use("\\b" + argument.name + "\\b");
        const QRegularExpression store(QString(R"(\b%1\s*(\[(?:[^\[\]]++|(?1))*+\])[.\w]*\s*=(?!=)|\*\s*%1\s*=(?!=)|)"
                                               R"(\batom\w+\s*\(\s*&?\s*%1\b|\bvstore\w*\([^;]*\b%1\b)")
                                           .arg(argument.name));
        const auto count = [&](const QRegularExpression &pattern) {
            qsizetype matches = 0;
            for (auto found = pattern.globalMatch(m_body); found.hasNext(); found.next())
                ++matches;
            return matches;
        };
        const bool read = argument.readOnly || (!argument.writeOnly && count(use) > count(store));
        return read && (argument.isImage() || !argument.type.opaque) ? QString("random") : QString("zero");
    }

    Experiment &m_experiment;
    Step &m_step;
    const KernelInfo &m_kernel;
    QString m_body;
    QString m_indexing;
    QStringList m_sides; ///< the problem's size, before it is rounded up to whole groups
    QStringList m_global;
    QStringList m_group;
};

void completeSteps(Experiment &experiment, QList<Step> &steps, const BuildResult &build)
{
    const QString code = codeOnly(build.sources.values().join(u'\n'));
    for (Step &step : steps) {
        if (step.kernel.isEmpty() && !build.kernels.isEmpty())
            step.kernel = build.kernels[0].name;
        if (const KernelInfo *kernel = build.kernel(step.kernel))
            Guesser(experiment, step, *kernel, code).complete();
    }
}

} // namespace

Experiment withDefaults(Experiment experiment, const BuildResult &build)
{
    if (!experiment.workload.isEmpty())
        return experiment;
    if (experiment.steps.isEmpty())
        experiment.steps.emplace_back();
    completeSteps(experiment, experiment.steps, build);
    return experiment;
}

Experiment withReferenceDefaults(Experiment experiment, const BuildResult &build)
{
    Reference &reference = experiment.reference;
    if (reference.steps.isEmpty()) {
        reference.steps = experiment.steps;
        const KernelInfo *kernel = build.kernel(reference.kernel);
        for (Step &step : reference.steps) {
            step.kernel = reference.kernel;
            // The reference need not take all that the kernel takes, such as its __local memory.
            step.arguments.removeIf([&](Entries::iterator entry) { return kernel && !kernel->argument(entry.key()); });
        }
        reference.kernel.clear();
    }
    completeSteps(experiment, reference.steps, build);
    return experiment;
}

QList<Guess> guessesOf(const Experiment &given, const Experiment &completed, const RunPlan &plan)
{
    const Scope parameters = completed.scope();
    const Scope scope = [&](const QString &word) {
        const std::optional<Number> size = bufferSizeNamed(word, [&](const QString &name) {
            const auto buffer = std::ranges::find(plan.buffers, name, &PlannedBuffer::name);
            return buffer == plan.buffers.end() ? nullptr : &buffer->shape;
        });
        return size ? size : parameters(word);
    };
    const auto evaluated = [&](QStringList items, const QString &separator) {
        for (QString &item : items)
            item = Guesser::folded(item, scope);
        return items.join(separator);
    };

    QList<Guess> guesses;
    const auto add = [&](const QString &name, const QString &value) {
        if (std::ranges::none_of(guesses,
                                 [&](const Guess &known) { return known.name == name && known.value == value; }))
            guesses.append({name, value});
    };
    for (qsizetype index = 0; index < completed.steps.size(); ++index) {
        const Step &step = completed.steps[index];
        const Step own = given.steps.value(index);
        if (own.global.isEmpty())
            add("global", evaluated(splitList(step.global), ", "));
        if (own.local.isEmpty() && step.local != "auto")
            add("local", evaluated(splitList(step.local), ", "));
        for (const QString &name : step.arguments.keys()) {
            if (!own.arguments.contains(name))
                add(name, evaluated(splitList(step.arguments[name]), ", "));
        }
    }
    for (const PlannedBuffer &buffer : plan.buffers) {
        if (const BufferSpec spec = BufferSpec::parse(completed.buffers[buffer.name]);
            !given.buffers.contains(buffer.name))
            add(buffer.name, evaluated(spec.sides, "x") + u':' + spec.fill);
    }
    return guesses;
}

} // namespace clwb
