// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"
#include "engine/base/article.h"
#include "engine/base/inputerror.h"
#include "engine/base/tablefile.h"
#include "engine/experiment/modes.h"
#include "engine/tools/doctor/listing.h"
#include "engine/tools/profiler/sweep.h"

namespace clwb::cli {
namespace {

struct SweepOptions : ExperimentOptions {
    QStringList otherDevices;
    QString host;
    QString out;
    bool coldCache = false;
};

QJsonValue jsonOf(const QString &value)
{
    bool isNumber = false;
    if (const qint64 whole = value.toLongLong(&isNumber); isNumber)
        return whole;
    const double number = value.toDouble(&isNumber);
    return isNumber && qIsFinite(number) ? QJsonValue(number) : value;
}

QJsonObject toJson(const SweepPoint &point, const SweepPlan &plan)
{
    QJsonObject parameters;
    for (qsizetype axis = 0; axis < point.values.size(); ++axis)
        parameters[plan.axes[axis].name] = jsonOf(point.values[axis]);
    return {{"parameters", parameters},
            {"device", point.device.section(u' ', 0, 0)},
            {"status", statusName(point.outcome.status)},
            {"verdict", verdictName(point.verdict)},
            {"kernel_ns", cli::toJson(Samples{point.kernelNs})},
            {"enqueue_ns", cli::toJson(Samples{point.enqueueNs})},
            {"total_ns", cli::toJson(Samples{point.totalNs})},
            {"bytes", point.bytes},
            {"operations", point.operations},
            {"findings", cli::toJson(point.outcome.findings)}};
}

void reportSweep(Report &report, const Sweep &sweep)
{
    QJsonArray points;
    QJsonArray hostPoints;
    QStringList told;
    for (const SweepPoint &point : sweep.points) {
        (point.device.isEmpty() ? hostPoints : points).append(toJson(point, sweep.plan));
        // The points hold every finding; once for each kind is enough here.
        Outcome news = point.outcome;
        news.findings.removeIf([&](const Finding &finding) { return told.contains(finding.id); });
        std::ranges::transform(news.findings, std::back_inserter(told), &Finding::id);
        if (!point.device.isEmpty() || point.verdict == Verdict::Wrong)
            report.add(news);
        if (point.verdict == Verdict::Wrong)
            report.outcome.status = Status::WrongResult; // It matters more than a size that does not launch.
    }
    report.say(Article().table(sweep.table(false)));
    report.say(Tr::tr("The sweep: %1").arg(sweep.verdictText()));
    QJsonArray breakEvens;
    for (const BreakEven &each : sweep.breakEvens()) {
        static const QStringList kinds = {"never", "always", "from"};
        breakEvens.append(
            QJsonObject{{"series", each.series},
                        {"with_transfers", each.withTransfers},
                        {"kind", kinds[static_cast<int>(each.kind)]},
                        {"value", each.kind == BreakEven::Kind::From ? QJsonValue(each.value) : QJsonValue()}});
        report.say(sweep.describe(each));
    }
    if (!hostPoints.isEmpty() && breakEvens.isEmpty())
        report.say(Tr::tr("There is no break-even point, because the host and the device were timed over ranges that "
                          "do not overlap."));
    report.json["points"] = points;
    report.json["host_points"] = hostPoints;
    report.json["break_even"] = breakEvens;
}

void sweep(Invocation &invocation, SweepOptions options)
{
    SweepPlan plan;
    for (const QString &assignment : std::exchange(options.parameters, {})) {
        const auto [name, values] = assignmentOption("--param", assignment);
        if (std::ranges::count(plan.axes, name, &Axis::name) > 0)
            throw InputError(Tr::tr("%1 is given twice. Put all its values into one list.").arg(name));
        plan.axes.append(Axis::parse(name, values));
    }
    if (plan.axes.isEmpty())
        throw InputError(Tr::tr("Give the values to sweep over, as in --param N=1000,10000."));
    std::ranges::stable_partition(plan.axes, [](const Axis &axis) { return axis.values.size() > 1; });
    Job job{options.load(), invocation.device()};
    job.coldCache = options.coldCache;
    Session &session = invocation.session;
    plan.devices = {job.device};
    const DeviceList list = options.otherDevices.isEmpty() && options.host != "one-unit"
                                ? DeviceList()
                                : listDevices(session, invocation.control);
    for (const QString &wanted : std::as_const(options.otherDevices))
        plan.devices.append(session.chooseDevice(list, wanted, invocation.control));
    plan.file = options.host;
    plan.baseline = options.host.isEmpty()        ? HostBaseline::None
                    : options.host == "reference" ? HostBaseline::Reference
                                                  : HostBaseline::File;
    if (options.host == "one-unit")
        plan.useOneUnit(list.devices());

    // The arguments' types are those of the first point.
    Job first = job;
    for (Axis &axis : plan.axes) {
        if (axis.name == "@memory" && axis.values == QStringList{"all"})
            axis.values = memoryModesOf(job.device);
        axis.apply(axis.values[0], first.experiment);
    }
    const BuildResult build = session.build(first, invocation.control);
    if (!build.outcome.ok()) {
        reportBuild(invocation.report, build);
        throw Failure(build.outcome);
    }
    invocation.willRead(job.experiment.files() + build.sources.keys() << options.host);
    options.applyArguments(job.experiment, build);
    invocation.willRead(job.experiment.files());
    invocation.willWrite(options.out, tablesWith(Sweep{plan}.table(true)[0]));

    const auto follow = [](const Progress &progress) {
        Invocation::showProgress(Tr::tr("Point %1 of %2").arg(progress.done).arg(progress.total));
    };
    const Sweep result = runSweep(session, job, plan, {invocation.control.stop, follow});
    if (invocation.control.stop.stop_requested())
        invocation.report.add({Status::Cancelled});
    reportSweep(invocation.report, result);
    if (!options.out.isEmpty())
        saveTable(options.out, result.table(true));
}

} // namespace

Command sweepCommand()
{
    auto options = std::make_shared<SweepOptions>();
    return {"sweep",
            Tr::tr("Time a kernel at every combination of --param NAME=V,V,..."),
            options->forRunning() +
                QList<Command::Option>{
                    {"--also", "DEVICE", Tr::tr("Run on this device too"), &options->otherDevices},
                    {"--host", "BASELINE",
                     Tr::tr("Compare with: reference (C++), one-unit (of a CPU device) or a CSV of your own times"),
                     &options->host},
                    coldCacheOption(&options->coldCache),
                    {"--out", "PATH", Tr::tr("Save the table as CSV"), &options->out}},
            {{"points", QJsonArray()}},
            [options](Invocation &invocation) { sweep(invocation, *options); }};
}

} // namespace clwb::cli
