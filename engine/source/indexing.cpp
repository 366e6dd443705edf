// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/indexing.h"

#include "engine/source/memoryuse.h"

#include <bit>
#include <cmath>

namespace clwb {

namespace {

using Kind = Symbol::Kind;

/// An integer, or a pointer and its offset in bytes.
struct Amount {
    Polynomial value = Symbol();
    int argument = -1; ///< that it points into

    Amount roughly() const { return {value + Symbol(), argument}; }
};

class Follower
{
public:
    Follower(const Node &kernel, Indexing &result) : m_result(result)
    {
        for (int index = 0; index < kernel.parameters().size(); ++index) {
            if (kernel[index].type->is(Type::Kind::Pointer))
                m_values[&kernel[index]] = {0, index};
            else if (kernel[index].type->isInteger())
                m_values[&kernel[index]] = {Symbol{Kind::Argument, index}};
        }
        follow(*kernel.body());
    }

private:
    using enum Node::Kind;

    Amount follow(const Node &node)
    {
        // Helpers that call helpers many times each would take for ever.
        constexpr int mostSteps = 200'000;
        if (++m_steps > mostSteps)
            return {};
        switch (node.kind) {
        case Literal:
            return node.value ? Amount{static_cast<double>(*node.value)} : Amount();
        case Name:
            if (node.declaration && node.declaration->isStatic && !node.declaration->children.isEmpty() &&
                node.type->isInteger())
                return follow((*node.declaration)[0]);
            return m_values.value(node.declaration);
        case Variable:
            return m_values[&node] = node.children.isEmpty() ? Amount() : follow(node[0]);
        case Parentheses:
            return follow(node[0]);
        case Cast:
            if (node.isRead() && !node[0].variable())
                return touch(node[0]);
            return node.name == "ArrayToPointerDecay" ? addressOf(node[0]) : follow(node[0]);
        case Unary:
            return unary(node);
        case Binary:
            return binary(node, node.name);
        case Assignment:
            return assign(node, node.name == "=" ? follow(node[1]) : binary(node, node.name.chopped(1)));
        case Choice: {
            follow(node[0]);
            const Amount first = follow(node[1]);
            const Amount second = follow(node[2]);
            return (first.value.symbols().size() >= second.value.symbols().size() ? first : second).roughly();
        }
        case Call:
            return call(node);
        case Return:
            return m_returned = node.children.isEmpty() ? Amount() : follow(node[0]);
        case For:
        case While:
        case Do:
            return loop(node);
        default:
            for (const Node *child : node.children)
                follow(*child);
            return {};
        }
    }

    Amount addressOf(const Node &place)
    {
        const Node &node = place.bare();
        if (!node.is(Subscript) && !node.is(Member) && !node.is(Swizzle) && !node.is(Unary, "*"))
            return node.is(Name) ? Amount() : follow(node);
        Amount address = node[0].type->is(Type::Kind::Pointer) ? follow(node[0]) : addressOf(node[0]);
        if (node.is(Subscript)) {
            const Polynomial index = follow(node[1]).value;
            address.value = address.value + index * static_cast<double>(node.type->size());
            const Type &array = *node[0].uncast().type;
            for (int axis = 0; axis < 3 && array.is(Type::Kind::Array) && array.space == AddressSpace::Local; ++axis) {
                // A tile often has a column of padding.
                if (qint64 &side = m_result.groupSides[axis]; index == Symbol{Kind::LocalId, axis})
                    side = std::min<qint64>(side > 0 ? side : array.length, std::bit_floor<quint64>(array.length));
            }
        }
        return address;
    }

    Amount touch(const Node &place)
    {
        const Node &whole = place.bare().is(Swizzle) ? place.bare()[0] : place;
        note(addressOf(place), whole.type->size());
        return {};
    }

    void note(const Amount &address, qint64 bytes)
    {
        if (address.argument < 0)
            return;
        m_result.arguments[address.argument].accesses.append({address.value, bytes});
    }

