// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"
#include "engine/base/inputerror.h"
#include "engine/session/remote.h"
#include "engine/tools/doctor/apiexperiments.h"
#include "engine/tools/doctor/checkupviews.h"
#include "engine/tools/doctor/examination.h"
#include "engine/tools/doctor/machine/chain.h"

#include <QFileInfo>

namespace clwb::cli {
namespace {

struct DoctorOptions {
    QStringList saves;
    QString label;
    bool keepNames = false;
    QString open;
    QString compare;
    bool api = false;
    QStringList only;
};

QJsonArray toJson(const QList<Chain> &chains)
{
    QJsonArray array;
    for (const Chain &chain : chains)
        array.append(QJsonObject{{"driver", chain.driver},
                                 {"device", chain.device},
                                 {"broken", chain.broken ? linkName(*chain.broken) : QJsonValue()}});
    return array;
}

QJsonObject toJson(const ApiAnswer &answer)
{
    return {{"lines", answer.lines},
            {"status", statusName(answer.outcome.status)},
            {"code", toCbor(answer.seen.value_or(ApiResult()).code).toJsonValue()},
            {"answer", answer.text()}};
}

void show(Invocation &invocation, const DoctorOptions &options, const Article &article)
{
    invocation.report.say(article);
    for (const QString &path : options.saves)
        saveArticle(path, article);
}

void runApiExperiments(Invocation &invocation, const DoctorOptions &options)
{
    QList<ApiExperiment> experiments = apiExperiments();
    QStringList ids;
    std::ranges::transform(experiments, std::back_inserter(ids), &ApiExperiment::id);
    for (const QString &id : options.only) {
        if (!ids.contains(id))
            throw InputError(Tr::tr("There is no experiment “%1”. There are: %2.").arg(id, ids.join(", ")));
    }
    experiments.removeIf([&](const ApiExperiment &experiment) {
        return !options.only.isEmpty() && !options.only.contains(experiment.id);
    });
    const Device device = invocation.device();
    Article article;
    article.title(Tr::tr("API experiments on %1").arg(device.name));
    QJsonArray results;
    for (ApiExperiment &experiment : experiments) {
        Invocation::showProgress(experiment.title);
        experiment = runApiExperiment(invocation.session, device, experiment, invocation.control);
        if (invocation.control.stop.stop_requested())
            throw Failure(Outcome{Status::Cancelled});
        article.append(articleOf(experiment));
        results.append(QJsonObject{{"id", experiment.id},
                                   {"title", experiment.title},
                                   {"wrong", toJson(experiment.wrong)},
                                   {"right", toJson(experiment.right)}});
    }
    invocation.report.json["experiments"] = results;
    show(invocation, options, article);
}

void showFolder(Invocation &invocation, const DoctorOptions &options)
{
    const CheckupFolder folder = CheckupFolder::load(options.open);
    QJsonArray machines;
    for (const Checkup &checkup : folder.checkups) {
        QJsonArray devices;
        for (const Device &device : checkup.evidence.workingDevices())
            devices.append(device.name);
        machines.append(QJsonObject{{"label", checkup.label},
                                    {"works", checkup.works()},
                                    {"devices", devices},
                                    {"findings", cli::toJson(checkup.findings)}});
    }
    invocation.report.json["machines"] = machines;
    invocation.report.json["unreadable"] = QJsonArray::fromStringList(folder.unreadable);
    show(invocation, options, articleOf(folder));
}

void diagnoseMachine(Invocation &invocation, const DoctorOptions &options)
{
    if (const QString host = DeviceAddress::parse(invocation.wantedDevice).host;
        !host.isEmpty() && options.open.isEmpty())
        throw InputError(Tr::tr("The doctor examines the machine that it runs on. Use: ssh %1 clwb doctor").arg(host));
    const std::optional<Checkup> other =
        options.compare.isEmpty() ? std::nullopt : std::optional(Checkup::load(options.compare));
    Invocation::showProgress(Tr::tr("Examining this machine"));
    Checkup checkup = options.open.isEmpty()
                          ? Checkup::of(examineMachine(invocation.session.spec(), invocation.control))
                          : Checkup::load(options.open);
    if (!options.label.isEmpty())
        checkup.label = options.label;
    invocation.willRead({options.open, options.compare});
    const Checkup shared = options.keepNames ? checkup : checkup.anonymous();

    Report &report = invocation.report;
    report.findingsShown = checkup.findings.size();
    report.outcome.findings = checkup.findings;
    report.json["platforms"] = cli::toJson(checkup.evidence.workingPlatforms());
    report.json["chain"] = toJson(chainsOf(checkup.evidence, checkup.findings));
    report.json["report"] = shared.toJson();
    if (other) {
        QJsonArray differences;
        for (const QStringList &row : differencesOf(checkup, *other))
            differences.append(QJsonObject{{"what", row[0]}, {"here", row[1]}, {"there", row[2]}});
        report.json["differences"] = differences;
        show(invocation, options, comparisonOf(shared, *other));
    } else {
        report.say(articleOf(checkup));
        for (const QString &path : options.saves)
            saveCheckup(path, shared);
    }
    if (options.open.isEmpty() && !checkup.works())
        report.outcome.status = Status::NoDevice;
}

void doctor(Invocation &invocation, const DoctorOptions &options)
{
    const bool api = options.api || !options.only.isEmpty();
    const bool folder = QFileInfo(options.open).isDir();
    if ((api && !options.open.isEmpty()) || ((api || folder) && !options.compare.isEmpty()))
        throw InputError(Tr::tr("--api cannot be used with --open or --compare, and a folder cannot be compared."));
    if (api)
        runApiExperiments(invocation, options);
    else if (folder)
        showFolder(invocation, options);
    else
        diagnoseMachine(invocation, options);
}

} // namespace

Command doctorCommand()
{
    auto options = std::make_shared<DoctorOptions>();
    return {"doctor",
            Tr::tr("Find out why OpenCL does not work, and what to do about it"),
            {{"--save", "PATH", Tr::tr("Save the report as .md, .html or .json"), &options->saves},
             {"--label", "TEXT", Tr::tr("Name this machine in the report"), &options->label},
             {"--keep-names", {}, Tr::tr("Keep the user and host names in the saved report"), &options->keepNames},
             {"--open", "PATH", Tr::tr("Show a .json report, or a folder of them as a table"), &options->open},
             {"--compare", "PATH", Tr::tr("Show what differs from this .json report"), &options->compare},
             {"--api", {}, Tr::tr("Try common host code mistakes, and show what the driver returns"), &options->api},
             {"--experiment", "ID", Tr::tr("Run only this API experiment"), &options->only}},
            {{"platforms", QJsonArray()}, {"chain", QJsonArray()}},
            [options](Invocation &invocation) { doctor(invocation, *options); }};
}

} // namespace clwb::cli
