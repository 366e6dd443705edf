// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/problem.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/defaults.h"
#include "engine/experiment/spec.h"
#include "engine/model/comparison.h"
#include "engine/model/quickrun.h"
#include "engine/tools/tuner/values.h"

#include <QCryptographicHash>
#include <QSet>

namespace clwb {
namespace {

struct TuneNoBaseline {
    QString values;
    CLWB_FINDING("tune-no-baseline", Error, values)
    CLWB_WORDING(Findings::tr("The experiment has no reference, so candidates are checked against the results of "
                              "{values}. The experiment does not run with those values."),
                 Findings::tr("Make the experiment's own values work, begin the other lists with values that do, or "
                              "give it a reference."))
    CLWB_CASE(asReference, "reference",
              Findings::tr("The expected results could not be computed, so no candidate can be checked."),
              Findings::tr("Make the experiment run with {values} first."))
};

/// The written buffers, without those that only carry something to a later launch.
QStringList outputsOf(const RunRequest &request, const BuildResult &build)
{
    QSet<int> outputs;
    for (const PlannedLaunch &launch : request.plan.pipeline.launches) {
        const QList<KernelArgument> &arguments = build.kernel(launch.kernel)->arguments;
        QSet<int> written;
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            if (arguments[index].isMemory() && arguments[index].readOnly)
                outputs.remove(launch.arguments[index].buffer);
            else if (arguments[index].isMemory())
                written.insert(launch.arguments[index].buffer);
        }
        outputs += written;
    }
    QStringList names = request.plan.pipeline.names.keys();
    names.removeIf([&](const QString &name) { return !outputs.contains(request.plan.pipeline.names[name]); });
    if (names.isEmpty())
        throw InputError(Tr::tr("The kernel writes no buffer, so its candidates cannot be checked."));
    return names;
}

/// Guesses follow the global size. If that depends on a tuned parameter, each candidate would get another problem.
void fixGuesses(Experiment &experiment, const Experiment &baseline, const BuildResult &build, const RunPlan &plan)
{
    const Experiment guessed = withDefaults(baseline, build);
    for (qsizetype index = 0; index < experiment.steps.size(); ++index) {
        Step &step = experiment.steps[index];
        const KernelInfo *kernel = build.kernel(guessed.steps[index].kernel);
        if (step.global.isEmpty() || !kernel)
            continue;
        for (const KernelArgument &argument : kernel->arguments) {
            const QString &name = argument.name;
            const auto buffer = std::ranges::find(plan.buffers, name, &PlannedBuffer::name);
            if (step.arguments.contains(name))
                continue;
            if (argument.kind == ArgumentKind::Value) {
                // One that asks for a buffer's size fails here, and may stay a guess.
                attempt([&] {
                    step.arguments.insert(name,
                                          numberText(evaluate(guessed.steps[index].arguments[name], baseline.scope())));
                });
            } else if (buffer != plan.buffers.end() && !buffer->shape.image && !experiment.buffers.contains(name)) {
                experiment.buffers[name] =
                    QString::number(buffer->shape.count) + u':' + BufferSpec::parse(guessed.buffers[name]).fill;
            }
        }
    }
}

void checkObjective(const Experiment &experiment)
{
    QStringList kernels;
    for (qsizetype step = 0; step < experiment.steps.size(); ++step) {
        if (isObjective(experiment, step))
            return;
        kernels.append(QString("%1 (%2)").arg(step + 1).arg(experiment.steps[step].kernel));
    }
    throw InputError(Tr::tr("The objective “%1” is not the number or kernel name of a step. The steps are: %2.")
                         .arg(experiment.tuning.objective, kernels.join(", ")));
}

/// The experiment without whatever has no bearing on a candidate's time or verdict, such as the paths of its files.
QString essenceOf(Experiment experiment)
{
    Entries blanks;
    for (const QString &name : experiment.tuning.parameters.keys())
        blanks[name] = name == "@options" ? QString("none") : QString("0");
    experiment = withValues(experiment, blanks);
    experiment.title = experiment.description = QString();
    experiment.includes.clear();
    experiment.tuned.clear();
    experiment.tuning = {.objective = experiment.tuning.objective};
    experiment.changeFiles([](QString &path) { path = "-"; });
    return formatExperiment(experiment);
}

/// Adds the first values that go with `own`. If the constraints or the device rule those out, nobody has run them.
Entries completed(const Entries &own, const SearchSpace &space)
{
    Entries first = firstValuesOf(space);
    Entries values = first;
    values.insert(own);
    const bool isListed =
        std::ranges::all_of(space.axes(), [&](const Axis &axis) { return axis.values.contains(values[axis.name]); });
    if (!isListed || space.pointOf(values))
        return values;
    for (size_t index = 0; space.listed() && index < space.listed()->size(); ++index) {
        values = space.valuesOf((*space.listed())[index]);
        if (std::ranges::all_of(own.keys(), [&](const QString &name) { return values[name] == own[name]; }))
            return values;
    }
    return first;
}

class Preparation
{
public:
    Preparation(Session &session, Problem &problem, const Control &control)
        : m_session(session), m_problem(problem), m_control{control.stop}
    {}

