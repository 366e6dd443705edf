// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/experiment/defaults.h"

#include "engine/experiment/guesser.h"
#include "engine/experiment/spec.h"

namespace clwb {

namespace {

void completeSteps(Experiment &experiment, QList<Step> &steps, const BuildResult &build)
{

    for (Step &step : steps) {
        if (step.kernel.isEmpty() && !build.kernels.isEmpty())
            step.kernel = build.kernels[0].name;
        if (const KernelInfo *kernel = build.kernel(step.kernel))
            completeStep(experiment, step, *kernel, Indexing::of(build, *kernel));
    }
}

} // namespace

Experiment withDefaults(Experiment experiment, const BuildResult &build)
{
    if (!experiment.workload.isEmpty())
        return experiment;
    if (experiment.steps.isEmpty())
        experiment.steps.emplace_back();
    completeSteps(experiment, experiment.steps, build);
    return experiment;
}

Experiment withReferenceDefaults(Experiment experiment, const BuildResult &build)
{
    Reference &reference = experiment.reference;
    if (reference.steps.isEmpty()) {
        reference.steps = experiment.steps;
        const KernelInfo *kernel = build.kernel(reference.kernel);
        for (Step &step : reference.steps) {
            step.kernel = reference.kernel;
            // The reference need not take all that the kernel takes, such as its __local memory.
            step.arguments.removeIf([&](Entries::iterator entry) { return kernel && !kernel->argument(entry.key()); });
        }
        reference.kernel.clear();
    }
    completeSteps(experiment, reference.steps, build);
    return experiment;
}

QList<Guess> guessesOf(const Experiment &given, const Experiment &completed, const RunPlan &plan)
{
    const Scope parameters = completed.scope();
    const Scope scope = [&](const QString &word) {
        const std::optional<Number> size = bufferSizeNamed(word, [&](const QString &name) {
            const auto buffer = std::ranges::find(plan.buffers, name, &PlannedBuffer::name);
            return buffer == plan.buffers.end() ? nullptr : &buffer->shape;
        });
        return size ? size : parameters(word);
    };
    const auto evaluated = [&](QStringList items, const QString &separator) {
        for (QString &item : items)
            item = folded(item, scope);
        return items.join(separator);
    };

    QList<Guess> guesses;
    const auto add = [&](const QString &name, const QString &value) {
        if (std::ranges::none_of(guesses,
                                 [&](const Guess &known) { return known.name == name && known.value == value; }))
            guesses.append({name, value});
    };
    for (qsizetype index = 0; index < completed.steps.size(); ++index) {
        const Step &step = completed.steps[index];
        const Step own = given.steps.value(index);
        if (own.global.isEmpty())
            add("global", evaluated(splitList(step.global), ", "));
        if (own.local.isEmpty() && step.local != "auto")
            add("local", evaluated(splitList(step.local), ", "));
        for (const QString &name : step.arguments.keys()) {
            if (!own.arguments.contains(name))
                add(name, evaluated(splitList(step.arguments[name]), ", "));
        }
    }
    for (const PlannedBuffer &buffer : plan.buffers) {
        if (const BufferSpec spec = BufferSpec::parse(completed.buffers[buffer.name]);
            !given.buffers.contains(buffer.name))
            add(buffer.name, evaluated(spec.sides, "x") + u':' + spec.fill);
    }
    return guesses;
}

} // namespace clwb
