// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/experimentoptions.h"

#include "engine/base/files.h"
#include "engine/experiment/modes.h"
#include "engine/experiment/sources.h"
#include "engine/experiment/spec.h"
#include "engine/source/buildoptions.h"
#include "engine/tools/tuner/values.h"

#include <QFileInfo>

namespace clwb::cli {
namespace {

// Paths on the command line start from the current folder, and those in an experiment from its own.
void makeAbsolute(QString &path)
{
    path = QFileInfo(path).absoluteFilePath();
}

void chooseLaunch(Experiment &experiment, const QString &kernel, const QString &global, const QString &local)
{
    if (kernel.isEmpty() && global.isEmpty() && local.isEmpty())
        return;
    if (experiment.steps.isEmpty())
        experiment.steps.emplace_back();
    if (experiment.steps.size() == 1 && !kernel.isEmpty())
        experiment.steps[0].kernel = kernel;

    bool found = false;
    for (Step &step : experiment.steps) {
        if (experiment.steps.size() > 1 && step.kernel != kernel)
            continue;
        found = true;
        step.global = global.isEmpty() ? step.global : global;
        step.local = local.isEmpty() ? step.local : local;
    }
    if (!found)
        throw InputError(
            Tr::tr("The experiment has several steps. Name the kernel of one with --kernel to change its sizes."));
}

} // namespace

QList<Command::Option> ExperimentOptions::forBuilding()
{
    return {{"FILE", {}, Tr::tr("A kernel (.cl) or an experiment (.clwb)"), &file, true},
            {"--options", "TEXT", Tr::tr("Options for the compiler, added to the experiment's"), &options},
            {"--param", "NAME=VALUE", Tr::tr("A parameter: a name in expressions, and a -D macro"), &parameters}};
}

QList<Command::Option> ExperimentOptions::forRunning()
{
    return forBuilding() +
           QList<Command::Option>{
               {"--kernel", "NAME", Tr::tr("The kernel to run; by default the first"), &kernel},
               {"--global", "X[,Y[,Z]]", Tr::tr("The global size"), &global},
               {"--local", "X[,Y[,Z]]", Tr::tr("The local size, or auto"), &local},
               {"--arg", "NAME=SPEC", Tr::tr("A value, COUNT[:FILL], WxH[:FILL] or @PATH"), &arguments},
               {"--expect", "NAME=PATH", Tr::tr("A file with what a buffer should hold afterwards"), &expected},
               {"--absolute", "X", Tr::tr("The absolute tolerance; by default it scales with the values"), &absolute},
               {"--relative", "X", Tr::tr("The relative tolerance; by default 1e-5"), &relative},
               {"--repeat", "N", Tr::tr("Timed runs after the warm-up; by default 3 to 50"), &repeat},
               {"--timeout", "SECONDS", Tr::tr("The time limit of each launch; by default 10"), &timeout},
               {"--input-seed", "N", Tr::tr("Gives the random buffers other values; by default 0"), &seed},
               {"--memory", "MODE", memoryModeNames().join(", "), &memory},
               {"--queues", "MODE[:PARTS]", queueModeNames().join(", "), &queues}};
}

Experiment ExperimentOptions::load() const
{
    Experiment experiment = Experiment::load(file);
    requireReadableSource(experiment);
    return appliedTo(experiment);
}

Experiment ExperimentOptions::appliedTo(Experiment experiment) const
{

    BuildOptions ownOptions(options);
    for (const QString &folder : ownOptions.takeIncludeFolders())
        makeAbsolute(experiment.includes.emplace_back(folder));
    experiment.options = (experiment.options + u' ' + ownOptions.text()).trimmed();
    for (const QString &parameter : parameters) {
        const auto [name, value] = assignmentOption("--param", parameter);
        experiment.parameters[name] = value;
    }
    for (const QString &expectation : expected) {
        auto [name, path] = assignmentOption("--expect", expectation);
        makeAbsolute(path);
        experiment.reference.files[name] = path;
    }
    if (!absolute.isEmpty())
        experiment.reference.tolerance.absolute = numberOption("--absolute", absolute, 0, Tolerance::most);
    if (!relative.isEmpty())
        experiment.reference.tolerance.relative = numberOption("--relative", relative, 0, Tolerance::most);
    if (!repeat.isEmpty())
        experiment.repeats = static_cast<int>(integerOption("--repeat", repeat, 1, Experiment::maxRepeats));
    if (!seed.isEmpty())
        experiment.seed = static_cast<int>(integerOption("--input-seed", seed, 0, std::numeric_limits<int>::max()));
    if (!timeout.isEmpty())
        experiment.timeout = numberOption("--timeout", timeout, Experiment::minTimeout, Experiment::maxTimeout);
    experiment.memory = memory.isEmpty() ? experiment.memory : memory;
    experiment.queues = queues.isEmpty() ? experiment.queues : queues;
    chooseLaunch(experiment, kernel, global, local);
    return experiment;
}

void ExperimentOptions::applyArguments(Experiment &experiment, const BuildResult &build) const
{
    if (experiment.steps.isEmpty())
        experiment.steps.emplace_back();
    for (const QString &assignment : arguments) {
        const auto [name, spec] = assignmentOption("--arg", assignment);
        QStringList known = experiment.buffers.keys();
        if (known.contains(name)) {
            experiment.buffers[name] = withFileChanged(spec, makeAbsolute);
            continue;
        }
        for (Step &step : experiment.steps) {
            const KernelInfo *info = build.kernel(step.kernel.isEmpty() ? build.kernelNames().value(0) : step.kernel);
            if (!info)
                return; // The run will say which kernel is missing.
            for (const KernelArgument &argument : info->arguments) {
                known.append(argument.name);
                if (argument.name == name && argument.isMemory())
                    experiment.buffers[step.bufferOf(name)] = withFileChanged(spec, makeAbsolute);
                else if (argument.name == name)
                    step.arguments[name] = spec;
            }
        }
        known.removeDuplicates();
        if (!known.contains(name))
            throw InputError(Tr::tr("There is no argument “%1”. There are: %2.").arg(name, known.join(", ")));
    }
}

Job ExperimentOptions::builtJob(Invocation &invocation) const
{
    Job job = invocation.jobFor(load());
    if (tuned) {
        const Experiment saved = Experiment::load(file);
        if (!saved.tuned.contains(job.device.name))
            throw InputError(Tr::tr("%1 has no saved tuned values for %2.").arg(file, job.device.name));
        job.experiment = appliedTo(withValues(saved, saved.tuned[job.device.name]));
    }
    const BuildResult build = invocation.session.build(job, invocation.control);
    reportBuild(invocation.report, build);
    if (!build.outcome.ok())
        throw Failure(build.outcome);
    // A file that an option replaces for this one command is still the experiment's.
    invocation.willRead(Experiment::load(file).files() + build.sources.keys());
    applyArguments(job.experiment, build);
    invocation.willRead(job.experiment.files());
    return job;
}

} // namespace clwb::cli