    void addSize(Job job, const Entries &baseline)
    {
        Job first = job;
        first.callsPython = true;
        first.experiment = withValues(job.experiment, baseline);
        RunRecord record;
        const RunRequest request = m_session.plan(first, record, m_control);
        checkObjective(withDefaults(first.experiment, record.build));
        const QMap<QString, BufferData> expected = expectedOf(request, record.build, job.experiment);
        const QMap<QString, QString> digests = m_lastDigests;

        QMap<QString, QByteArray> contents;
        for (auto buffer = expected.begin(); buffer != expected.end(); ++buffer)
            contents[buffer.key()] = buffer->bytes;
        if (!m_problem.weakness)
            m_problem.weakness = findWeakness(request, contents, m_problem.tolerance);

        QMap<QString, BufferData> expectedIfVaried;
        if (RunRequest varied = request; !m_problem.weakness && !varyConstantInputs(varied).isEmpty())
            attempt([&] { expectedIfVaried = expectedOf(varied, record.build, job.experiment); });

        // A file that is saved during the search must not change it.
        job.unsaved.insert(record.build.sources);
        fixGuesses(job.experiment, first.experiment, record.build, request.plan);
        hash(job.experiment, request);
        job.experiment.reference = {};
        m_problem.sizes.append({job, request, expected, expectedIfVaried, digests});
        qint64 bytes = 0;
        for (const PlannedBuffer &buffer : request.plan.buffers)
            bytes += buffer.shape.bytes();
        m_problem.bytes = std::max(m_problem.bytes, bytes);
    }

    QString fingerprint() const { return QString::fromLatin1(m_hash.result().toHex()); }

private:
    QMap<QString, BufferData> expectedOf(RunRequest request, const BuildResult &build, const Experiment &experiment)
    {
        const auto shapeOf = [&](const QString &name) {
            if (!request.plan.pipeline.names.contains(name))
                throw InputError(Tr::tr("No step uses a buffer named “%1”.").arg(name));
            return request.plan.buffers[request.plan.pipeline.names[name]].shape;
        };
        QMap<QString, BufferData> expected;
        QStringList computed = experiment.reference.compare;
        if (const std::optional<PlannedReference> reference = std::exchange(request.plan.reference, {})) {
            for (auto file = reference->files.begin(); file != reference->files.end(); ++file)
                expected[file.key()] = {shapeOf(file.key()), request.data[file.value()]};
            computed = reference->compare;
            computed.removeIf([&](const QString &name) { return expected.contains(name); });
            request.program = reference->pipeline.launches.isEmpty() ? request.program : reference->program;
            request.plan.pipeline = reference->pipeline;
        } else if (computed.isEmpty()) {
            computed = outputsOf(request, build);
        }
        request.repeats = 0;
        request.memory = MemoryMode::Copy;
        request.queues = {};
        request.quick = QuickRun{.digested = computed};
        std::ranges::for_each(computed, shapeOf);
        const RunRecord record = m_session.execute(request, experiment.timeout, m_control);
        m_lastDigests = record.digests;
        m_problem.device = record.queues.value(0).device;
        for (const Command &command : record.commands.unpack())
            m_problem.slowestRunNs = std::max(m_problem.slowestRunNs, command.duration());
        for (const QString &name : std::as_const(computed))
            expected[name] = m_session.readBuffer({name, shapeOf(name)}, m_control);
        return expected;
    }

