// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/guesser.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/spec.h"

#include <QRegularExpression>

#include <QSet>
#include <cmath>
#include <numeric>
#include <span>

namespace clwb {

namespace {

constexpr qint64 leastConstantBytes = 64 << 10;
// A guessed problem shrinks until it has no more than these.
constexpr double mostElements = 1 << 22;
constexpr double mostRounds = 1 << 24;

QRegularExpression anyCase(const char *pattern)
{
    return QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption);
}

bool isInteger(const KernelArgument &argument)
{
    return argument.kind == ArgumentKind::Value && argument.type.components.size() == 1 &&
           !isFloating(argument.type.components[0].scalar) && argument.type.size >= 2;
}

bool namesOrigin(const KernelArgument &argument)
{
    static const QRegularExpression origin = anyCase("off|start|begin|first|base");
    return argument.name.contains(origin);
}

/// -1 if the name does not tell.
qsizetype axisNamedBy(const QString &name)
{
    static const QList<QRegularExpression> axes = {anyCase("^(w|[nd]x)$|_w$|width|cols|columns|pitch"),
                                                   anyCase("^(h|[nd]y)$|_h$|height|rows"),
                                                   anyCase("^(d|[nd]z)$|depth")};
    const auto found = std::ranges::find_if(axes, [&](const auto &pattern) { return name.contains(pattern); });
    return found == axes.end() ? -1 : found - axes.begin();
}

QString grouped(const QString &expression)
{
    static const QRegularExpression atom(R"(^\w+(\(\w+\))?$)");
    return expression.contains(atom) ? expression : u'(' + expression + u')';
}

QString joined(QStringList expressions, const QString &sign)
{
    for (QString &expression : expressions)
        expression = grouped(expression);
    return expressions.join(sign);
}

QString root(const QString &expression, qsizetype degree)
{
    return folded(QString("int(%1 ** (1 / %2) + 1e-9)").arg(grouped(expression), QString::number(degree)));
}

class Guesser
{
public:
    Guesser(Experiment &experiment, Step &step, const KernelInfo &kernel, const Indexing &indexing)
        : m_experiment(experiment), m_step(step), m_kernel(kernel), m_indexing(indexing)
    {
        findStrides();
    }

    void complete()
    {
        const Step given = m_step;
        const QStringList sides = given.global.isEmpty() ? sidesOfGivenValues() : splitList(given.global);
        const qsizetype count = dimensions();
        int side = count == 3 ? 32 : count == 2 || walksRows() ? 256 : 65536;
        do {
            m_step = given;
            completeLaunch(sides.isEmpty() ? QStringList(count, QString::number(side)) : sides);
        } while (sides.isEmpty() && isTooLarge() && (side /= 2) >= 4);

        for (qsizetype index = 0; index < m_kernel.arguments.size(); ++index) {
            const KernelArgument &argument = m_kernel.arguments[index];
            if (argument.isMemory() && !m_step.arguments.contains(argument.name) &&
                !m_experiment.buffers.contains(argument.name))
                m_experiment.buffers[argument.name] = guessSize(index) + u':' + guessFill(index);
        }
    }

private:
    using Kind = Symbol::Kind;

    void completeLaunch(const QStringList &sides)
    {
        const bool sizeGiven = !m_step.global.isEmpty();
        m_sides = m_global = sides;
        if (m_step.local.isEmpty())
            m_step.local = guessGroup(sizeGiven);
        m_group = m_step.local == "auto" ? QStringList() : splitList(m_step.local);
        for (qsizetype axis = 0; !sizeGiven && axis < std::min(m_global.size(), m_group.size()); ++axis)
            m_global[axis] = folded(QString("round_up(%1, %2)").arg(m_sides[axis], m_group[axis]));
        if (!sizeGiven && isOneGroup() && !m_group.isEmpty())
            m_sides = m_global = m_group;
        if (!sizeGiven)
            m_step.global = m_global.join(", ");
        for (int index = 0; index < m_kernel.arguments.size(); ++index) {
            if (!m_kernel.arguments[index].isMemory())
                valueOf(index);
        }
    }

