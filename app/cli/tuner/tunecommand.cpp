// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"
#include "app/cli/tuner/tuningreport.h"
#include "engine/base/files.h"
#include "engine/base/paths.h"
#include "engine/experiment/experimentfile.h"
#include "engine/experiment/sources.h"
#include "engine/experiment/spec.h"
#include "engine/tools/tuner/rules.h"
#include "engine/tools/tuner/suggestions.h"
#include "engine/tools/tuner/t1.h"
#include "engine/tools/tuner/t4.h"
#include "engine/tools/tuner/tuner.h"
#include "engine/tools/tuner/values.h"

#include <QFileInfo>

namespace clwb::cli {
namespace {

struct TuneOptions : ExperimentOptions {
    TuningOutputs outputs;
    QStringList constraints;
    QStringList sizes;
    QStringList compare;
    QString objective;

    QString strategy;
    QString budget;
    QString seconds;
    QString patience;
    QString seed;
    QString shard;
    QString workers;
    QString store;
    QString replayed;
    QString save;
    bool fresh = false;
    bool onlyCount = false;

    void changePlan(TuningPlan &plan) const;
    void changeTuning(Experiment &experiment) const;
};

Shard readShard(const QString &text)
{
    if (text.count(u'/') != 1)
        throw InputError(Tr::tr("--shard takes I/N, as in 2/8, and not “%1”.").arg(text));
    const qint64 count = integerOption("--shard", text.section(u'/', 1), 1, Shard::most);
    return {static_cast<int>(integerOption("--shard", text.section(u'/', 0, 0), 1, count)), static_cast<int>(count)};
}

void TuneOptions::changePlan(TuningPlan &plan) const
{
    if (!strategy.isEmpty() && !strategyNames().contains(strategy))
        throw InputError(Tr::tr("There is no strategy “%1”. There are: %2.").arg(strategy, strategyNames().join(", ")));
    if (!strategy.isEmpty())
        plan.strategy = static_cast<StrategyKind>(strategyNames().indexOf(strategy));
    if (!budget.isEmpty())
        plan.budget.tries = integerOption("--budget", budget, 1, Budget::mostTries);
    if (!seconds.isEmpty())
        plan.budget.seconds = numberOption("--seconds", seconds, 0.001, 1e9);
    if (!patience.isEmpty())
        plan.budget.patience = integerOption("--patience", patience, 1, Budget::mostTries);
    if (!seed.isEmpty())
        plan.seed = integerOption("--seed", seed, 0, std::numeric_limits<qint64>::max());
    if (!workers.isEmpty())
        plan.workers = static_cast<int>(integerOption("--workers", workers, 1, TuningPlan::mostWorkers));
    if (!shard.isEmpty())
        plan.shard = readShard(shard);
    plan.fresh = fresh;
}

void TuneOptions::changeTuning(Experiment &experiment) const
{
    Tuning &tuning = experiment.tuning;
    QStringList given;
    for (const QString &assignment : parameters) {
        // A flag may have an = of its own, as -cl-std=CL2.0 has.
        const qsizetype sign = assignment.startsWith(u'-') ? assignment.lastIndexOf(u'=') : -1;
        const auto [name, values] = sign > 0 ? std::pair(assignment.left(sign), assignment.mid(sign + 1))
                                             : assignmentOption("--param", assignment);
        if (given.contains(name))
            throw InputError(Tr::tr("%1 is given twice. Put all its values into one list.").arg(name));
        given.append(name);
        tuning.parameters[name] = values;
    }
    tuning.constraints += constraints;
    tuning.sizes = sizes.isEmpty() ? tuning.sizes : sizes;
    tuning.objective = objective.isEmpty() ? tuning.objective : objective;
    Reference &reference = experiment.reference;
    reference.compare = compare.isEmpty() ? reference.compare : compare;
}

struct TuneRequest {
    TuningPlan plan;
    std::optional<T1Problem> t1;
    std::optional<Experiment> experiment;
};

/// Finds every mistake that takes no device to find.
TuneRequest readRequest(const TuneOptions &options, const std::stop_token &stop)
{
    TuneRequest request;
    if (!options.file.isEmpty()) {
        ExperimentOptions others = options;
        others.parameters.clear();
        if (T1Problem::isNamedLikeOne(options.file))
            request.t1.emplace(options.file);
        Experiment &experiment =
            request.experiment.emplace(request.t1 ? others.appliedTo(request.t1->experiment()) : others.load());
        options.changeTuning(experiment);
        if (!experiment.tuning.parameters.isEmpty()) {
            const SearchSpace space = spaceOf(experiment, stop);
            if (request.t1)
                request.t1->applyTo(request.plan, space);
        }
    } else if (options.replayed.isEmpty() || options.onlyCount) {
        throw InputError(Tr::tr("Name a kernel, an experiment or a T1 problem, or recorded results with --replay."));
    }
    options.changePlan(request.plan);
    return request;
}

void reportSpace(Report &report, const SearchSpace &space)
{
    const auto &listed = space.listed();
    report.json["space"] =
        QJsonObject{{"combinations", space.combinations()},
                    {"candidates", listed ? QJsonValue(static_cast<qint64>(listed->size())) : QJsonValue()}};
    report.say(listed ? Tr::tr("The constraints allow %L1 of %L2 combinations.")
                            .arg(listed->size())
                            .arg(space.combinations(), 0, 'f', 0)
                      : Tr::tr("There are %L1 combinations, too many to count how many the constraints allow.")
                            .arg(space.combinations(), 0, 'f', 0));
}

Control withProgressLine(const Invocation &invocation)
{
    return {invocation.control.stop, [bestMs = qInf()](const Progress &progress) mutable {
                const std::optional<Trial> latest = progress.news.as<TuningResult>().best();
                bestMs = std::min(bestMs, latest ? latest->ms : qInf());
                Invocation::showProgress(
                    progress.news.isEmpty() ? Tr::tr("Measuring the finalists again")
                    : qIsFinite(bestMs)
                        ? Tr::tr("Tried %1; the best so far takes %2 ms by events").arg(progress.done).arg(bestMs)
                        : Tr::tr("Tried %1; none is correct so far").arg(progress.done));
            }};
}

/// `experiment` is that of a file named beside the recording, whose space then narrows it.
void replayRecording(Invocation &invocation, const TuneOptions &options, const TuningPlan &plan,
                     const std::optional<Experiment> &experiment)
{
    invocation.willRead({options.replayed, options.file});
    options.outputs.name(invocation);
    TuningResult recording = readResults(options.replayed);
    Experiment narrowing = experiment.value_or(Experiment());
    if (!experiment) {
        for (const Axis &axis :
             options.parameters.size() + options.constraints.size() > 0 ? recording.axes() : QList<Axis>())
            narrowing.tuning.parameters[axis.name] = axis.values.join(", ");
        options.changeTuning(narrowing);
    }
    if (!narrowing.tuning.parameters.isEmpty()) {
        const SearchSpace space = spaceOf(narrowing, invocation.control.stop);
        recording.trials.removeIf([&](const Trial &trial) { return !space.pointOf(trial.values); });
    }
    options.outputs.deliver(invocation.report, replay(recording, plan, {invocation.control.stop}));
}

void offerParameters(Invocation &invocation, Job &job)
{
    const BuildResult build = invocation.session.build(job, invocation.control);
    if (!build.outcome.ok()) {
        reportBuild(invocation.report, build);
        throw Failure(build.outcome);
    }
    Entries &lists = job.experiment.tuning.parameters;
    lists = suggestParameters(job.experiment, build, job.device);
    for (auto list = lists.begin(); list != lists.end(); ++list)
        invocation.report.say(Tr::tr("Tuning %1 over %2").arg(list.key(), list.value()));
}

Experiment tunedCopy(const Job &job, const Entries &values, const QString &path)
{
    return withBestValues(job.experiment, values, job.device.name).movedTo(Experiment::forSource(path).path);
}

/// The experiment being tuned, or what an earlier search of it saved.
FileKind savedExperiments(const Job &job, const QString &path)
{
    return [job, path](const QByteArray &) {
        Experiment earlier;
        if (!attempt([&] { earlier = Experiment::load(path); }).ok() || earlier.tuned.isEmpty())
            return false;
        return std::ranges::any_of(earlier.tuned, [&](const Entries &values) {
            Experiment ours = tunedCopy(job, values, path);
            std::tie(ours.tuning, ours.tuned) = std::tie(earlier.tuning, earlier.tuned);
            return formatExperiment(ours) == formatExperiment(earlier);
        });
    };
}

void nameSavePath(Invocation &invocation, const Job &job, const QString &path)
{
    if (!path.isEmpty() && (Experiment::forSource(path).isBare() || isBundled(QFileInfo(path).absoluteFilePath())))
        throw InputError(Tr::tr("--save takes a name that ends in .clwb, outside the bundled files."));
    if (path.isEmpty() || (!job.experiment.isBare() && isSameFile(path, job.experiment.path)))
        return;
    if (QFileInfo(path).size() > 0 && !savedExperiments(job, path)({}))
        throw InputError(
            Tr::tr("%1 is not the experiment being tuned, and is not overwritten. Choose another name.").arg(path));
    invocation.willWrite(path, savedExperiments(job, path));
}

void saveBest(Report &report, const Job &job, const Trial &best, const QString &path)
{
    Experiment tuned = tunedCopy(job, best.values, path);
    if (QFileInfo(path).size() > 0) { // It may have the values of other devices.
        QMap<QString, Entries> all = Experiment::load(path).tuned;
        all.insert(tuned.tuned);
        tuned.tuned = all;
    }
    saveExperiment(tuned, QFileInfo::exists(path) ? path : job.experiment.path);
    report.say(Tr::tr("Saved the experiment with the best values as %1").arg(path));
}

void tuneLive(Invocation &invocation, const TuneOptions &options, TuningPlan plan, const Experiment &experiment,
              const std::optional<T1Problem> &t1)
{
    if (t1)
        t1->requireOpenCl();
    requireReadableSource(experiment);

    Job job{experiment, invocation.device()};
    if (job.experiment.tuning.parameters.isEmpty() && job.experiment.workload.isEmpty())
        offerParameters(invocation, job);
    const BuildResult build = buildAnyCandidate(invocation.session, job, invocation.control);
    // The search says more precisely why nothing builds.
    if (build.outcome.ok()) {
        if (t1)
            invocation.report.add({Status::Ok, t1->bindArguments(job.experiment, build)});
        options.applyArguments(job.experiment, build);
    } else if (build.outcome.status != Status::BuildFailed) {
        throw Failure(build.outcome);
    }
    invocation.willRead(experiment.files() + job.experiment.files() + build.sources.keys());
    options.outputs.name(invocation);
    nameSavePath(invocation, job, options.save);
    plan.store = options.store.isEmpty() ? usualTrialStore(plan.shard) : options.store;
    const TuningResult result = tune(invocation.session, job, plan, withProgressLine(invocation));
    options.outputs.deliver(invocation.report, result);
    if (const std::optional<Trial> best = result.best(); best && result.outcome.ok() && !options.save.isEmpty())
        saveBest(invocation.report, job, *best, options.save);
}

void runTuner(Invocation &invocation, const TuneOptions &options)
{
    const TuneRequest request = readRequest(options, invocation.control.stop);
    if (request.experiment && options.onlyCount)
        reportSpace(invocation.report, spaceOf(*request.experiment, invocation.control.stop));
    else if (request.experiment && options.replayed.isEmpty())
        tuneLive(invocation, options, request.plan, *request.experiment, request.t1);
    else
        replayRecording(invocation, options, request.plan, request.experiment);
}

} // namespace

Command tuneCommand()
{
    auto options = std::make_shared<TuneOptions>();
    QList<Command::Option> all = options->forRunning();
    all[0] = {"FILE", {}, Tr::tr("A kernel (.cl), an experiment (.clwb) or a T1 problem (.json)"), &options->file};
    *std::ranges::find(all, QString("--param"), &Command::Option::name) = {
        "--param", "NAME=V,V,...", Tr::tr("The values to try for a macro, @local or @options"), &options->parameters};
    all += QList<Command::Option>{
        {"--constraint", "EXPRESSION", Tr::tr("A condition that every candidate must meet"), &options->constraints},
        {"--size", "NAME=VALUE,...", Tr::tr("A problem size; give several to tune for all of them at once"),
         &options->sizes},
        {"--objective", "STEP", Tr::tr("The step to time, by number or kernel name; by default all"),
         &options->objective},
        {"--compare", "BUFFER", Tr::tr("A buffer to check; by default the results"), &options->compare},
        {"--strategy", "NAME", strategyNames().join(", "), &options->strategy},
        {"--budget", "N", Tr::tr("Stop after this many tries; 500 if there is no other limit"), &options->budget},
        {"--seconds", "S", Tr::tr("Start no new try after this time"), &options->seconds},
        {"--patience", "N", Tr::tr("Stop after this many tries with no progress"), &options->patience},
        {"--seed", "S", Tr::tr("The seed for the strategy's random choices; by default 1"), &options->seed},
        {"--shard", "I/N", Tr::tr("Search only part I of N, counted from 1"), &options->shard},
        {"--workers", "N", Tr::tr("How many candidates are built at once"), &options->workers},
        {"--store", "PATH", Tr::tr("Where results are kept for resuming; by default in the data folder"),
         &options->store},
        {"--fresh", {}, Tr::tr("Forget earlier results of this problem"), &options->fresh},
        {"--replay", "T4_FILE", Tr::tr("Search recorded results, and run nothing"), &options->replayed},
        {"--count", {}, Tr::tr("Only count the combinations that the constraints allow"), &options->onlyCount},
        {"--save", "FILE.clwb", Tr::tr("Save the experiment with the best values, remembered for this device"),
         &options->save}};
    return {"tune",
            Tr::tr("Find the fastest correct values of --param NAME=V,V,..."),
            all + options->outputs.options(),
            tuningKeys(),
            [options](Invocation &invocation) { runTuner(invocation, *options); },
            [options] { readRequest(*options, {}); }};
}

} // namespace clwb::cli