    Amount unary(const Node &node)
    {
        if (node.name == "&")
            return addressOf(node[0]);
        if (!node.isIncrement()) {
            const Amount operand = follow(node[0]);
            return node.name == "-" ? Amount{operand.value * -1} : Amount();
        }
        Amount next = follow(node[0]);
        next.value = next.value + (node.name == "++" ? 1.0 : -1.0) *
                                      static_cast<double>(node.type->element ? node.type->element->size() : 1);
        const Amount before = m_values.value(node[0].variable());
        const Amount after = assign(node, next);
        return node.begin < node[0].begin ? after : before;
    }

    Amount assign(const Node &node, const Amount &value)
    {
        const Node *variable = node[0].bare().is(Name) ? node[0].variable() : nullptr;
        if (!variable)
            return touch(node[0]);
        if (m_counting.contains(variable))
            return value;
        const Node *holder = node.parent;
        while (holder->is(Block) && !variable->isInside(*holder) && !holder->parent->is(Function))
            holder = holder->parent;
        Amount &known = m_values[variable];
        if (node.name != "=" && !m_loops.isEmpty() && !variable->isInside(*m_loops.last().first)) {
            // It takes a step in each round. The second time through the loop, it has them all.
            if (!std::exchange(m_stepped[&node], true))
                known.value = known.value + (value.value + known.value * -1) * m_loops.last().second + Symbol();
            return known;
        }
        return known = holder->is(Block) ? value : value.roughly();
    }

    Amount binary(const Node &node, const QString &sign)
    {
        Amount left = follow(node[0]);
        Amount right = follow(node[1]);
        if (sign == "+" || sign == "-") {
            if (node[0].type->element && node[1].type->element)
                return {};
            if (const Type *element = node.type->element) {
                Polynomial &count = node[0].type->element ? right.value : left.value;
                count = count * static_cast<double>(element->size());
            }
            return {left.value + right.value * (sign == "+" ? 1 : -1), std::max(left.argument, right.argument)};
        }
        const std::optional<double> constant = right.value.constant();
        if (sign == "*")
            return {left.value * right.value};
        if (sign == "<<" && constant)
            return {left.value * std::exp2(*constant)};
        if ((sign == ">>" || sign == "/") && constant && *constant != 0) {
            const Polynomial quotient = left.value * (sign == "/" ? 1 / *constant : std::exp2(-*constant));
            return quotient.constant() ? Amount{std::trunc(*quotient.constant())} : Amount{quotient}.roughly();
        }
        if (sign == "/" || sign == "%" || (sign == "&" && constant))
            return remainder(node, left.value, sign == "&" ? right.value + 1 : right.value, sign == "/");
        if (sign.startsWith(u'<') || sign.startsWith(u'>')) {
            noteBound(left.value, right.value);
            noteBound(right.value, left.value);
        }
        return sign == "," ? right : Amount();
    }

    /// A quotient is taken to be as large as the remainder, as in a square.
    Amount remainder(const Node &node, const Polynomial &whole, const Polynomial &divisor, bool isQuotient)
    {
        const QList<Symbol> ids = whole.symbols(Kind::GlobalId);
        for (const Symbol &size : divisor.symbols(Kind::Argument)) {
            if (!ids.isEmpty())
                m_result.arguments[size.number].unfoldsId |= isQuotient;
        }
        const QList<Symbol> symbols = whole.symbols();
        if (std::ranges::none_of(symbols, &Symbol::varies))
            return {};
        return Amount{counter(node, divisor, *std::ranges::find_if(symbols, &Symbol::varies))}.roughly();
    }

    Symbol counter(const Node &node, const Polynomial &end, Symbol rank = {Kind::Counter})
    {
        for (const Symbol &size : end.symbols(Kind::Argument))
            m_result.arguments[size.number].boundsCounter = true;
        if (!m_counters.contains(&node)) {
            m_counters[&node] = static_cast<int>(m_result.counters.size());
            m_result.counters.append({end, rank});
        }
        return {Kind::Counter, m_counters[&node]};
    }