    bool asksFor(const QString &function, int axis) const
    {
        return m_indexing.idCalls.contains(std::pair(function, axis)) ||
               m_indexing.idCalls.contains(std::pair(function, -1));
    }

    /// As the last step of a scan is, whose groups could not tell themselves apart.
    bool isOneGroup() const
    {
        return m_indexing.worksInGroups && std::ranges::none_of(m_indexing.idCalls, [](const auto &call) {
                   return call.first == "get_group_id" || call.first.startsWith("get_global_");
               });
    }

    qsizetype dimensions() const
    {
        if (!m_step.local.isEmpty() && m_step.local != "auto")
            return std::min<qsizetype>(splitList(m_step.local).size(), 3);
        const QList<qint64> &required = m_kernel.requiredGroupSize;
        return std::max(m_indexing.dimensions, required.value(2) > 1 ? 3 : required.value(1) > 1 ? 2 : 1);
    }

    /// Finds the arguments that are the lengths of rows, and those that are the steps between the rows and layers of a
    /// volume.
    void findStrides()
    {
        const auto rankOf = [&](const Polynomial::Product &product) {
            const Symbol symbol =
                product[0].kind == Kind::Counter ? m_indexing.counters[product[0].number].rank : product[0];
            return std::pair(symbol.kind > Kind::LocalId ? symbol.number : -1, symbol.kind);
        };
        for (const Indexing::Argument &memory : m_indexing.arguments) {
            for (const Indexing::Access &access : memory.accesses) {
                std::multimap<std::pair<int, Kind>, Polynomial> steps;
                for (const auto &[product, factor] : access.offset.terms) {
                    if (!product.empty() && product[0].varies())
                        steps.emplace(rankOf(product), Polynomial())->second.terms[product] = factor;
                }
                QList<std::pair<int, Polynomial>> free;
                Polynomial inner = static_cast<double>(access.bytes);
                for (const auto &[rank, step] : steps) {
                    const QList<Symbol> factors = step.symbols(Kind::Argument);
                    for (const Symbol &factor : steps.size() > 1 ? factors : QList<Symbol>())
                        m_rowLengths.insert(factor.number);
                    if (factors.size() == 1 && !isBound(factors[0].number))
                        free.append({factors[0].number, inner * (1 / step.terms.begin()->second)});
                    inner = step;
                }
                for (const auto &[argument, stride] : free.size() > 1 ? free : decltype(free)())
                    m_strides.try_emplace(argument, stride);
            }
        }
    }

    bool isBound(qsizetype index) const
    {
        return m_indexing.arguments[index].boundedAxis >= 0 || m_indexing.arguments[index].boundsCounter;
    }

    bool isSize(qsizetype index) const
    {
        static const QRegularExpression size =
            anyCase("^([nmkwhd]|[nd][xyz]|ld[a-z]|n_?(el|bod|part|point|item).*)$|_[whmn]$|no_of|count|size|"
                    "len|num|total|dim|width|height|depth|rows|cols|columns|pitch");
        static const QRegularExpression small =
            anyCase("filter|mask|window|kernel|block|tile|local|group|iter|step|pass|radius|pad|border|halo|taps");
        const KernelArgument &argument = m_kernel.arguments[index];
        if (!isInteger(argument) || argument.name.contains(small) || namesOrigin(argument) || isPosition(index))
            return false;
        return argument.name.contains(size) || m_indexing.arguments[index].boundedAxis >= 0 ||
               m_rowLengths.contains(static_cast<int>(index)) || countsThroughMemory(index);
    }