    void hash(const Experiment &experiment, const RunRequest &request)
    {
        const PlannedReference reference = request.plan.reference.value_or(PlannedReference());
        const QCborArray texts = {essenceOf(experiment),  toCbor(m_problem.baseline),
                                  request.program.text,   toCbor(request.program.headers),
                                  reference.program.text, toCbor(reference.program.headers)};
        m_hash.addData(texts.toCborValue().toCbor());
        m_hash.addData(request.program.binary + reference.program.binary);
        for (const PlannedBuffer &buffer : request.plan.buffers)
            m_hash.addData(request.data.value(buffer.dataKey));
        for (const QString &key : reference.files)
            m_hash.addData(request.data.value(key));
    }

    Session &m_session;
    Problem &m_problem;
    Control m_control;
    QMap<QString, QString> m_lastDigests;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

} // namespace

Problem::Problem(Session &session, const Job &job, const QList<Entries> &baselines, const Control &control)
    : tolerance(job.experiment.reference.tolerance), givenBuffers(job.experiment.buffers.keys()),
      baseline(job.experiment.reference.isEmpty() ? baselines[0] : Entries())
{
    Preparation preparation(session, *this, control);
    for (const Experiment &experiment : atEachSize(job.experiment)) {
        Job sized = job;
        sized.experiment = experiment;
        Outcome first;
        Outcome outcome;
        for (const Entries &values : baselines) {
            outcome = attempt([&] { preparation.addSize(sized, values); });
            first = first.ok() ? outcome : first;
            // Only these can be the candidate's fault and not the reference's.
            if (outcome.status != Status::BuildFailed && outcome.status != Status::InvalidLaunch &&
                outcome.status != Status::BadInput)
                break;
        }
        if (outcome.ok())
            continue;
        if (outcome.status == Status::Cancelled)
            throw Failure(outcome);
        if (first.status != Status::BadInput && first.status != Status::NoDevice) {
            const TuneNoBaseline failed{valuesText(baselines[0])};
            first.findings.append(baseline.isEmpty() ? failed.asReference() : failed);
        }
        throw Failure(first);
    }
    fingerprint = preparation.fingerprint();
}

Entries firstValuesOf(const SearchSpace &space)
{
    return space.valuesOf(
        space.first().value_or(space.pruned().empty() ? Point(space.axes().size()) : space.pruned()[0]));
}

QList<Entries> baselinesOf(const Experiment &experiment, const SearchSpace &space, const Entries &macros)
{
    const Entries first = firstValuesOf(space);
    if (experiment.reference.isEmpty())
        return {completed(ownValues(experiment, space.axes(), macros), space)};
    QList<Entries> all = {first};
    if (const Entries present = presentValues(experiment, space.axes()); space.pointOf(present))
        all.prepend(present);
    std::seed_seq seed{1};
    std::mt19937_64 random(seed);
    for (int draw = 0; draw < 6; ++draw) {
        if (const std::optional<Point> point = space.sample(random); point && !all.contains(space.valuesOf(*point)))
            all.append(space.valuesOf(*point));
    }
    return all;
}

} // namespace clwb
