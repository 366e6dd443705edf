// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/lines/lineadvice.h"

#include <QRegularExpression>

namespace clwb::lines {

namespace {

struct CostlyOperation {
    QString name, other;
    double share = 0;
    qint64 count = 0;
    CLWB_FINDING("line-costly", Note, name, other, share, count)
    CLWB_CASE(asNative, "native", Findings::tr("{name} takes about {share} % of the time, in {count} calls."),
              Findings::tr("On most GPUs {other} is much faster, but less exact. Or compute the value once, or look it "
                           "up in a table."))
    CLWB_CASE(asBuiltin, "builtin", Findings::tr("{name} takes about {share} % of the time, in {count} calls."),
              Findings::tr("Call it less often: compute the value once, or look it up in a table."))
    CLWB_CASE(asDivision, "division", Findings::tr("Division takes about {share} % of the time here."),
              Findings::tr("Multiply by the reciprocal, computed once, or use native_divide."))
    CLWB_CASE(asIntegerDivision, "integer-division",
              Findings::tr("Integer division takes about {share} % of the time here."),
              Findings::tr("Make the divisor a constant, best a power of two, or step the quotient and the remainder "
                           "along with the loop."))
};

struct DoubleByAccident {
    double share = 0;
    CLWB_FINDING("line-double", Note, share)
    CLWB_WORDING(
        Findings::tr(
            "A constant without f makes this line compute in double, which takes about {share} % of the time."),
        Findings::tr("Add f to each constant, as in 0.5f."))
};

struct Uncoalesced {
    QString array;
    double share = 0, needed = 0, best = 0;
    qint64 stride = 0, count = 0;
    CLWB_FINDING("line-uncoalesced", Note, array, share, needed, best, stride, count)
    CLWB_CASE(asWarp, "warp",
              Findings::tr("A warp needs {needed} transactions for {array} where {best} would do, which takes about "
                           "{share} % of the time."),
              Findings::tr("Let neighbouring work-items use neighbouring elements: change the index or the layout of "
                           "the data, or go through local memory."))
    CLWB_CASE(asSwapped, "swapped",
              Findings::tr("A warp needs {needed} transactions for {array} where {best} would do, which takes about "
                           "{share} % of the time."),
              Findings::tr(
                  "Neighbouring elements belong to get_global_id(1), but a warp runs along dimension 0. Swap the two."))
    CLWB_CASE(
        asStrided, "strided",
        Findings::tr("This goes through {array} in steps of {stride:bytes}, so each access needs another cache "
                     "line. That takes about {share} % of the time."),
        Findings::tr("A cache line holds {count} elements, so use its others too: let a work-item compute up to "
                     "{count} neighbouring results at once. Make that number a macro, and let the tuner choose it."))
    CLWB_CASE(asScattered, "scattered",
              Findings::tr("This jumps about in {array}, which takes about {share} % of the time."),
              Findings::tr("Order the data or the work so that accesses stay near each other, or make the array small "
                           "enough for a cache."))
};

struct BankConflicts {
    QString array;
    double share = 0, needed = 0;
    CLWB_FINDING("line-bank-conflicts", Note, array, share, needed)
    CLWB_WORDING(
        Findings::tr(
            "Bank conflicts: a warp needs {needed} passes for {array}, which takes about {share} % of the time."),
        Findings::tr(
            "Make each row of {array} one element longer, or let neighbouring work-items use neighbouring words."))
};

struct Divergence {
    double share = 0, active = 0;
    CLWB_FINDING("line-divergence", Note, share, active)
    CLWB_WORDING(
        Findings::tr("Only {active} % of a warp is active on this line, which takes about {share} % of the time."),
        Findings::tr("Give neighbouring work-items the same path: sort the work, or number it so that the busy ones "
                     "come first."))
};

struct Mispredicted {
    double share = 0, misses = 0;
    CLWB_FINDING("line-branch", Note, share, misses)
    CLWB_WORDING(Findings::tr("The path from here depends on the data, so the CPU guesses wrong in about {misses} % of "
                              "cases. That takes about {share} % of the time."),
                 Findings::tr("Take the same steps for every value: compute the answer with no branch or, to search a "
                              "short table, compare with every entry and count. Sorted data helps too."))
};

struct PrivateArray {
    QString array;
    double share = 0;
    qint64 bytes = 0;
    CLWB_FINDING("line-private-array", Note, array, share, bytes)
    CLWB_WORDING(Findings::tr("{array} has an index that is known only at run time, so its {bytes:bytes} lie in slow "
                              "memory and not in registers. Here that takes about {share} % of the time."),
                 Findings::tr("Index it only with constants and loop counters, compute the value when it is needed, or "
                              "move it to local memory."))
};

struct ReadAgain {
    QString array;
    double share = 0, users = 0;
    CLWB_FINDING("line-reread", Note, array, share, users)
    CLWB_WORDING(
        Findings::tr("{users} work-items of a group read each element of {array} from global memory, which takes about "
                     "{share} % of the time."),
        Findings::tr(
            "Load a tile into local memory once, or let each work-item compute several results from one read."))
};

struct Accumulates {
    QString array;
    double share = 0;
    qint64 rounds = 0;
    CLWB_FINDING("line-accumulates", Note, array, share, rounds)
    CLWB_WORDING(Findings::tr("This stores to the same element of {array} in each of {rounds} rounds, which takes "
                              "about {share} % of the time."),
                 Findings::tr("Keep the value in a variable, and store it after the loop. If the buffers never "
                              "overlap, restrict lets the compiler do that."))
};

struct ContendedAtomics {
    QString array;
    double share = 0;
    qint64 places = 0;
    CLWB_FINDING("line-atomics", Note, array, share, places)
    CLWB_CASE(asGlobal, "global",
              Findings::tr("Atomics on {array} wait for each other, which takes about {share} % of the time. A group "
                           "uses {places} of its elements."),
              Findings::tr("Let each group, or each work-item, add up many values in a copy of its own, and add that "
                           "to {array} once."))
    CLWB_CASE(
        asOnCpu, "cpu",
        Findings::tr("Atomics on {array} take about {share} % of the time. On a CPU they cost far more than "
                     "plain additions, in local memory too."),
        Findings::tr("Let each work-item add up thousands of values in a private copy, and add that to {array} once."))
    CLWB_CASE(asLocal, "local",
              Findings::tr("Atomics on {array} wait for each other, which takes about {share} % of the time. A group "
                           "uses {places} of its elements."),
              Findings::tr("Add up in a private variable first, or keep several copies of {array}."))
};

/// Of the time. Less is not worth a change.
constexpr double noticeable = 0.1;
constexpr qint64 cacheLineBytes = 64;

double percentOf(double share)
{
    return std::round(100 * share);
}

class LineAdviser
{
public:
    LineAdviser(const QList<Work> &all, const InstrumentedRun &run, const Device &device)
        : m_all(all), m_run(run), m_hasWarps(device.type != "cpu")
    {
        for (const Work &work : all) {
            if (shareOfLine(work) < noticeable)
                continue;
            lookAtOperation(work);
            if (work.kind == Work::Kind::Global)
                lookAtGlobal(work);
            else if (work.isAccess())
                lookAtNearby(work);
            else if (work.kind == Work::Kind::Branch)
                add(work, Mispredicted{percentOf(work.share), percentOf(work.misses)}, work.share);
            if (m_hasWarps && work.active < 0.6)
                add(work, Divergence{percentOf(shareOfLine(work)), percentOf(work.active)},
                    shareOfLine(work) * (1 - work.active));
        }
    }