    /// Such as the number of the row that a launch works on.
    bool isPosition(qsizetype index) const
    {
        const Polynomial::Product alone = {{Kind::Argument, static_cast<int>(index)}};
        static const QRegularExpression surelySize = anyCase("^n$|count|size|len|total");
        return !isBound(index) && !m_rowLengths.contains(alone[0].number) &&
               !m_kernel.arguments[index].name.contains(surelySize) &&
               std::ranges::any_of(m_indexing.arguments, [&](const auto &memory) {
                   return std::ranges::any_of(memory.accesses, [&](const Indexing::Access &access) {
                       const auto &terms = access.offset.terms;
                       return terms.contains(alone) &&
                              std::ranges::none_of(terms, [](const auto &term) { return term.second < 0; });
                   });
               });
    }

    /// Whether it ends a loop whose counter is in an index.
    bool countsThroughMemory(qsizetype index) const
    {
        const Symbol size{Kind::Argument, static_cast<int>(index)};
        for (const Indexing::Argument &memory : m_indexing.arguments) {
            for (const Indexing::Access &access : memory.accesses) {
                for (const Symbol &counter : access.offset.symbols(Kind::Counter)) {
                    if (m_indexing.counters[counter.number].end.symbols().contains(size))
                        return true;
                }
            }
        }
        return false;
    }

    qsizetype axisOf(qsizetype index) const
    {
        const int bounded = m_indexing.arguments[index].boundedAxis;
        return bounded >= 0 ? bounded : axisNamedBy(m_kernel.arguments[index].name);
    }

    /// Whether one dimension is taken apart into a column and a row, as by "i % width".
    bool unfoldsId() const { return std::ranges::any_of(m_indexing.arguments, &Indexing::Argument::unfoldsId); }

    /// As a kernel of one dimension does that goes along the rows or the columns of a matrix.
    bool walksRows() const
    {
        return !unfoldsId() && std::ranges::any_of(m_rowLengths, [&](int index) { return isSize(index); });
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
            if (spec.isNull)
                continue;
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
        if (count == 1 && !walksRows())
            return {length};
        return {count, root(length, std::max<qsizetype>(count, 2))};
    }

    /// Empty if the user has given nothing that tells.
    QStringList sidesOfGivenValues() const
    {
        const qsizetype count = dimensions();
        if (QStringList given = sidesOfGivenBuffers(count); !given.isEmpty())
            return given;
        QStringList sides;
        for (qsizetype index = 0; index < m_kernel.arguments.size(); ++index) {
            const QString value = m_step.arguments.value(m_kernel.arguments[index].name);
            if (!isSize(index) || value.isEmpty())
                continue;
            if (sides.isEmpty())
                sides.resize(count, value);
            if (const qsizetype axis = axisOf(index); axis >= 0 && axis < count)
                sides[axis] = value;
        }
        if (count == 1 && !sides.isEmpty() && unfoldsId())
            sides[0] = folded(grouped(sides[0]) + " ** 2");
        return sides;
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
        if (!sharesMemory && !m_indexing.worksInGroups)
            return "auto";

        const bool smallTile = m_kernel.localBytes > 1 && m_kernel.localBytes < 1024;
        qint64 usual = m_sides.size() == 1 ? 64 : m_sides.size() == 3 ? 4 : smallTile ? 8 : 16;
        while (usual > 1 && std::pow(usual, m_sides.size()) > static_cast<double>(m_kernel.maxGroupSize))
            usual /= 2;
        const auto expected = std::span(m_indexing.groupSides).first(std::min<size_t>(m_sides.size(), 3));
        const qint64 expectedItems = std::accumulate(expected.begin(), expected.end(), qint64{1}, std::multiplies<>());
        const bool followsSource = expectedItems > 1 && expectedItems <= m_kernel.maxGroupSize;

        // Of a given size, the largest power of two that divides it.
        for (const QString &size : m_sides) {
            const int axis = std::min(static_cast<int>(group.size()), 2);
            // Work-items along an axis on which they never ask for their place would all use the same local memory.
            const bool isFlat =
                sharesMemory && m_indexing.worksInGroups && !asksFor("get_local_id", axis) && m_sides.size() > 1;
            const qint64 side = isFlat ? 1 : followsSource ? m_indexing.groupSides.at(axis) : usual;
            group.append(sizeGiven ? folded(QString("max(1, min(%1, int(%2) & -int(%2)))").arg(side).arg(size))
                                   : QString::number(side));
        }
        return group.join(", ");
    }

