// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/failuresearch.h"

#include "engine/base/tr.h"
#include "engine/experiment/axis.h"
#include "engine/experiment/defaults.h"
#include "engine/model/fill.h"
#include "engine/tools/check/check.h"
#include "engine/tools/debugger/variations.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <numeric>
#include <random>
#include <set>

namespace clwb::debug {

namespace {

/// In rising order: the ends, small primes, and both sides of the multiples of each unit.
QList<qint64> edgesOf(const FailureSearch::Range &range, const std::set<qint64> &units)
{
    std::set<qint64> edges = {range.low, range.low + 1, 2, 3, 7, 13, 31, 97, 251, 1009, range.high - 1, range.high};
    for (const qint64 unit : units) {
        for (const qint64 times : {qint64{1}, qint64{2}, qint64{3}, qint64{4}, range.high / unit})
            edges.insert({times * unit - 1, times * unit, times * unit + 1});
    }
    for (qint64 power = 16; power <= range.high / 2; power *= 2)
        edges.insert({power - 1, power, power + 1});
    return {edges.lower_bound(range.low), edges.upper_bound(range.high)};
}

/// The main size, and all others that both a buffer's size and an argument depend on, but no group's.
QStringList sizeParametersOf(const Experiment &experiment)
{
    QString arguments;
    QString groups;
    for (const Step &step : experiment.steps) {
        arguments += u' ' + step.arguments.values().join(u' ');
        groups += u' ' + step.local;
    }
    QStringList sizes;
    for (const QString &name : experiment.parameters.keys()) {
        const QRegularExpression word("\\b" + QRegularExpression::escape(name) + "\\b");
        const bool isSize = experiment.parameters[name].toLongLong() > 1 && arguments.contains(word) &&
                            !groups.contains(word) && experiment.buffers.values().join(u' ').contains(word) &&
                            !experiment.tuning.parameters.contains(name);
        if (isSize || name == sizeParameterOf(experiment))
            sizes.append(name);
    }
    return sizes;
}

class Searcher
{
public:
    Searcher(Session &session, const Job &job, const FailureSearch &search, const Control &control)
        : m_session(session), m_job(job), m_ranges(search.ranges), m_control(control), m_seconds(search.seconds),
          m_deadline(std::llround(1000 * search.seconds))
    {
        m_job.experiment.repeats = 1;
        for (const QString &size :
             m_ranges.isEmpty() && !hasStoredResults() ? sizeParametersOf(job.experiment) : QStringList())
            m_ranges[size] = {1, evaluateInteger(size, job.experiment.scope())};
    }

    FoundFailure search()
    {
        RunRecord record;
        const RunPlan plan = m_session.plan(m_job, record, m_control).plan;
        const Variations variations(m_job.experiment, record.build, plan, m_control.stop);
        const std::set<qint64> units = unitsOf(plan);
        for (auto range = m_ranges.cbegin(); range != m_ranges.cend(); ++range)
            m_found.varied.append(QString("%1=%2..%3").arg(range.key()).arg(range->low).arg(range->high));
        qsizetype longest = 1;
        for (const QString &name : m_ranges.keys())
            longest = std::max(longest, (m_edges[name] = edgesOf(m_ranges[name], units)).size());

        // Two cases in three walk up the edges, with all parameters rising together, until those are used up.
        qsizetype edge = 0;
        for (int round = 1; !m_found.experiment && (m_found.cases == 0 ? edge < longest : !m_deadline.hasExpired());
             ++round) {
            if (edge == longest || (round % 3 == 0 && m_found.cases > 0)) {
                fails(randomCase(variations));
                continue;
            }
            Experiment experiment = m_job.experiment;
            for (const QString &name : m_ranges.keys())
                experiment.parameters[name] = QString::number(m_edges[name][edge * m_edges[name].size() / longest]);
            ++edge;
            fails(experiment);
        }
        if (m_found.cases == 0)
            throw Failure(m_refusal);
        if (m_found.experiment)
            shrink();
        return m_found;
    }

private:
    /// Those belong to one size and one input, as in a captured launch.
    bool hasStoredResults() const { return !m_job.experiment.reference.files.isEmpty(); }