    void noteBound(const Polynomial &index, const Polynomial &bound)
    {
        const QList<Symbol> ids = index.symbols(Kind::GlobalId) + index.symbols(Kind::GroupId);
        for (const Symbol &size : ids.size() == 1 ? bound.symbols(Kind::Argument) : QList<Symbol>())
            m_result.arguments[size.number].boundedAxis = ids[0].number;
    }

    Amount call(const Node &node)
    {
        QList<Amount> values;
        for (const Node *argument : node.children)
            values.append(follow(*argument));
        if (node.declaration) {
            for (qsizetype index = 0; index < std::min(values.size(), node.declaration->parameters().size()); ++index)
                m_values[node.declaration->children[index]] = values[index];
            if (m_calling.contains(node.declaration))
                return {};
            m_calling.append(node.declaration);
            follow(*node.declaration->body());
            m_calling.removeLast();
            int returns = 0;
            node.declaration->visit([&](const Node &part) { returns += part.is(Return) ? 1 : 0; });
            return returns == 1 ? m_returned : m_returned.roughly();
        }
        const Builtin builtin = Builtin::of(node);
        for (const Builtin::Operand &operand : builtin.operands) {
            const qint64 size = node[operand.pointer].type->element->size();
            const Polynomial offset = operand.offset < 0 ? Polynomial() : values[operand.offset].value;
            note({values[operand.pointer].value + offset * static_cast<double>(size * operand.stride),
                  values[operand.pointer].argument},
                 size * operand.elements);
        }
        for (const Amount &pointer :
             builtin.is(Builtin::Role::Copy) || builtin.is(Builtin::Role::Unknown) ? values : QList<Amount>())
            note(pointer.roughly(), 1);
        if (builtin.is(Builtin::Role::WorkItem))
            return workItem(node.name, values.value(0).value.constant());
        if ((node.name == "mul24" || node.name == "mad24") && values.size() > 1)
            return {values[0].value * values[1].value + values.value(2, {0}).value};
        if (node.name == "min" || node.name == "max" || node.name == "clamp" || node.name.startsWith("convert_"))
            return (values[0].value.constant() ? values.last() : values[0]).roughly();
        return {};
    }

    Amount workItem(const QString &function, std::optional<double> axis)
    {
        static const QHash<QString, Kind> kinds = {
            {"get_global_id", Kind::GlobalId},   {"get_local_id", Kind::LocalId},
            {"get_group_id", Kind::GroupId},     {"get_global_size", Kind::GlobalSize},
            {"get_local_size", Kind::LocalSize}, {"get_num_groups", Kind::GroupCount}};
        const bool hasAxis = axis && *axis >= 0 && *axis < 3;
        const Symbol symbol{kinds.value(function, Kind::Unknown), hasAxis ? static_cast<int>(*axis) : -1};
        m_result.idCalls.append({function, symbol.number});
        m_result.worksInGroups |= function.startsWith("get_local_") || symbol.kind == Kind::GroupId;
        if (symbol.varies())
            m_result.dimensions = std::max(m_result.dimensions, symbol.number + 1);
        if (function == "get_global_offset")
            return {0};
        return {hasAxis && kinds.contains(function) ? symbol : Symbol()};
    }

