// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/variations.h"

#include "engine/experiment/defaults.h"
#include "engine/experiment/spec.h"
#include "engine/model/fill.h"
#include "engine/tools/tuner/rules.h"
#include "engine/tools/tuner/values.h"

namespace clwb::debug {

Variations::Variations(const Experiment &experiment, const BuildResult &build, const RunPlan &plan,
                       const std::stop_token &stop)
{
    const Experiment completed = withDefaults(experiment, build);
    // A stored result, or a reference with launches of its own, may have an element for each group.
    const bool referenceFollows = experiment.reference.files.isEmpty() && experiment.reference.steps.isEmpty();
    if (!experiment.tuning.parameters.isEmpty() && experiment.tuning.sizes.isEmpty())
        attempt([&] { m_space = spaceOf(experiment, stop); });
    for (qsizetype index = 0; index < completed.steps.size(); ++index) {
        const Step &step = completed.steps[index];
        const KernelInfo *kernel = build.kernel(step.kernel);
        const bool sharesNothing =
            kernel && kernel->localBytes == 0 &&
            std::ranges::count(kernel->arguments, ArgumentKind::Local, &KernelArgument::kind) == 0;
        if (step.local == "auto" ||
            (experiment.steps.value(index).local.isEmpty() && sharesNothing && referenceFollows))
            m_freeSteps.append({index, splitList(step.global).size()});
        for (const QString &side : splitList(step.local)) {
            if (experiment.parameters.value(side).toLongLong() > 1 && !m_space && experiment.reference.files.isEmpty())
                m_groupParameters.append(side);
        }
    }
    for (const PlannedBuffer &buffer : plan.buffers) {
        const std::optional<Scalar> scalar = buffer.shape.type.uniformScalar();
        if (buffer.fill == Fill::Random && !experiment.buffers.contains(buffer.name) && !buffer.shape.image &&
            (scalar == Scalar::Float || scalar == Scalar::Double))
            m_widerBuffers[buffer.name] =
                completed.buffers[buffer.name].replace(":random", QString(":random(-%1, %1)").arg(boundlessFrom));
    }
}

Experiment Variations::otherLaunch(Experiment experiment, std::mt19937_64 &random) const
{
    if (const std::optional<Point> point = m_space ? m_space->sample(random) : std::nullopt)
        return withValues(experiment, m_space->valuesOf(*point));
    for (const auto &[index, dimensions] : m_freeSteps) {
        QStringList sides;
        while (sides.size() < dimensions)
            sides.append(QString::number(1 << random() % (8 / dimensions + 1)));
        experiment.steps.resize(std::max(experiment.steps.size(), index + 1));
        experiment.steps[index].local = sides.join(", ");
    }
    if (!m_groupParameters.isEmpty()) {
        QString &side =
            experiment.parameters[m_groupParameters[static_cast<qsizetype>(random() % m_groupParameters.size())]];
        const qint64 present = side.toLongLong();
        side = QString::number(present % 2 == 0 && random() % 2 == 0 ? present / 2 : present * 2);
    }
    return experiment;
}

Experiment Variations::widerInputs(Experiment experiment) const
{
    experiment.buffers.insert(m_widerBuffers);
    return experiment;
}

} // namespace clwb::debug