    /// The sizes of the groups, and the parameters that could be the sides of tiles.
    std::set<qint64> unitsOf(const RunPlan &plan) const
    {
        QList<qint64> sides;
        for (const PlannedLaunch &launch : plan.pipeline.launches)
            sides += launch.local;
        for (const QString &name : m_job.experiment.parameters.keys())
            sides.append(m_ranges.contains(name) ? 0 : m_job.experiment.parameters[name].toLongLong());
        constexpr qint64 largestUnit = 4096;
        sides.removeIf([](qint64 side) { return side < 2 || side > largestUnit; });
        return {sides.begin(), sides.end()};
    }

    /// Each kind of awkward values comes in its turn, and then ordinary ones. Every third case has another launch.
    Experiment randomCase(const Variations &variations)
    {
        constexpr int kinds = static_cast<int>(Awkward::Kinds);
        const int number = m_randomCases++;
        Experiment experiment = number % 3 == 1 ? variations.otherLaunch(m_job.experiment, m_random) : m_job.experiment;
        for (const QString &name : m_ranges.keys()) {
            // Small sizes are quick, so the middle ones of the edges come most often.
            const QList<qint64> &edges = m_edges[name];
            const qint64 edge = edges[std::binomial_distribution<qsizetype>(edges.size() - 1)(m_random)];
            experiment.parameters[name] = QString::number(
                number % 4 < 3 ? edge
                               : std::uniform_int_distribution(m_ranges[name].low, m_ranges[name].high)(m_random));
        }
        if (hasStoredResults())
            return experiment;
        const int kind = number % (kinds + 1);
        const int turn = number / (kinds + 1);
        experiment.seed = kind == kinds ? turn % (firstAwkwardSeed - 1) + 1 : firstAwkwardSeed + 10 * turn + kind;
        return kind == kinds || experiment.reference.isEmpty() ? experiment : variations.widerInputs(experiment);
    }

    bool fails(const Experiment &experiment)
    {
        Job job = m_job;
        job.experiment = experiment;
        if (m_control.onProgress)
            m_control.onProgress({m_seconds - static_cast<double>(m_deadline.remainingTime()) / 1000, m_seconds});

        // Check goes first, since it keeps a bad access from doing harm.
        RunRecord record = checkExperiment(m_session, job, {m_control.stop});
        const Outcome checked = record.outcome;
        if (checked.ok() || checked.status == Status::CheckIncomplete)
            record = m_session.run(job, {m_control.stop});
        const Status status = record.outcome.status;
        if (status == Status::Cancelled || status == Status::NoDevice)
            throw Failure(record.outcome);
        if (status == Status::InvalidLaunch || status == Status::BadInput || status == Status::BuildFailed) {
            m_refusal = record.outcome;
            return false;
        }
        ++m_found.cases;
        m_found.compares = m_found.compares || record.verdict != Verdict::Unchecked;
        if (record.outcome.ok()) {
            if (!checked.ok() && !m_found.experiment)
                m_found.record.outcome = checked;
            return false;
        }
        m_found.experiment = job.experiment;
        m_found.record = record;
        return true;
    }