    QList<LineAdvice> advice;

private:
    using Test = std::function<bool(const Work &)>;

    SourceLine lineOf(const Node &node) const { return m_run.view().lineOf(node); }

    /// Of the work on the same line that passes the test.
    double shareOfLine(const Work &work, const Test &test = {}) const
    {
        const Preprocessed &program = m_run.view().tree()->program();
        double share = 0;
        for (const Work &other : m_all)
            share += program.lineAt(other.node->begin) == program.lineAt(work.node->begin) && (!test || test(other))
                         ? other.share
                         : 0;
        return share;
    }

    double shareOfArray(const Work &work) const
    {
        return shareOfLine(work, [&](const Work &other) {
            return other.isAccess() && other.access.array.name == work.access.array.name;
        });
    }

    /// One of each kind on each line.
    void add(const Work &work, Finding finding, double share, const Entries &edited = {})
    {
        finding = m_run.view().at(*work.node, finding);
        const auto same = std::ranges::find_if(advice, [&](const LineAdvice &known) {
            return known.finding.id == finding.id && known.finding.line == finding.line &&
                   known.finding.file == finding.file;
        });
        if (same == advice.end() && share >= noticeable)
            advice.append({finding, share, edited});
        else if (same != advice.end() && share > same->share)
            *same = {finding, share, edited};
    }

