// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/lines/devicecosts.h"

#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/model/statistics/timing.h"
#include "engine/model/workgroups.h"
#include "engine/tools/check/instrumentedrun.h"

#include <bit>
#include <mutex>

namespace clwb::lines {

using namespace Qt::StringLiterals;

namespace {

struct CostsFailed {
    CLWB_FINDING("costs-failed", Error)
    CLWB_WORDING(Findings::tr("The costs of this device's operations could not be measured."))
};

constexpr quint32 anywhere = ~0U;

QString nameOf(const Type &type)
{
    return DataType::vector(type.scalar == Scalar::Half ? Scalar::Float : type.scalar, type.lanes).name;
}

bool isGpu(const Device &device)
{
    return device.type != "cpu";
}

qint64 powerOfTwoFrom(qint64 value)
{
    return static_cast<qint64>(std::bit_ceil(static_cast<quint64>(std::max<qint64>(value, 1))));
}

CostProbe completed(CostProbe probe, const Device &device)
{
    const qint64 group = std::min<qint64>(isGpu(device) ? 256 : 64, device.number("CL_DEVICE_MAX_WORK_GROUP_SIZE"));
    if (probe.global.isEmpty()) {
        probe.global = {std::max<qint64>(device.number("CL_DEVICE_MAX_COMPUTE_UNITS"), 1) * 16 * group};
        probe.local = {group};
    }
    probe.rounds = probe.rounds > 0 ? probe.rounds : 256;
    return probe;
}

/// The least time of each probe's launch.
QList<double> timeProbes(Session &session, const Device &device, const QList<CostProbe> &probes, const Control &control)
{
    Job job{Experiment::forSource(bundledPath("instrumentation/costs.cl")), device};
    Experiment &experiment = job.experiment;
    QString &source = job.unsaved[experiment.sourcePath()] = readTextFile(experiment.sourcePath());
    QStringList macros;
    qint64 bytes = 1 << 16;
    for (const CostProbe &probe : probes) {
        if (!macros.contains(probe.macro))
            macros.append(probe.macro);
        const auto text = [](const QList<qint64> &sizes) {
            return idText(padded(sizes, 1), sizes.size()).mid(1).chopped(1);
        };
        Step &step = experiment.steps.emplace_back(
            Step{QString("cost%1").arg(macros.indexOf(probe.macro)), text(probe.global), text(probe.local)});
        step.arguments["rounds"] = QString::number(probe.rounds);
        if (probe.macro == CostProbe::pixelRead().macro)
            experiment.buffers["image"] = "128x128:zero";
        for (size_t index = 0; probe.macro != CostProbe::pixelRead().macro && index < probe.walk.size(); ++index)
            step.arguments[QStringList{"mask", "by_x", "by_y", "by_round"}.at(static_cast<qsizetype>(index))] =
                QString::number(probe.walk.at(index));
        bytes = std::max(bytes, probe.bytes);
    }
    for (qsizetype index = 0; index < macros.size(); ++index)
        source += u'\n' + QString(macros[index]).replace("%1", QString("cost%1").arg(index));
    experiment.buffers["data"] = QString("%1:zero").arg(bytes / 4);
    experiment.repeats = 2;
    experiment.timeout = 60;
    RunRecord planned;
    RunRequest request = session.plan(job, planned, control);
    // Nothing needs its contents, so it is not copied to and fro.
    for (PlannedBuffer &buffer : request.plan.buffers)
        buffer.isScratch = !buffer.shape.image;

    QList<double> least(probes.size(), qInf());
    qsizetype launch = 0;
    for (const Command &command : session.execute(request, experiment.timeout, {control.stop}).commands.unpack()) {
        if (command.kind == CommandKind::Kernel) {
            double &own = least[launch++ % probes.size()];
            own = std::min(own, static_cast<double>(command.duration()));
        }
    }
    return least;
}

} // namespace

CostProbe CostProbe::arithmetic(Scalar scalar)
{
    const QString type = scalar == Scalar::Double ? u"double, -="_s
                         : isFloating(scalar)     ? u"float, -="_s
                                                  : u"uint, ^="_s;
    return {"ARITHMETIC(%1, " + type + u')', 16};
}

std::optional<CostProbe> CostProbe::operation(const Node &node, const SyntaxTree &tree)
{
    const bool divides = node.name.startsWith(u'/') || node.name.startsWith(u'%');
    const bool takesNumbers =
        node.type->is(Type::Kind::Number) &&
        std::ranges::all_of(node.children, [](const Node *child) { return child->type->is(Type::Kind::Number); });
    static const QStringList cheap = {"min", "max", "fmin",  "fmax",  "abs",  "fabs",
                                      "fma", "mad", "mad24", "mul24", "clamp"};
    const bool shifts = divides && !isFloating(node.type->scalar) && node[1].uncast().is(Node::Kind::Literal) &&
                        std::has_single_bit(tree.textOf(node[1].uncast()).remove(u'u').toULongLong(nullptr, 0));
    if (!takesNumbers || shifts || cheap.contains(node.name) || (!divides && !hasRole(node, Builtin::Role::Arithmetic)))
        return std::nullopt;
    // A constant stays, since a compiler may do much better with it.
    QString zeros;
    QStringList operands;
    for (const Node *child : node.children) {
        const Type &type = divides ? *node[1].type : *child->type;
        const QString zero = QString("zero%1").arg(operands.size());
        const QString value = isFloating(type.scalar) ? QString("f + %1.0f / 8").arg(operands.size())
                              : operands.isEmpty()    ? u"n"_s
                                                      : u"(n & 15) + 3"_s;
        zeros += QString("const %1 %2 = ZERO(%1);").arg(nameOf(type), zero);
        operands.append(
            child->uncast().is(Node::Kind::Literal) && !type.isVector()
                ? QString("(%1)%2").arg(nameOf(type), tree.textOf(child->uncast()))
                : QString("(%1)(%2 + (%3)(%4))").arg(nameOf(type), zero, nameOf({.scalar = type.scalar}), value));
    }
    const QString expression =
        divides ? operands.join(u' ' + node.name.left(1) + u' ') : node.name + u'(' + operands.join(", ") + u')';
    return CostProbe{"OPERATION(%1, " + nameOf(divides ? *node[1].type : *node.type) + ", " + zeros + ", " +
                     expression + u')'};
}

CostProbe CostProbe::walkOf(const AccessSample &access, Touch touch, const PlannedLaunch &launch, qint64 rounds,
                            const Device &device)
{
    const Pattern &pattern = access.pattern;
    const qint64 size = touch == Touch::Atomic ? 4 : std::min<qint64>(powerOfTwoFrom(access.bytes), 16);
    const QString type = size < 4 ? (size == 1 ? u"uchar"_s : u"ushort"_s)
                                  : DataType::vector(Scalar::UInt, static_cast<int>(size / 4)).name;
    const QString body = touch == Touch::Atomic  ? u"atomic_inc(place)"_s
                         : touch == Touch::Write ? u"*place = r"_s
                                                 : u"sum += *place"_s;
    const auto stride = [&](const std::optional<qint64> &bytes) {
        return bytes ? static_cast<quint32>(std::abs(*bytes) / size) : anywhere;
    };

    // Irregular accesses that keep to a part of their array, as in a table, are taken to do so in all groups.
    const bool isIrregular = !pattern.alongX || !pattern.byRound;
    const qint64 whole = access.array.count * access.array.type.size;
    const qint64 most = std::min<qint64>(256 << 20, device.number("CL_DEVICE_MAX_MEM_ALLOC_SIZE") / 2);
    const qint64 bytes = powerOfTwoFrom(std::clamp<qint64>(isIrregular ? pattern.span : whole, size, most));
    CostProbe probe{QString("WALK(%1, ") + QString("%1, %2, %3, %4)")
                                               .arg(type, QString::number(int{!pattern.byRound}),
                                                    rounds > 1 ? u"ROUNDS"_s : u"ONCE"_s, body),
                    1,
                    std::clamp<qint64>(rounds, 1, 4096),
                    launch.global.mid(0, 2),
                    launch.local.mid(0, 2),
                    {static_cast<quint32>(bytes / size - 1), stride(pattern.alongX),
                     pattern.alongY ? stride(pattern.alongY) : 0x9E3779B9U, stride(pattern.byRound)},
                    bytes};
    // A small launch is made larger, so that its own overhead does not count, and a large one smaller.
    const qint64 mostPieces = (isGpu(device) ? 1 << 26 : 1 << 22) / (touch == Touch::Atomic ? 16 : 1);
    const qint64 groupsAcross = volumeOf(padded(probe.global, 1)) / probe.global.last() * probe.local.last();
    probe.global.last() =
        probe.local.last() * std::clamp<qint64>(mostPieces / probe.rounds / groupsAcross, 2,
                                                std::max<qint64>(probe.global.last() / probe.local.last(), 2));
    return probe;
}

CostProbe CostProbe::chained() const
{
    return {macro.startsWith("OPERATION") ? QString(macro).replace("OPERATION", "CHAINED")
                                          : u"CHAINED(%1, float, , f)"_s};
}

CostProbe CostProbe::cachedRead()
{
    return {.macro = "WALK(%1, uint, 0, ROUNDS, sum += *place)", .walk = {1023, 1, 0, 32}};
}

CostProbe CostProbe::localRead()
{
    return {.macro = "NEARBY(%1, __local, 1024, FOUR_READS(1024))", .pieces = 4, .walk = {511}};
}

CostProbe CostProbe::privateRead()
{
    return {.macro = "NEARBY(%1, __private, 32, FOUR_READS(32))", .pieces = 4, .walk = {15}};
}

CostProbe CostProbe::localAtomic(qint64 places)
{
    return {.macro = "NEARBY(%1, __local, 1024, atomic_add(array + (scramble(x + r * 977) & mask), r))",
            .rounds = 64,
            .walk = {static_cast<quint32>(std::min<qint64>(powerOfTwoFrom(places), 1024) - 1)}};
}

CostProbe CostProbe::barrier()
{
    return {"NEARBY(%1, __local, 1024, sum += r ^ x; barrier(CLK_LOCAL_MEM_FENCE))"};
}

CostProbe CostProbe::randomBranch()
{
    return {.macro = "WALK(%1, uint, 0, ROUNDS, if (scramble(scramble(r + x * 977)) >> 31) sum += *place)"};
}

CostProbe CostProbe::pixelRead()
{
    return {.macro = "PIXELS(%1)", .rounds = 64};
}

QList<double> measureCosts(Session &session, const Device &device, const QList<CostProbe> &probes,
                           const Control &control)
{
    static std::mutex mutex;
    static QHash<QString, QList<std::pair<CostProbe, double>>> remembered;
    const std::scoped_lock lock(mutex);
    QList<std::pair<CostProbe, double>> &known = remembered[device.id + device.name];
    const auto find = [&known](const CostProbe &probe) {
        return std::ranges::find(known, probe, &std::pair<CostProbe, double>::first);
    };

    // Each has a twin with no rounds, whose time is that of the launch alone.
    QList<CostProbe> wanted;
    QList<CostProbe> launches;
    for (const CostProbe &probe : probes) {
        if (find(probe) != known.end() || wanted.contains(probe))
            continue;
        wanted.append(probe);
        launches << completed(probe, device) << completed(probe, device);
        launches.last().rounds = 0;
    }
    QList<double> ns;
    if (!wanted.isEmpty())
        explainFailure(CostsFailed{}, [&] { ns = timeProbes(session, device, launches, control); });
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        const CostProbe &probe = launches[2 * index];
        const auto pieces = static_cast<double>(volumeOf(padded(probe.global, 1)) * probe.rounds * probe.pieces);
        known.append({wanted[index], std::max(ns[2 * index] - ns[2 * index + 1], ns[2 * index] / 8) / pieces});
    }
    QList<double> costs;
    for (const CostProbe &probe : probes)
        costs.append(find(probe)->second);
    return costs;
}

} // namespace clwb::lines
