// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"
#include "engine/base/tr.h"
#include "engine/tools/debugger/failuresearch.h"

namespace clwb::cli {
namespace {

struct TestOptions : ExperimentOptions {
    QString against;
    QString seconds = "10";
};

void testExperiment(Invocation &invocation, TestOptions options)
{
    debug::FailureSearch search{.seconds = numberOption("--seconds", options.seconds, 0, Experiment::maxTimeout)};
    for (QString &parameter : options.parameters) {
        const auto [name, value] = assignmentOption("--param", parameter);
        if (!value.contains(".."))
            continue;
        constexpr qint64 most = qint64{1} << 40;
        const qint64 low = integerOption("--param", value.section("..", 0, 0), -most, most);
        search.ranges[name] = {low, integerOption("--param", value.section("..", 1), low, most)};
        parameter = name + u'=' + QString::number(search.ranges[name].high);
    }
    Job job = options.builtJob(invocation);
    if (!options.against.isEmpty()) {
        const QString source = Experiment::load(options.against).sourcePath();
        job.experiment = debug::comparedWith(job.experiment, invocation.session.build(job, invocation.control), source);
    }

    const debug::FoundFailure found = searchForFailure(invocation.session, job, search, invocation.control);
    Report &report = invocation.report;
    report.add(found.record.outcome);
    report.json["cases"] = found.cases;
    report.json["compared"] = found.compares;
    if (!found.experiment)
        return;
    QJsonObject parameters;
    for (const QString &name : found.experiment->parameters.keys()) {
        const QString text = found.experiment->parameters[name];
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        parameters[name] = isNumber ? QJsonValue(number) : QJsonValue(text);
    }
    report.json["failure"] = QJsonObject{{"parameters", parameters},
                                         {"seed", found.experiment->seed},
                                         {"experiment", formatExperiment(*found.experiment)}};
}

} // namespace

Command testCommand()
{
    auto options = std::make_shared<TestOptions>();
    QJsonObject keys = buildKeys();
    for (const QString &key : QStringList{"failure", "cases", "compared"})
        keys[key] = QJsonValue();
    QList<Command::Option> list = options->forRunning();
    std::ranges::find(list, QString("--param"), &Command::Option::name)->help =
        Tr::tr("A parameter's value, or a range to try, such as N=1..5000");
    list += QList<Command::Option>{
        {"--against", "FILE", Tr::tr("Compare with the same kernels in this file"), &options->against},
        {"--seconds", "S", Tr::tr("How long to search; by default 10"), &options->seconds}};
    return {"test", Tr::tr("Look for a size or an input at which a kernel fails"), list, keys,
            [options](Invocation &invocation) { testExperiment(invocation, *options); }};
}

} // namespace clwb::cli