    /// Replaces on the lines of a node. It changes nothing where a macro hides the text.
    void edit(Entries &edited, const Node &node, const QString &pattern, const QString &replacement) const
    {
        const SourceLine first = lineOf(node);
        const QString before = edited.value(first.file, m_run.build().sources.value(first.file));
        QStringList lines = before.split(u'\n');
        for (int line = first.line; line <= std::min<qsizetype>(m_run.view().lineAt(node.end - 1).line, lines.size());
             ++line)
            lines[line - 1].replace(QRegularExpression(pattern), replacement);
        if (lines.join(u'\n') != before)
            edited[first.file] = lines.join(u'\n');
    }

    void lookAtOperation(const Work &work)
    {
        const Node &node = *work.node;
        const auto isDouble = [](const Work &each) { return each.type && each.type->scalar == Scalar::Double; };
        const bool widens = node.has([](const Node &part) {
            return part.is(Node::Kind::Literal, "FloatingLiteral") && part.type->scalar == Scalar::Double;
        }) && !node.has([](const Node &part) { return part.isRead() && part.type->scalar == Scalar::Double; });
        Entries edited;
        if (isDouble(work) && widens) {
            edit(edited, node, R"((?<![\w.])((\d+\.\d*|\.\d+)([eE][-+]?\d+)?|\d+[eE][-+]?\d+)(?![\w.]))", "\\1f");
            return add(work, DoubleByAccident{percentOf(shareOfLine(work, isDouble))}, shareOfLine(work, isDouble),
                       edited);
        }
        if (work.kind != Work::Kind::Costly)
            return;
        const double share = shareOfLine(work, [&](const Work &other) { return other.node->name == node.name; });
        CostlyOperation costly{node.name, {}, percentOf(share), qRound64(work.times)};
        if (!node.is(Node::Kind::Call))
            return add(work, isFloating(work.type->scalar) ? costly.asDivision() : costly.asIntegerDivision(), share);
        static const QStringList natives =
            QString("sin cos tan exp exp2 exp10 log log2 log10 sqrt rsqrt powr").split(u' ');
        const QString plain = node.name == "pow" ? "powr" : node.name;
        if (work.type->scalar != Scalar::Float || !natives.contains(plain))
            return add(work, costly.asBuiltin(), share);
        costly.other = "native_" + plain;
        edit(edited, node, "\\b" + node.name + R"((?=\s*\())", costly.other);
        add(work, costly.asNative(), share, edited);
    }

    /// Only where the launch is square, and the kernel asks for no other ids.
    Entries withIdsSwapped(const Work &work) const
    {
        const PlannedLaunch &launch =
            *std::ranges::find(m_run.plan().pipeline.launches, work.kernel, &PlannedLaunch::kernel);
        const Node &kernel = *kernelIn(m_run.build(), work.kernel);
        Entries edited;
        if (launch.global.size() != 2 || launch.global[0] != launch.global[1] || kernel.has([](const Node &call) {
                return hasRole(call, Builtin::Role::WorkItem) && call.name != "get_global_id";
            }))
            return edited;
        for (const auto &[from, to] : {std::pair("0", "@"), std::pair("1", "0"), std::pair("@", "1")})
            edit(edited, kernel, QString(R"((get_global_id\s*\(\s*)%1(\s*\)))").arg(QLatin1StringView(from)),
                 QString("get_global_id(%1)").arg(QLatin1StringView(to)));
        return edited;
    }

