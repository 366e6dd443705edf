// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/source/warnings.h"

#include "engine/source/lockstep.h"
#include "engine/source/sourceview.h"

namespace clwb {

struct BarrierMayDiverge {
    QString kernel;
    CLWB_FINDING("barrier-divergent", Warning, kernel)
    CLWB_WORDING(
        Findings::tr(
            "In {kernel}, this condition may make some work-items of a group skip a barrier that the others reach."),
        Findings::tr("Put the condition around the work, not around the barrier: all work-items of a group must reach "
                     "it, or none."),
        Findings::tr("A GPU may hang, and PoCL keeps running work-items that have already returned."))
};

struct BarrierMayBeMissing {
    QString kernel, array;
    CLWB_FINDING("barrier-missing", Warning, kernel, array)
    CLWB_WORDING(
        Findings::tr(
            "{kernel} seems to read an element of {array} that another work-item writes, with no barrier between."),
        Findings::tr("Put barrier(CLK_LOCAL_MEM_FENCE) between the writes and the reads."),
        Findings::tr("The result then depends on the order of the work-items, and no error is reported."))
};

struct DoubleConstant {
    QString constant;
    CLWB_FINDING("double-constant", Warning, constant)
    CLWB_WORDING(
        Findings::tr("This line computes in double, because the constant {constant} has no f suffix."),
        Findings::tr("Write {constant}f, and likewise for the others, or build with -cl-single-precision-constant."),
        Findings::tr("Most GPUs take many times as long for a double as for a float."))
};

struct ReadBeforeSet {
    QString name, kernel;
    CLWB_FINDING("value-uninitialised/certain", Warning, name, kernel)
    CLWB_WORDING(Findings::tr("{name} is read here before anything has given it a value."),
                 Findings::tr("Initialise it where it is declared."))
};

struct StackOverflow {
    QString kernel, array;
    qint64 bytes = 0, items = 0, stack = 0;
    CLWB_FINDING("launch-private-too-big", Error, kernel, array, bytes, items, stack)
    CLWB_WORDING(
        Findings::tr(
            "The private memory of {kernel} overflows the CPU driver's stack of {stack:bytes}. It needs "
            "{bytes:bytes} for each work-item, most of it for {array}. Work-items on the stack at once: {items}."),
        Findings::tr("Use smaller work-groups or a smaller array. On Linux, ulimit -s gives a larger stack."))
};

namespace {

using enum Node::Kind;

class Warner
{
public:
    Warner(const SourceView &view, const QList<const Node *> &kernels)
        : m_view(view), m_tree(*view.tree()), m_use(m_tree, kernels), m_lockstep(m_use)
    {
        for (const Node *kernel : kernels) {
            for (const Node *function : SyntaxTree::reachedFrom(*kernel))
                m_kernels.insert(function, m_kernels.value(function, kernel->name));
            findMissingBarrier(*kernel);
        }
        findDivergence();
        for (const Node *function : m_use.functions())
            findDoubleConstants(*function);
        findUnsetReads();
    }

    QList<Finding> findings;

private:
    /// One of each kind on each line.
    void warn(const Node &node, Finding finding, bool isCertain = true)
    {
        finding = m_view.at(node, isCertain ? finding : finding.add(Assessment{Assessment::likely}));
        if (std::ranges::none_of(findings, [&](const Finding &known) {
                return known.id == finding.id && known.line == finding.line && known.file == finding.file;
            }))
            findings.append(finding);
    }

    /// Unlike Lockstep, which must not miss a difference, this must not claim one. An id that is divided or masked, or
    /// from which another is taken, may be the same for a whole group.
    bool differsByItem(const Node &expression, int depth = 0) const
    {
        const Node &node = expression.uncast();
        if (node.isBuiltinCall() && node.name == "get_global_id") {
            // Groups are often one work-item high, unless the kernel asks for its place along that axis.
            const std::optional<qint64> axis = node[0].uncast().value;
            return axis == 0 || node.function()->has([&](const Node &call) {
                return call.is(Call, "get_local_id") && call[0].uncast().value == axis;
            });
        }
        if (node.isBuiltinCall())
            return node.name == "get_local_id" || node.name.endsWith("_linear_id");
        if (const Node *variable = node.variable()) {
            // A loop that starts from the id and takes steps may still end for all in the same round.
            const QList<const Node *> values = m_use.assignedTo(*variable) + variable->children;
            return depth < 8 && !values.isEmpty() && !m_use.isInMemory(*variable) &&
                   std::ranges::all_of(
                       values,
                       [&](const Node *value) {
                           const bool isUpdate = value->parent->is(Assignment) && value->parent->name != "=";
                           return !isUpdate && differsByItem(*value, depth + 1);
                       });
        }
        if (node.is(Unary, "!") || node.is(Unary, "-"))
            return differsByItem(node[0], depth);
        if (!node.is(Binary) || node.name == "/" || node.name == ">>")
            return false;
        const bool left = differsByItem(node[0], depth);
        const bool right = differsByItem(node[1], depth);
        // Such a bound, as of the last whole tile, may well fall between two groups.
        if (isRounded(node[left ? 1 : 0]))
            return false;
        if (node.name == "&")
            return left && (node[1].uncast().value.value_or(0) & 1) != 0;
        return node.name == "&&" || node.name == "||" || node.name == "+" ? left || right : left != right;
    }

