// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/measurer.h"

#include "engine/base/inputerror.h"
#include "engine/experiment/defaults.h"
#include "engine/model/comparison.h"
#include "engine/model/quickrun.h"
#include "engine/model/statistics/timing.h"
#include "engine/model/workerfindings.h"
#include "engine/session/remote.h"
#include "engine/tools/check/check.h"
#include "engine/tools/check/faults.h"
#include "engine/tools/tuner/results.h"
#include "engine/tools/tuner/values.h"

#include <QDateTime>
#include <QElapsedTimer>

#include <cmath>
#include <numeric>

namespace clwb {
namespace {

struct TuneSmallerResult {
    QString buffer;
    qint64 count = 0, expected = 0;
    CLWB_FINDING("tune-smaller-result", Error, buffer, count, expected)
    CLWB_WORDING(
        Findings::tr("{buffer} has {count} elements with these values, and the expected result has {expected}."),
        Findings::tr("A tuned parameter must not change the problem. If this buffer is only scratch memory, list the "
                     "real results in the reference's “compare”."))
};

/// A tuned vector width changes a pointer's type, and with it the numbers that a fill gives. The bytes must stay.
void giveSameInputs(RunRequest &request, const RunRequest &model)
{
    for (PlannedBuffer &buffer : request.plan.buffers) {
        const auto wanted = std::ranges::find(model.plan.buffers, buffer.name, &PlannedBuffer::name);
        if (wanted == model.plan.buffers.end() || buffer.shape.image)
            continue;
        const DataType &type = wanted->shape.type;
        const bool regrouped = type.components != buffer.shape.type.components && type.uniformScalar() &&
                               type.uniformScalar() == buffer.shape.type.uniformScalar();
        const bool sameFile = buffer.fill == Fill::Data && type.components == buffer.shape.type.components;
        if (!regrouped && !sameFile)
            continue;
        const PlannedBuffer own = std::exchange(buffer, *wanted);
        buffer.written = own.written;
        request.data.remove(own.dataKey);
        if (buffer.fill != Fill::Data)
            buffer.shape.count = std::max(buffer.shape.count, (own.shape.bytes() + type.size - 1) / type.size);
    }
    for (const PlannedBuffer &buffer : std::as_const(request.plan.buffers)) {
        if (model.data.contains(buffer.dataKey))
            request.data[buffer.dataKey] = model.data[buffer.dataKey];
    }
}

/// For a tuned type, such as half against float.
BufferData convertedTo(const DataType &type, const BufferData &data)
{
    if (type.components == data.shape.type.components)
        return data;
    const qint64 numbers = data.numberCount() - data.numberCount() % type.components.size();
    BufferData converted = BufferData::forNumbers(type, numbers);
    for (qint64 index = 0; index < numbers; ++index)
        converted.setNumber(index, data.number(index));
    return converted;
}

/// The time of the chosen launches in each repeat; in the warm-up, if that was all.
Samples timesOf(const RunRecord &record, const QList<bool> &timed)
{
    if (record.queues.size() > 1)
        return timingOf(record).kernel;
    std::map<int, std::pair<qsizetype, qint64>> repeats;
    for (const Command &command : record.commands.unpack()) {
        if (command.kind == CommandKind::Kernel) {
            auto &[launch, ns] = repeats[command.repeat];
            ns += timed.value(launch++, true) ? command.duration() : 0;
        }
    }
    Samples samples;
    for (const auto &[repeat, sum] : repeats) {
        if (repeat != Command::warmUp || repeats.size() == 1)
            samples.values.append(sum.second);
    }
    return samples;
}

} // namespace

void Judge::check(Session &session, qsizetype size, const RunRequest &request, const RunRecord &record,
                  const Control &control)
{
    const QMap<QString, BufferData> &all = m_problem.sizes[size].expected;
    for (auto expected = all.begin(); expected != all.end(); ++expected) {
        const QString &name = expected.key();
        const QString digest = record.digests.value(name);
        const QString key = QString::number(size) + u' ' + name + u' ' + digest;
        if (const std::lock_guard lock(m_mutex);
            !digest.isEmpty() && (m_passed.contains(key) || digest == m_problem.sizes[size].digests.value(name)))
            continue;
        const BufferShape &shape = request.plan.buffers[request.plan.pipeline.names[name]].shape;
        const DataType &type = expected->shape.type;
        const BufferData actual = convertedTo(type, session.readBuffer({name, shape}, control));
        // Buffers may be padded to whole groups, but one of half the size holds another problem's results.
        if (2 * actual.bytes.size() <= expected->bytes.size())
            throw Failure(Status::WrongResult, TuneSmallerResult{name, actual.shape.count, expected->shape.count});
        if (const auto mismatch = compareContents(name, type, actual.bytes, expected->bytes, m_problem.tolerance))
            throw Failure(Status::WrongResult, *mismatch);
        const std::lock_guard lock(m_mutex);
        m_passed.insert(key);
    }
}

bool Judge::contradicts(qint64 hostNs, double eventNs, qsizetype launches)
{
    constexpr double jitterNs = 50'000;
    const std::lock_guard lock(m_mutex);
    const auto count = static_cast<double>(std::max<qsizetype>(launches, 1));
    if (const double overhead = (static_cast<double>(hostNs) - eventNs) / count; overhead > 0)
        m_overheadNs = std::min(m_overheadNs, overhead);
    return static_cast<double>(hostNs) > 3 * eventNs + count * (4 * m_overheadNs + jitterNs);
}

Outcome Measurer::warmUp()
{
    return m_session.warmUp(m_judge.problem().sizes[0].job.device, m_control);
}

Job Measurer::jobFor(const Entries &values, qsizetype size) const
{
    Job job = m_judge.problem().sizes[size].job;
    job.experiment = withValues(job.experiment, values);
    return job;
}

Measurer::Launches Measurer::plan(const Entries &values, qsizetype size)
{
    const Problem::Size &sized = m_judge.problem().sizes[size];
    const Job job = jobFor(values, size);
    RunRecord record;
    Launches launches{m_session.plan(job, record, m_control)};
    launches.shapes = record.launches.mid(0, 6);
    giveSameInputs(launches.request, sized.model);
    for (const QString &name : sized.expected.keys()) {
        if (!launches.request.plan.pipeline.names.contains(name))
            throw InputError(Tr::tr("No step uses a buffer named “%1”.").arg(name));
    }

    if (!job.experiment.tuning.objective.isEmpty()) {
        const Experiment whole = withDefaults(job.experiment, record.build);
        for (qsizetype step = 0; step < whole.steps.size(); ++step) {
            const QString &repeat = whole.steps[step].repeat;
            launches.timed +=
                QList<bool>(repeat.isEmpty() ? 1 : evaluateInteger(repeat, whole.scope()), isObjective(whole, step));
        }
    }
    return launches;
}

RunRecord Measurer::run(RunRequest request, qsizetype size, qint64 bestNs)
{
    const Problem::Size &sized = m_judge.problem().sizes[size];
    request.quick = {bestNs, sized.expected.keys()};
    request.plan.repeatability = {sized.expected.keys(), m_judge.problem().tolerance};
    RunRecord record = m_session.execute(request, sized.job.experiment.timeout, m_control);
    m_judge.check(m_session, size, request, record, m_control);
    return record;
}

RunRecord Measurer::runBelievably(RunRequest request, qsizetype size, qint64 bestNs)
{
    const auto isContradicted = [&](const RunRecord &record) {
        return m_judge.contradicts(record.leastHostNs, timesOf(record, {}).median(),
                                   request.plan.pipeline.launches.size());
    };
    RunRecord record = run(request, size, bestNs);
    if (!isContradicted(record))
        return record;
    // A busy machine delays some repeats, but hardly all of so many.
    constexpr qint64 patienceNs = 300'000'000;
    request.repeats = static_cast<int>(std::clamp<qint64>(patienceNs / record.leastHostNs, 3, 60));
    record = run(request, size, 0);
    if (isContradicted(record))
        throw Failure(Status::RunFailed, TuneTimeUntrue{timesOf(record, {}).median(), record.leastHostNs}.asHost());
    return record;
}

Outcome Measurer::guarded(const std::function<void()> &action)
{
    const Device &device = m_judge.problem().sizes[0].job.device;
    for (;;) {
        Outcome outcome = attempt(action);
        const Status status = outcome.status;
        const bool damaged = m_session.noteFailure(outcome, device);
        // On a CPU an earlier candidate may have done the damage, so this one gets another try in the new worker.
        if (std::exchange(m_hasRunOthers, !damaged) && damaged && device.type == "cpu" && !endsSearch(outcome))
            continue;
        // A size that cannot be evaluated, such as N / 3, is this candidate's own mistake.
        outcome.status = status == Status::BadInput ? Status::InvalidLaunch : status;
        outcome.findings = outcome.findings.mid(0, 3);
        return outcome;
    }
}

Trial Measurer::build(const Entries &values, bool rehearse)
{
    Trial trial{values};
    QElapsedTimer clock;
    clock.start();
    trial.outcome = guarded([&] {
        for (qsizetype size = 0; size < m_judge.problem().sizes.size(); ++size) {
            RunRequest request = plan(values, size).request;
            request.repeats = 0;
            if (rehearse)
                run(request, size, 0);
        }
    });
    trial.buildMs = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    return trial;
}

void Measurer::time(Trial &trial, const QList<qint64> &bestNs, int repeats)
{
    QList<Samples> bySize;
    trial.pipelineNs.clear();
    for (qsizetype size = 0; size < m_judge.problem().sizes.size(); ++size) {
        Launches launches = plan(trial.values, size);
        if (size == 0)
            trial.launches = launches.shapes;
        if (repeats > 0)
            launches.request.repeats = repeats;
        const RunRecord record = runBelievably(launches.request, size, bestNs.value(size));
        const Samples whole = timesOf(record, {});
        const Samples &samples = bySize.emplace_back(timesOf(record, launches.timed));
        if (samples.median() < leastTrueMs * 1e6)
            throw Failure(Status::RunFailed, TuneTimeUntrue{samples.median()});
        bySize.last().values.removeIf([](qint64 ns) { return ns <= 0; });
        trial.pipelineNs.append(std::llround(whole.median()));
    }
    QList<double> runs;
    const auto count = [](const Samples &samples) { return samples.values.size(); };
    for (qsizetype index = 0; index < count(std::ranges::min(bySize, {}, count)); ++index) {
        double logs = 0;
        for (const Samples &samples : std::as_const(bySize))
            logs += std::log(static_cast<double>(samples.values[index]));
        runs.append(std::round(std::exp(logs / static_cast<double>(bySize.size()))) / 1e6);
    }
    trial.setRuns(runs);
}

Trial Measurer::measure(Trial trial, const QList<qint64> &bestNs, int repeats)
{
    if (trial.ok()) {
        if (const Outcome outcome = guarded([&] { time(trial, bestNs, repeats); }); !outcome.ok())
            trial.fail(outcome);
    }
    trial.endedMs = QDateTime::currentMSecsSinceEpoch();
    return trial;
}

Outcome Measurer::checkForFaults(const Entries &values)
{
    const Problem &problem = m_judge.problem();
    for (qsizetype size = 0; size < problem.sizes.size(); ++size) {
        const Job job = jobFor(values, size);
        Outcome outcome = checkExperiment(m_session, job, m_control).outcome;
        if (endsSearch(outcome))
            return outcome;
        // Our own guess at a buffer's size is no reason to fail a candidate.
        outcome.findings.removeIf([&](const Finding &finding) {
            const QString array = finding.as<BadAccess>().array + finding.as<GuardZoneHit>().buffer;
            const bool isGuessed = job.experiment.buffers.contains(array) && !problem.givenBuffers.contains(array);
            return finding.severity != Severity::Error || (finding.hasIdOf<BadAccess>() && isGuessed);
        });
        if (outcome.status == Status::CheckFailed && !outcome.findings.isEmpty())
            return {Status::WrongResult, outcome.findings};
    }
    return {};
}

Outcome Measurer::checkWithVariedInputs(const Entries &values, qsizetype size)
{
    const Problem::Size &sized = m_judge.problem().sizes[size];
    std::optional<Finding> hidden;
    Outcome outcome = guarded([&] {
        RunRequest request = plan(values, size).request;
        const QStringList varied = varyConstantInputs(request);
        request.repeats = 0;
        m_session.execute(request, sized.job.experiment.timeout, m_control);
        for (auto expected = sized.expectedIfVaried.begin(); expected != sized.expectedIfVaried.end(); ++expected) {
            const BufferShape &shape = request.plan.buffers[request.plan.pipeline.names[expected.key()]].shape;
            const BufferData actual =
                convertedTo(expected->shape.type, m_session.readBuffer({expected.key(), shape}, m_control));
            if (compareContents({}, expected->shape.type, actual.bytes, expected->bytes, m_judge.problem().tolerance))
                hidden = withSeverity(Severity::Error, ComparisonWeak{varied}.asHidden());
        }
    });
    return endsSearch(outcome) ? outcome : hidden ? Outcome{Status::WrongResult, {*hidden}} : Outcome();
}

Outcome Measurer::checkFinalist(const Entries &values)
{
    Outcome outcome = checkForFaults(values);
    for (qsizetype size = 0; outcome.ok() && size < m_judge.problem().sizes.size(); ++size) {
        if (!m_judge.problem().sizes[size].expectedIfVaried.isEmpty())
            outcome = checkWithVariedInputs(values, size);
    }
    return outcome;
}

bool endsSearch(const Outcome &outcome)
{
    return outcome.status == Status::Cancelled || outcome.status == Status::NoDevice || isLinkFailure(outcome);
}

} // namespace clwb