    /// Guesses it first, if need be.
    QString valueOf(int index)
    {
        const QString &name = m_kernel.arguments[index].name;
        if (!m_step.arguments.contains(name)) {
            m_step.arguments[name] = "1"; // in case it depends on itself
            const QString value = guessValue(index);
            m_step.arguments[name] = value;
        }
        return m_step.arguments[name];
    }

    QString guessValue(int index)
    {
        const KernelArgument &argument = m_kernel.arguments[index];
        if (argument.kind == ArgumentKind::Sampler)
            return parseSampler({}).join(", ");
        if (argument.kind == ArgumentKind::Local) { // twice the group, as scans and tiles with a border need
            const QString usual =
                m_group.isEmpty() ? QString::number(m_kernel.maxGroupSize) : folded("2 * " + joined(m_group, " * "));
            return larger(usual, elementsNeeded(index));
        }
        if (m_strides.contains(index) && !namesOrigin(argument))
            return folded("int(" + extentOf(m_strides[index]) + u')');
        if (!isSize(index))
            return QString::number(argument.type.opaque || (isInteger(argument) && namesOrigin(argument)) ? 0 : 1);
        const bool isSide = axisNamedBy(argument.name) >= 0 || m_indexing.arguments[index].unfoldsId;
        if (m_sides.size() == 1 && isSide && unfoldsId())
            return root(m_sides[0], 2);
        if (m_sides.size() == 2 && axisOf(index) == 2) // the depth of a volume that each work-item loops through
            return "8";
        const qsizetype axis = m_sides.size() > 1 ? axisOf(index) : -1;
        QStringList bounds = axis >= 0 && axis < m_sides.size() ? QStringList{m_sides[axis]} : m_sides;
        if (m_sides.size() == 1 && walksRows())
            bounds.append("1024");
        if (argument.type.size == 2)
            bounds.append("32767");
        bounds.removeDuplicates();
        return bounds.size() == 1 ? bounds[0] : folded("min(" + bounds.join(", ") + u')');
    }

    /// Only for choosing between guesses. The size of a file is not known yet, and is taken for a usual side.
    double estimate(const QString &expression) const
    {
        const Scope parameters = m_experiment.scope();
        return folded(expression, [&](const QString &name) { return parameters(name).value_or(qint64{256}); })
            .toDouble();
    }

    QString larger(const QString &one, const QString &other) const
    {
        return estimate(other) > estimate(one) ? other : one;
    }

    /// The number of values that it takes, or its one value.
    QString extentOf(const Symbol &symbol)
    {
        QString global = m_global.value(symbol.number, "1");
        QString local = m_group.value(symbol.number, "1");
        switch (symbol.kind) {
        case Kind::Counter:
            return extentOf(m_indexing.counters[symbol.number].end);
        case Kind::GlobalId:
        case Kind::GlobalSize:
            return global;
        case Kind::LocalId:
        case Kind::LocalSize:
            return local;
        case Kind::GroupId:
        case Kind::GroupCount:
            return folded(QString("ceil(%1 / %2)").arg(grouped(global), grouped(local)));
        case Kind::Argument:
            return valueOf(symbol.number);
        default:
            return "0";
        }
    }