    /// What has no part in the failure is put back. Then each parameter goes down to the lowest edge that fails, and to
    /// the lowest value above the edge before it.
    void shrink()
    {
        const QDeadlineTimer deadline(std::llround(1000 * m_seconds));
        const auto failsAfter = [&](const std::function<void(Experiment &)> &change) {
            Experiment experiment = *m_found.experiment;
            change(experiment);
            return experiment != *m_found.experiment && !deadline.hasExpired() && fails(experiment);
        };
        const Experiment &given = m_job.experiment;
        failsAfter([&](Experiment &experiment) {
            std::tie(experiment.seed, experiment.buffers) = std::tie(given.seed, given.buffers);
        });
        failsAfter([&](Experiment &experiment) {
            const Experiment failing = std::exchange(experiment, given);
            std::tie(experiment.seed, experiment.buffers) = std::tie(failing.seed, failing.buffers);
            for (const QString &name : m_ranges.keys())
                experiment.parameters[name] = failing.parameters[name];
        });
        for (const QString &name : m_ranges.keys()) {
            const auto failing = [&] { return m_found.experiment->parameters[name].toLongLong(); };
            const auto failsWith = [&](qint64 value) {
                return failsAfter(
                    [&](Experiment &experiment) { experiment.parameters[name] = QString::number(value); });
            };
            qint64 passing = m_ranges[name].low - 1;
            for (const qint64 edge : std::as_const(m_edges[name])) {
                if (edge >= failing() || failsWith(edge))
                    break;
                passing = edge;
            }
            while (failing() - passing > 1) {
                if (const qint64 middle = std::midpoint(passing, failing()); !failsWith(middle))
                    passing = middle;
            }
        }
    }

    Session &m_session;
    Job m_job;
    QMap<QString, FailureSearch::Range> m_ranges;
    const Control &m_control;
    double m_seconds;
    QDeadlineTimer m_deadline;
    FoundFailure m_found;
    QMap<QString, QList<qint64>> m_edges;
    std::mt19937_64 m_random{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): a search must be repeatable
    int m_randomCases = 0;
    Outcome m_refusal;
};

} // namespace

FoundFailure searchForFailure(Session &session, const Job &job, const FailureSearch &search, const Control &control)
{
    if (!job.experiment.workload.isEmpty())
        throw InputError(Tr::tr("A workload chooses its own sizes, so they cannot be varied."));
    FoundFailure found = Searcher(session, job, search, control).search();
    SearchResult result{found.cases};
    if (found.experiment) {
        found.experiment->repeats = job.experiment.repeats;
        QStringList values;
        for (const QString &name : found.experiment->parameters.keys())
            values.append(name + u'=' + found.experiment->parameters[name]);
        for (qsizetype index = 0; index < found.experiment->steps.size(); ++index) {
            if (const QString local = found.experiment->steps[index].local;
                local != job.experiment.steps.value(index).local)
                values.append("local=" + QString(local).remove(u' '));
        }
        for (const QString &name : found.experiment->buffers.keys()) {
            if (!job.experiment.buffers.contains(name))
                values.append(name + u'=' + found.experiment->buffers[name].remove(u' '));
        }
        result.values = (values << QString("seed=%1").arg(found.experiment->seed)).join(u' ');
    }
    result.values = found.experiment ? result.values : found.varied.join(u' ');
    Finding finding = (found.experiment ? result.asFound() : found.compares ? result.asNone() : result.asUncompared());
    if (!found.experiment)
        finding.addSentence(found.varied.isEmpty() ? result.asOneSize() : result.asSizes());
    found.record.outcome.findings.append(finding);
    return found;
}

Job comparedWith(Job job, const RunRecord &pinned)
{
    // Its text gets a name of its own, in the same folder.
    const Experiment earlier = parseExperiment(pinned.settings, pinned.experiment);
    const QString path = earlier.sourcePath() + ".baseline.cl";
    job.unsaved[path] = pinned.build.sources.value(earlier.sourcePath());
    job.experiment.reference = {
        .source = path, .steps = earlier.steps, .tolerance = job.experiment.reference.tolerance};
    return job;
}

Experiment comparedWith(Experiment experiment, const BuildResult &build, const QString &source)
{
    experiment.reference = {
        .source = source, .steps = withDefaults(experiment, build).steps, .tolerance = experiment.reference.tolerance};
    return experiment;
}

} // namespace clwb::debug
