// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/counting.h"

#include "engine/model/sourcetext.h"
#include "engine/tools/check/sampling.h"
#include "engine/tools/check/simulator.h"

#include <QRegularExpression>

namespace clwb {
namespace {

struct CountFailed {
    qint64 limit = 0;
    QString text;
    CLWB_FINDING("count-failed", Error, limit, text)
    CLWB_CASE(asMissing, "missing", Findings::tr("Counting needs Oclgrind, which is not installed."),
              Findings::tr("Install Oclgrind; Debian's and Ubuntu's package is oclgrind."))
    CLWB_CASE(asLarge, "large", Findings::tr("Oclgrind is given at most {limit:bytes} of buffers."),
              Findings::tr("Give bytes and operations in the experiment."))
    CLWB_CASE(asSlow, "slow", Findings::tr("Oclgrind did not finish even two work-groups of each launch in time."),
              Findings::tr("Give bytes and operations in the experiment, or raise the time limit."))
    CLWB_CASE(asRefused, "refused", Findings::tr("Oclgrind cannot run this kernel: {text}"),
              Findings::tr("Give bytes and operations in the experiment."))
    CLWB_CASE(asOutput, "output", Findings::tr("The kernel prints so much that Oclgrind's counts were cut off."),
              Findings::tr("Print from fewer work-items."))
};

constexpr double countingSeconds = 1.5;

/// Of the first type in a mangled list of parameters, such as "Dv4_f", or in an intrinsic's name, such as ".v4f32".
int lanesOf(const QString &types)
{
    static const QRegularExpression vector(R"(^(?:Dv|\.v)(\d+))");
    return std::max(1, vector.match(types).captured(1).toInt());
}

/// Of the scalar that a mangled list of parameters has a global pointer to; 0 if it has none.
int globalScalarBytes(const QString &types)
{
    static const QRegularExpression pointer(R"(PU3AS1V?K?(Dh|[a-z]))");
    static const QMap<QString, int> sizes = {{"c", 1}, {"a", 1}, {"h", 1}, {"s", 2}, {"t", 2}, {"Dh", 2},
                                             {"i", 4}, {"j", 4}, {"f", 4}, {"l", 8}, {"m", 8}, {"d", 8}};
    return sizes.value(pointer.match(types).captured(1));
}

void countCall(const QString &symbol, double times, Counts &counts)
{
    static const QRegularExpression mangled(R"(^_Z(\d+)(.*))");
    static const QRegularExpression intrinsic(R"(^llvm\.(\w+)(.*))");
    static const QRegularExpression vectorAccess(R"(^v(load|store)(?:a?_half)?(\d*))");
    static const QRegularExpression onFloats(R"(^(Dv\d+_)?(f|d|Dh)|^\.(v\d+)?f\d+)");
    static const QRegularExpression noArithmetic(
        "^(get_|convert_|shuffle|select|is|prefetch|wait_|lifetime|dbg|assume|.*barrier|.*fence|printf)");
    static const QMap<QString, int> perLane = {{"fmuladd", 2}, {"fma", 2},      {"mad", 2}, {"mad24", 2},    {"dot", 2},
                                               {"length", 2},  {"distance", 3}, {"mix", 3}, {"normalize", 3}};
    QString name = intrinsic.match(symbol).captured(1);
    QString types = intrinsic.match(symbol).captured(2);
    if (const QRegularExpressionMatch match = mangled.match(symbol); match.hasMatch()) {
        name = match.captured(2).left(match.captured(1).toInt());
        types = match.captured(2).mid(name.size());
    }
    // The user's own functions have plain names, and their instructions are counted.
    if (name.isEmpty() || name.contains(noArithmetic))
        return;

    if (const QRegularExpressionMatch match = vectorAccess.match(name); match.hasMatch()) {
        (match.captured(1) == "load" ? counts.bytesRead : counts.bytesWritten) +=
            times * std::max(1, match.captured(2).toInt()) * globalScalarBytes(types);
    } else if (name.startsWith("atom")) {
        counts.bytesRead += times * globalScalarBytes(types);
        counts.bytesWritten += times * globalScalarBytes(types);
        counts.integerOperations += times;
    } else if (name.startsWith("read_image") || name.startsWith("write_image")) {
        // Taken for four channels of a byte.
        (name.startsWith("read") ? counts.bytesRead : counts.bytesWritten) += times * 4;
        counts.lowerBound = true;
    } else if (name.startsWith("async_") || name.startsWith("mem")) {
        counts.lowerBound = counts.lowerBound || types.contains("AS1") || types.contains("p1");
    } else {
        (types.contains(onFloats) ? counts.floatOperations : counts.integerOperations) +=
            times * lanesOf(types) * perLane.value(name, 1);
    }
}

/// Reads lines such as "  2048 - load global (8192 bytes)", under one heading for each launch.
Counts readCounts(const QString &output, const Sample &sample)
{
    static const QRegularExpression entry(
        R"(Instructions executed for kernel '(?<kernel>\w+)':$|^ *(?<times>\d+) - (?<name>\w+) ?(?<rest>.*)$)",
        QRegularExpression::MultilineOption);
    static const QStringList floats = {"fadd", "fsub", "fmul", "fdiv", "frem"};
    static const QStringList integers = {"add", "sub",  "mul",  "udiv", "sdiv", "urem", "srem",
                                         "shl", "lshr", "ashr", "and",  "or",   "xor"};
    Counts counts;
    double factor = 0;
    for (const QRegularExpressionMatch &match : entry.globalMatch(output)) {
        const QString name = match.captured(u"name");
        const QString rest = match.captured(u"rest");
        const double times = factor * match.captured(u"times").toDouble();
        if (name.isEmpty())
            factor = sample.factor(match.captured(u"kernel"));
        else if (rest.startsWith("global ("))
            (name == "load" ? counts.bytesRead : counts.bytesWritten) +=
                factor * rest.section(u'(', 1).section(u' ', 0, 0).toDouble();
        else if (name == "call")
            countCall(rest.section(u'(', 0, 0), times, counts);
        else if (floats.contains(name))
            counts.floatOperations += times;
        else if (integers.contains(name))
            counts.integerOperations += times;
    }
    return counts;
}

} // namespace

Counts countWork(Session &session, const Job &job, const Control &control)
{
    RunRecord record;
    RunRequest request = planPlainly(session, job, record, control);
    if (!hasOclgrind())
        throw Failure(Status::RunFailed, CountFailed{}.asMissing());
    if (bufferBytes(request.plan) > mostSimulatedBytes)
        throw Failure(Status::RunFailed, CountFailed{.limit = mostSimulatedBytes}.asLarge());

    Sample sample(request, 2, Pick::Spread);
    Simulation simulation;
    const auto count = [&](qint64 groups) {
        sample = Sample(request, groups, Pick::Spread);
        simulation = simulate(session, job, sample.request(), {"--inst-counts"}, control);
        return simulation.complaint();
    };
    // Optimised code is nearer to what a device runs, but Oclgrind cannot run all of it.
    if (!count(2).isEmpty()) {
        request.program.options += " -cl-opt-disable";
        count(2);
    }
    if (const double room = countingSeconds / std::max(simulation.seconds, 1e-4);
        simulation.outcome.ok() && !sample.isWhole() && room >= 2)
        count(std::min(Sample::mostGroups, qRound64(2 * room)));
    if (simulation.outcome.status == Status::TimedOut)
        throw Failure(Status::RunFailed, CountFailed{}.asSlow());
    if (!simulation.complaint().isEmpty())
        throw Failure(Status::RunFailed, CountFailed{.text = simulation.complaint()}.asRefused());
    // The counts come behind what the kernels print.
    if (simulation.output.toUtf8().size() > protocol::maxOutputBytes)
        throw Failure(Status::RunFailed, CountFailed{}.asOutput());

    static const QRegularExpression vectors(R"(\b(float|double|half)(2|3|4|8|16)\b)");
    Counts counts = readCounts(simulation.output, sample);
    counts.lowerBound = counts.lowerBound || codeOnly(record.build.sources.values().join(u'\n')).contains(vectors);
    counts.groups = sample.coverage().groups;
    counts.allGroups = sample.coverage().allGroups;
    counts.sources = record.build.sources;
    return counts;
}

} // namespace clwb
