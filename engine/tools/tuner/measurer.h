// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/problem.h"
#include "engine/tools/tuner/results.h"

#include <QSet>

#include <mutex>

namespace clwb {

/// Holds candidates' results against the problem's. All measurers share one.
class Judge
{
public:
    explicit Judge(const Problem &problem) : m_problem(problem) {}

    const Problem &problem() const { return m_problem; }
    /// For the request that has just run in the session. Throws a Failure unless its results are right.
    void check(Session &session, qsizetype size, const RunRequest &request, const RunRecord &record,
               const Control &control);

    /// Whether the host's clock rules out that these launches took only `eventNs`. Each call also teaches it how much
    /// time the driver adds to a launch.
    bool contradicts(qint64 hostNs, double eventNs, qsizetype launches);

private:
    const Problem &m_problem;
    std::mutex m_mutex;
    double m_overheadNs = 100'000; ///< the least that a launch has taken beyond its event's time
    QSet<QString> m_passed;        ///< hashes of contents that were right
};

/// Builds, checks and times candidates in one session. What goes wrong is in the trial's outcome.
class Measurer
{
public:
    Measurer(Session &session, Judge &judge, std::stop_token stop)
        : m_session(session), m_judge(judge), m_control{std::move(stop)}
    {}

    Outcome warmUp();
    /// With `rehearse` it also runs once, since a CPU driver compiles at the first launch.
    Trial build(const Entries &values, bool rehearse);
    /// `bestNs` is the best candidate's `pipelineNs`, if a slow one is to get few repeats. A trial that has failed
    /// stays as it is.
    Trial measure(Trial trial, const QList<qint64> &bestNs, int repeats = 0);
    /// The checks that only a finalist gets: whether Check finds a fault, and whether it needs its inputs to be
    /// constant.
    Outcome checkFinalist(const Entries &values);

private:
    struct Launches {
        RunRequest request;
        QList<bool> timed; ///< whether each launch belongs to the objective
        QList<LaunchShape> shapes;
    };

    Job jobFor(const Entries &values, qsizetype size) const;
    Launches plan(const Entries &values, qsizetype size);
    RunRecord run(RunRequest request, qsizetype size, qint64 bestNs);
    /// A time that looks too short is measured again, and counts only if the host's clock agrees.
    RunRecord runBelievably(RunRequest request, qsizetype size, qint64 bestNs);
    Outcome checkForFaults(const Entries &values);
    Outcome checkWithVariedInputs(const Entries &values, qsizetype size);
    void time(Trial &trial, const QList<qint64> &bestNs, int repeats);
    Outcome guarded(const std::function<void()> &action);

    Session &m_session;
    Judge &m_judge;
    Control m_control;

    bool m_hasRunOthers = false; ///< the worker has, since it started
};

/// Whether it ends the whole search, and says nothing of the candidate.
bool endsSearch(const Outcome &outcome);

} // namespace clwb