    Amount loop(const Node &node)
    {
        if (node.is(For))
            follow(node[0]);
        const Node *test = node.condition() ? &node.condition()->uncast() : nullptr;
        while (test && test->is(Binary, "&&"))
            test = &(*test)[0].uncast();
        const bool compares = test && test->is(Binary) &&
                              (test->name.startsWith(u'<') || test->name.startsWith(u'>') || test->name == "!=");
        const Node *variable = compares && (*test)[0].type->isInteger() ? (*test)[0].variable() : nullptr;
        Polynomial round = Symbol();
        Polynomial rounds = 1;
        if (variable) {
            // A "<=" counts as a "<": a buffer that had room for its last round would hide that mistake.
            const Polynomial start = m_values.value(variable).value;
            const Polynomial bound = follow((*test)[1]).value;
            const bool falls = test->name.startsWith(u'>');
            round = counter(node, falls ? start : bound);
            noteBound(start, bound);
            // One that starts from an id shares its rounds out among the work-items.
            rounds = std::ranges::any_of(start.symbols(), &Symbol::varies) ? Polynomial(1) : round;
            m_values[variable] = {round + Symbol()};
            m_counting.append(variable);
        }
        m_loops.append({&node, round});
        const Polynomial outer = std::exchange(m_rounds, m_rounds * rounds);
        m_result.rounds.append(m_rounds);
        for (int pass = 0; pass < (m_loops.size() <= 3 ? 2 : 1); ++pass) {
            for (const Node *part : node.children.mid(node.is(For) ? 1 : 0))
                follow(*part);
        }
        m_rounds = outer;
        m_loops.removeLast();
        m_counting.removeOne(variable);
        return {};
    }

    Indexing &m_result;
    QHash<const Node *, Amount> m_values;
    QHash<const Node *, int> m_counters;
    QHash<const Node *, bool> m_stepped;
    QList<const Node *> m_counting;
    QList<const Node *> m_calling;
    QList<std::pair<const Node *, Polynomial>> m_loops;
    Polynomial m_rounds = 1;
    Amount m_returned;
    int m_steps = 0;
};

/// An index such as get_group_id(0) * 16 + get_local_id(0) shows the size of the group.
void findGroupSides(Indexing &indexing)
{
    for (const Indexing::Argument &argument : std::as_const(indexing.arguments)) {
        for (const Indexing::Access &access : argument.accesses) {
            for (const auto &[ofGroup, factor] : access.offset.terms) {
                Polynomial::Product product = ofGroup;
                const auto group = std::ranges::find(product, Kind::GroupId, &Symbol::kind);
                if (group == product.end())
                    continue;
                const int axis = group->number;
                group->kind = Kind::LocalId;
                std::ranges::sort(product);
                const auto local = access.offset.terms.find(product);
                if (local == access.offset.terms.end() || indexing.groupSides[axis] != 0)
                    continue;
                // If each work-item loops over several elements, the loop's step is the group.
                double side = factor / local->second;
                for (const auto &[other, step] : access.offset.terms) {
                    if (other.size() == 1 && other[0].kind == Kind::Counter && step > local->second)
                        side = std::min(side, step / local->second);
                }
                indexing.groupSides[axis] = static_cast<qint64>(std::clamp(side, 0.0, 1024.0));
            }
        }
    }
}

} // namespace

Indexing Indexing::of(const BuildResult &build, const KernelInfo &kernel)
{
    Indexing result;
    result.arguments.resize(kernel.arguments.size());
    const Node *function = kernelIn(build, kernel.name);
    result.isKnown = function && function->parameters().size() == kernel.arguments.size();
    if (!result.isKnown)
        return result;
    const Follower follower(*function, result);
    findGroupSides(result);

    const MemoryUse use(*build.view->tree(), {function});
    for (const MemoryAccess &access : use.accesses()) {
        for (const int target : use.resolved(access.targets)) {
            const MemoryObject &object = use.objects()[target];
            if (!object.isArgument)
                continue;
            Argument &argument = result.arguments[function->children.indexOf(object.declaration)];
            argument.isRead = object.isRead;
            argument.isWritten = object.changes();
            if (object.declaration->type->is(Type::Kind::Image))
                argument.pixelType = access.node->name.section("_image", 1);
            // Through a pointer that was kept in memory, it may be reached anywhere.
            if (access.targets.contains(MemoryUse::anywhere))
                argument.accesses.append({Symbol(), 1});
        }
    }
    return result;
}

} // namespace clwb