    /// Its largest term, as that is what its author had in mind: the others stay within one step of that, or else
    /// overrun. An offset that is no smaller, though, is a further block, unless it is a number far beyond the rest.
    QString extentOf(const Polynomial &index)
    {
        QString varying = "0";
        QString fixed = "0";
        for (const auto &[product, factor] : index.terms) {
            QStringList factors = {QString::number(factor, 'g', 16)};
            for (const Symbol &symbol : product)
                factors.append(extentOf(symbol));
            if (product.empty())
                continue;
            QString &largest = !product.empty() && product[0].varies() ? varying : fixed;
            largest = larger(largest, folded(joined(factors, " * ")));
        }
        constexpr double mostBlocks = 4;
        if (const auto number = index.terms.find({});
            number != index.terms.end() && (index.constant() || number->second < mostBlocks * estimate(varying)))
            fixed = larger(fixed, QString::number(number->second, 'g', 16));
        return estimate(fixed) < estimate(varying) ? varying : folded(joined({varying, fixed}, " + "));
    }

    QString elementsNeeded(qsizetype index)
    {
        QString bytes = "0";
        for (const Indexing::Access &access : m_indexing.arguments[index].accesses) {
            // A constant index says nothing of the size.
            if (!access.offset.constant())
                bytes = larger(bytes, extentOf(access.offset));
        }
        return folded(
            QString("ceil(%1 / %2)").arg(grouped(bytes)).arg(std::max<qint64>(m_kernel.arguments[index].type.size, 1)));
    }

    bool isTooLarge()
    {
        const double items = estimate(joined(m_global, " * "));
        for (qsizetype index = 0; index < m_kernel.arguments.size(); ++index) {
            const bool isLocal = m_kernel.arguments[index].kind == ArgumentKind::Local;
            if (estimate(elementsNeeded(index)) > (isLocal ? 4096 : mostElements))
                return true;
        }
        // Loops of a fixed length would not get any shorter.
        return std::ranges::any_of(m_indexing.rounds, [&](const Polynomial &rounds) {
            const bool shrinks = std::ranges::any_of(rounds.symbols(Kind::Counter), [&](const Symbol &counter) {
                return !m_indexing.counters[counter.number].end.constant();
            });
            return shrinks && items * estimate(extentOf(rounds)) > mostRounds;
        });
    }

    QString guessSize(qsizetype index)
    {
        const KernelArgument &argument = m_kernel.arguments[index];
        if (argument.isImage()) {
            QStringList sides = m_sides;
            sides.resize(argument.imageSides(), "16");
            if (m_sides.size() == 1)
                sides[0] = folded("min(" + sides[0] + ", 2048)");
            return joined(sides, " x ");
        }
        const QString items = folded(joined(m_global, " * "));
        QString needed = elementsNeeded(index);
        if (argument.kind == ArgumentKind::Constant && argument.type.size > 0) {
            const qint64 most = leastConstantBytes / argument.type.size;
            return larger(folded(QString("min(%1, %2)").arg(items).arg(most / 4)),
                          folded(QString("min(%1, %2)").arg(needed).arg(most)));
        }
        if (estimate(needed) > estimate(items))
            return needed;
        return m_global.size() == 1 ? m_global[0] : joined(m_global, " x ");
    }

    /// Zero for a buffer that is only stored to, random for one that is read.
    QString guessFill(qsizetype index) const
    {
        const KernelArgument &argument = m_kernel.arguments[index];
        const bool read = argument.readOnly || m_indexing.arguments[index].isRead;
        return read && (argument.isImage() || !argument.type.opaque) ? QString("random") : QString("zero");
    }

    Experiment &m_experiment;
    Step &m_step;
    const KernelInfo &m_kernel;
    const Indexing &m_indexing;
    QSet<int> m_rowLengths;
    std::map<int, Polynomial> m_strides;
    QStringList m_sides; ///< the problem's size, before it is rounded up to whole groups
    QStringList m_global;
    QStringList m_group;
};

} // namespace

void completeStep(Experiment &experiment, Step &step, const KernelInfo &kernel, const Indexing &indexing)
{
    Guesser(experiment, step, kernel, indexing).complete();
}

QString folded(const QString &expression, const Scope &scope)
{
    try {
        return numberText(evaluate(expression, scope));
    } catch (const InputError &) {
        return expression; // It has names; planning will evaluate it, or say what is wrong with it.
    }
}

} // namespace clwb