    /// Of the form a / b * b.
    static bool isRounded(const Node &expression)
    {
        const Node *variable = expression.variable();
        const Node &node = (variable && !variable->children.isEmpty() ? (*variable)[0] : expression).uncast();
        return node.is(Binary, "*") && (node[0].uncast().is(Binary, "/") || node[1].uncast().is(Binary, "/"));
    }

    void findDivergence()
    {
        for (const Node *point : m_lockstep.points()) {
            for (const Node *condition : m_lockstep.conditionsOver(*point)) {
                if (differsByItem(*condition))
                    warn(*condition, BarrierMayDiverge{m_kernels[point->function()]}, false);
            }
        }
    }

    /// In a kernel with no barrier at all: a read of local memory at another index than each work-item wrote.
    void findMissingBarrier(const Node &kernel)
    {
        if (m_lockstep.synchronises(kernel) ||
            kernel.has([](const Node &node) { return hasRole(node, Builtin::Role::SubGroupBarrier); }))
            return;
        QHash<const Node *, QStringList> written;
        for (const MemoryAccess &access : m_use.accesses()) {
            const Node *array = access.node;
            bool byItem = false;
            for (; array->is(Subscript); array = &(*array)[0].uncast())
                byItem = byItem || differsByItem((*array)[1]);
            if (access.node->function() != &kernel || access.node->type->space != AddressSpace::Local ||
                !array->variable())
                continue;
            const QString text = m_tree.textOf(*access.node).simplified().remove(u' ');
            QStringList &own = written[array->variable()];
            if (access.touch == Touch::Write && byItem)
                own.append(text);
            else if (access.touch == Touch::Read && !own.isEmpty() && !own.contains(text))
                return warn(*access.node, BarrierMayBeMissing{kernel.name, array->name}, false);
        }
    }

    void findDoubleConstants(const Node &function)
    {
        const auto isDouble = [](const Node &node) {
            return node.type->is(Type::Kind::Number) && node.type->scalar == Scalar::Double;
        };
        // Where the author has a double of their own, the precision may be meant.
        if (function.has([&](const Node &node) {
                const bool isWritten = node.is(Cast) && node.begin < node[0].begin;
                return isDouble(node) &&
                       (node.is(Variable) || node.is(Function) || node.isRead() || node.is(Assignment) || isWritten);
            }))
            return;
        const auto widensFloat = [&](const Node &node) {
            return node.is(Cast, "FloatingCast") && isDouble(node) && !node.isConstant;
        };
        const qsizetype enough = findings.size() + 3; // to show the habit
        static const QStringList arithmetic = {"+", "-", "*", "/", "+=", "-=", "*=", "/="};
        function.visit([&](const Node &node) {
            if ((!node.is(Binary) && !node.is(Assignment)) || !arithmetic.contains(node.name) || !isDouble(node[1]))
                return;
            if (node.is(Assignment) ? !isFloating(node.type->scalar) : !widensFloat(node[0]) && !widensFloat(node[1]))
                return;
            node.has([&](const Node &part) {
                const bool found = part.is(Literal, "FloatingLiteral") && isDouble(part);
                if (found && findings.size() < enough)
                    warn(part, DoubleConstant{m_tree.textOf(part)});
                return found;
            });
        });
    }

    void findUnsetReads()
    {
        for (const Node *function : m_tree.unsetReads().isEmpty() ? QList<const Node *>() : m_use.functions()) {
            function->visit([&](const Node &node) {
                // A vector may be filled one lane at a time, which Clang takes for a read.
                if (node.is(Name) && m_tree.unsetReads().contains(node.begin) && !node.parent->is(Swizzle))
                    warn(node, ReadBeforeSet{node.name, m_kernels[function]});
            });
        }
    }

    const SourceView &m_view;
    const SyntaxTree &m_tree;
    MemoryUse m_use;
    Lockstep m_lockstep;
    QHash<const Node *, QString> m_kernels; ///< the first that calls each function
};

} // namespace

QList<Finding> warningsOf(const BuildResult &build)
{
    constexpr qsizetype mostWarnings = 50;
    QList<const Node *> kernels;
    for (const KernelInfo &kernel : build.kernels)
        kernels.append(kernelIn(build, kernel.name));
    kernels.removeAll(nullptr);
    return kernels.isEmpty() ? QList<Finding>() : Warner(*build.view, kernels).findings.mid(0, mostWarnings);
}

std::optional<Finding> findStackOverflow(const BuildResult &build, const QString &kernel, qint64 groupSize)
{
    const Node *function = kernelIn(build, kernel);
    if (!function || build.stackBytes == 0)
        return std::nullopt;
    const MemoryUse use(*build.view->tree(), {function});
    const Node *largest = nullptr;
    qint64 bytes = 0;
    for (const MemoryObject &object : use.objects()) {
        if (object.isArgument || object.space() != AddressSpace::Private)
            continue;
        bytes += object.declaration->type->size();
        largest = largest && largest->type->size() >= object.declaration->type->size() ? largest : object.declaration;
    }
    // What lives across a barrier is kept for the whole group.
    const qint64 items = !Lockstep(use).synchronises(*function) ? 1
                         : groupSize > 0                        ? groupSize
                                                                : build.kernel(kernel)->maxGroupSize;
    if (bytes * items < build.stackBytes * 9 / 10)
        return std::nullopt;
    return build.view->at(*largest, StackOverflow{kernel, largest->name, bytes, items, build.stackBytes});
}

} // namespace clwb