    Entries withRestrict(const Node &function) const
    {
        Entries edited;
        for (const Node *parameter : function.parameters()) {
            if (parameter->type->is(Type::Kind::Pointer) && parameter->type->element->space == AddressSpace::Global)
                edit(edited, *parameter, R"(\*\s*()" + parameter->name + R"(\b))", "*restrict \\1");
        }
        return edited;
    }

    void lookAtGlobal(const Work &work)
    {
        const AccessSample &access = work.access;
        const Pattern &pattern = access.pattern;
        const QString &array = access.array.name;
        const double share = shareOfArray(work);
        if (const ContendedAtomics atomics{array, percentOf(share), access.places}; work.touch == Touch::Atomic)
            return add(work, m_hasWarps ? atomics.asGlobal() : atomics.asOnCpu(), share);
        if (work.touch == Touch::Write && work.rounds >= 4 && pattern.byRound == 0)
            add(work, Accumulates{array, percentOf(share), work.rounds}, share, withRestrict(*work.node->function()));

        const std::optional<qint64> stride = work.rounds > 1 && pattern.byRound != 0 ? pattern.byRound : pattern.alongX;
        const double requests = std::max(access.cost.requests, 1.0);
        const Uncoalesced apart{array,
                                percentOf(share),
                                std::round(access.cost.needed / requests),
                                std::round(access.cost.ideal / requests),
                                std::abs(stride.value_or(0)),
                                cacheLineBytes / std::max<qint64>(access.bytes, 1)};
        const bool isSwapped =
            pattern.alongY == access.bytes || (pattern.alongY == 0 && pattern.byRound == access.bytes);
        if (m_hasWarps && access.cost.needed >= 2.5 * access.cost.ideal && access.cost.ideal > 0) {
            const Entries edited = isSwapped ? withIdsSwapped(work) : Entries();
            add(work,
                !pattern.alongX    ? apart.asScattered()
                : edited.isEmpty() ? apart.asWarp()
                                   : apart.asSwapped(),
                share, edited);
        } else if (!m_hasWarps && (!stride || apart.stride >= cacheLineBytes) && pattern.span > 512 * cacheLineBytes) {
            add(work, stride ? apart.asStrided() : apart.asScattered(), share);
        } else if (m_hasWarps && work.touch == Touch::Read && work.rounds >= 4 && pattern.byRound != 0 &&
                   access.sharing >= 4) {
            add(work, ReadAgain{array, percentOf(share), std::round(access.sharing)}, share);
        }
    }

    void lookAtNearby(const Work &work)
    {
        const AccessSample &access = work.access;
        const QString &array = access.array.name;
        const double share = shareOfArray(work);
        const ContendedAtomics atomics{array, percentOf(share), access.places};
        if (work.kind == Work::Kind::Local && work.touch == Touch::Atomic && (!m_hasWarps || access.crowd >= 2))
            add(work, m_hasWarps ? atomics.asLocal() : atomics.asOnCpu(), share);
        else if (m_hasWarps && work.kind == Work::Kind::Private)
            add(work, PrivateArray{array, percentOf(share), access.array.count}, share);
        else if (m_hasWarps && work.kind == Work::Kind::Local && work.touch != Touch::Atomic &&
                 access.cost.needed >= 2 * access.cost.ideal && access.cost.ideal > 0)
            add(work, BankConflicts{array, percentOf(share), std::round(access.cost.needed / access.cost.requests)},
                share, withLongerRows(work));
    }

    Entries withLongerRows(const Work &work) const
    {
        Entries edited;
        for (const int target : m_run.use().holdersOf(*work.node)) {
            const Node *array = target < 0 ? nullptr : m_run.use().objects()[target].declaration;
            if (array && array->type->is(Type::Kind::Array) && array->type->element->is(Type::Kind::Array))
                edit(edited, *array, "(\\b" + array->name + R"(\s*\[[^\]]*\]\s*\[[^\]]*)\])", "\\1 + 1]");
        }
        return edited;
    }

    const QList<Work> &m_all;
    const InstrumentedRun &m_run;
    bool m_hasWarps;
};

} // namespace

QList<LineAdvice> adviseOn(const QList<Work> &work, const InstrumentedRun &run, const Device &device)
{
    return LineAdviser(work, run, device).advice;
}

} // namespace clwb::lines
