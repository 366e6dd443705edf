// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/debugger/failuresearch.h"

#include "engine/base/tr.h"
#include "engine/experiment/axis.h"
#include "engine/experiment/defaults.h"
#include "engine/tools/check/check.h"

#include <QDeadlineTimer>

#include <numeric>
#include <random>
#include <set>

namespace clwb::debug {

namespace {

using Values = QMap<QString, qint64>;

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

class Searcher
{
public:
    Searcher(Session &session, const Job &job, const FailureSearch &search, const Control &control)
        : m_session(session), m_job(job), m_ranges(search.ranges), m_control(control), m_seconds(search.seconds),
          m_deadline(std::llround(1000 * search.seconds))
    {
        m_job.experiment.repeats = 1;
        const QString size = sizeParameterOf(job.experiment);
        if (m_ranges.isEmpty() && !size.isEmpty())
            m_ranges[size] = {1, evaluateInteger(size, job.experiment.scope())};
    }

    FoundFailure search()
    {
        const std::set<qint64> units = findUnits();
        QMap<QString, QList<qint64>> edges;
        qsizetype longest = 1;
        for (const QString &name : m_ranges.keys())
            longest = std::max(longest, (edges[name] = edgesOf(m_ranges[name], units)).size());

        // First all parameters rise together. Then each goes its own way, with new inputs.
        std::mt19937_64 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): a search must be repeatable
        for (qsizetype round = 0;
             !m_found.experiment && (m_found.cases == 0 ? round < longest : !m_deadline.hasExpired()); ++round) {
            Values values;
            for (const QString &name : m_ranges.keys()) {
                const auto [low, high] = m_ranges[name];
                const QList<qint64> &own = edges[name];
                values[name] = round < longest  ? own[round * own.size() / longest]
                               : round % 2 == 0 ? own[static_cast<qsizetype>(random() % own.size())]
                                                : std::uniform_int_distribution(low, high)(random);
            }
            fails(values, round < longest ? m_job.experiment.seed : static_cast<int>(round - longest) + 1);
        }
        if (m_found.cases == 0)
            throw Failure(m_refusal);
        if (m_found.experiment)
            shrink(edges);
        return m_found;
    }

private:
    /// The sizes of the groups, and the parameters that could be the sides of tiles.
    std::set<qint64> findUnits()
    {
        RunRecord record;
        QList<qint64> sides;
        for (const PlannedLaunch &launch : m_session.plan(m_job, record, m_control).plan.pipeline.launches)
            sides += launch.local;
        for (const QString &name : m_job.experiment.parameters.keys())
            sides.append(m_ranges.contains(name) ? 0 : m_job.experiment.parameters[name].toLongLong());
        constexpr qint64 largestUnit = 4096;
        sides.removeIf([](qint64 side) { return side < 2 || side > largestUnit; });
        return {sides.begin(), sides.end()};
    }

    bool fails(const Values &values, int seed)
    {
        Job job = m_job;
        job.experiment.seed = seed;
        for (auto value = values.begin(); value != values.end(); ++value)
            job.experiment.parameters[value.key()] = QString::number(*value);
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
        m_failing = values;
        return true;
    }

    /// Each parameter goes down to the lowest edge that fails, and then to the lowest value above the edge before it.
    void shrink(const QMap<QString, QList<qint64>> &edges)
    {
        const QDeadlineTimer deadline(std::llround(1000 * m_seconds));
        const auto failsWith = [&](const QString &name, qint64 value) {
            Values values = m_failing;
            values[name] = value;
            return !deadline.hasExpired() && fails(values, m_found.experiment->seed);
        };
        for (const QString &name : m_ranges.keys()) {
            qint64 passing = m_ranges[name].low - 1;
            for (const qint64 edge : edges[name]) {
                if (edge >= m_failing[name] || failsWith(name, edge))
                    break;
                passing = edge;
            }
            while (m_failing[name] - passing > 1) {
                if (const qint64 middle = std::midpoint(passing, m_failing[name]); !failsWith(name, middle))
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
    Values m_failing;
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
        result.values = (values << QString("seed=%1").arg(found.experiment->seed)).join(u' ');
    }
    found.record.outcome.findings.append(found.experiment ? result.asFound()
                                         : found.compares ? result.asNone()
                                                          : result.asUncompared());
    return found;
}

Experiment comparedWith(Experiment experiment, const BuildResult &build, const QString &source)
{
    experiment.reference = {
        .source = source, .steps = withDefaults(experiment, build).steps, .tolerance = experiment.reference.tolerance};
    return experiment;
}

} // namespace clwb::debug
