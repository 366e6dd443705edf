// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/tuner/results.h"

#include "engine/base/findingtext.h"
#include "engine/base/tr.h"
#include "engine/model/statistics/speedup.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"
#include "engine/tools/tuner/values.h"

#include <QLocale>

#include <cmath>

namespace clwb {
namespace {

struct TuneNoWinner {
    QString values;
    CLWB_FINDING("tune-no-winner", Error, values)
    CLWB_WORDING(Findings::tr("No candidate was correct. The most common failure occurred with {values}."))
};

Samples samplesOf(const QList<double> &runsMs)
{
    Samples samples;
    for (const double ms : runsMs)
        samples.values.append(std::llround(ms * 1e6));
    return samples;
}

QString describeEnding(Ending ending)
{
    return QStringList{Tr::tr("The search is not finished."), Tr::tr("Every candidate was tried."),
                       Tr::tr("The limit on tries was reached."), Tr::tr("The time limit was reached."),
                       Tr::tr("The search had stopped making progress.")}
        .value(static_cast<int>(ending));
}

QString describeCounts(const TuningResult &result)
{
    QStringList parts;
    const QMap<Status, qint64> counts = result.counts();
    for (auto count = counts.begin(); count != counts.end(); ++count)
        parts.append(Tr::tr("%1: %L2")
                         .arg(count.key() != Status::Ok ? describe(count.key())
                              : result.unchecked        ? Tr::tr("not checked")
                                                        : Tr::tr("correct"))
                         .arg(*count));
    return Tr::tr("Tried %L1 (%2).").arg(result.trials.size()).arg(parts.join(", "));
}

} // namespace

void Trial::setRuns(const QList<double> &runs)
{
    runsMs = runs;
    ms = samplesOf(runs).median() / 1e6;
}

void Trial::fail(const Outcome &cause)
{
    outcome = cause;
    setRuns({});
}

QString Trial::timeText() const
{
    if (!ok())
        return {};
    // Another tuner's time is often the mean.
    const Samples samples = samplesOf(runsMs);
    return std::abs(samples.median() - ms * 1e6) < 1 ? formatSamples(samples) : formatTime(ms * 1e6);
}

const QStringList &endingNames()
{
    static const QStringList names = {"unfinished", "exhausted", "tries", "time", "patience"};
    return names;
}

std::optional<Trial> TuningResult::best() const
{
    if (!finalists.isEmpty())
        return finalists[0];
    const auto found =
        std::ranges::min_element(trials, {}, [](const Trial &trial) { return trial.ok() ? trial.ms : qInf(); });
    return found != trials.end() && found->ok() ? std::optional(*found) : std::nullopt;
}

QMap<Status, qint64> TuningResult::counts() const
{
    QMap<Status, qint64> all;
    for (const Trial &trial : trials)
        ++all[trial.outcome.status];
    return all;
}

QList<Axis> TuningResult::axes() const
{
    QList<Entries> candidates;
    std::ranges::transform(trials, std::back_inserter(candidates), &Trial::values);
    return axesOf(candidates);
}

// A search tries good values together, so the mean time at each value would credit one parameter with another's doing.
// This fits the logarithm of the time as a sum of one effect for each parameter, each in turn to what the others leave.
QList<std::pair<QString, double>> TuningResult::importance() const
{
    QList<Axis> varied = axes();
    varied.removeIf([](const Axis &axis) { return axis.values.size() < 2; });
    std::vector<double> left;
    std::vector<std::vector<qsizetype>> places(varied.size());
    for (const Trial &trial : trials) {
        if (!trial.ok())
            continue;
        left.push_back(std::log(trial.ms));
        for (qsizetype axis = 0; axis < varied.size(); ++axis)
            places[axis].push_back(varied[axis].values.indexOf(trial.values.value(varied[axis].name)));
    }
    if (left.size() < 2)
        return {};
    const double mean = std::accumulate(left.begin(), left.end(), 0.0) / static_cast<double>(left.size());
    std::ranges::for_each(left, [mean](double &value) { value -= mean; });
    std::vector<std::vector<double>> effects(varied.size(), std::vector<double>(left.size()));
    for (int round = 0; round < 20; ++round) {
        for (qsizetype axis = 0; axis < varied.size(); ++axis) {
            // A try more than there were pulls the effects of rarely tried values toward none.
            std::vector<std::pair<double, double>> sums(varied[axis].values.size(), {0, 1});
            for (size_t index = 0; index < left.size(); ++index) {
                left[index] += effects[axis][index];
                sums[places[axis][index]].first += left[index];
                sums[places[axis][index]].second += 1;
            }
            for (size_t index = 0; index < left.size(); ++index) {
                effects[axis][index] = sums[places[axis][index]].first / sums[places[axis][index]].second;
                left[index] -= effects[axis][index];
            }
        }
    }
    QList<std::pair<QString, double>> shares;
    double total = 1e-300;
    for (qsizetype axis = 0; axis < varied.size(); ++axis) {
        shares.append({varied[axis].name,
                       std::inner_product(effects[axis].begin(), effects[axis].end(), effects[axis].begin(), 0.0)});
        total += shares.last().second;
    }
    std::ranges::for_each(shares, [total](auto &share) { share.second /= total; });
    std::ranges::stable_sort(shares, std::greater(), &std::pair<QString, double>::second);
    return shares;
}

QStringList Trial::describeLaunches() const
{
    return describeSetup({.launches = launches});
}

QStringList TuningResult::summary() const
{
    QStringList lines;
    if (const std::optional<Trial> winner = best()) {
        lines.append((ending == Ending::Unfinished ? Tr::tr("Best so far: %1") : Tr::tr("Best: %1"))
                         .arg(valuesText(winner->values)));
        lines.append((unchecked  ? Tr::tr("%1 by events, not checked: a wrong candidate would have passed too.")
                      : recorded ? Tr::tr("%1, correct, as recorded.")
                      : baseline.isEmpty() ? Tr::tr("%1 by events, correct according to the reference.")
                      : baselineIsOwn ? Tr::tr("%1 by events, with the same results as the experiment's own values.")
                                      : Tr::tr("%1 by events, with the same results as the first values."))
                         .arg(winner->timeText()));
        lines += winner->describeLaunches();
        const auto own = std::ranges::find(trials, start, &Trial::values);
        if (own != trials.end() && own->ok() && verdictOf(*own) != Tr::tr("tie") && own->ms > 1.01 * winner->ms)
            lines.append(Tr::tr("Speed-up over the starting values: %L1×.").arg(own->ms / winner->ms, 0, 'f', 2));
    }
    for (const Trial &other : finalists.mid(1, ties))
        lines.append(Tr::tr("A tie with %1 (%2).").arg(valuesText(other.values), other.timeText()));
    if (!trials.isEmpty())
        lines.append(describeCounts(*this) + u' ' + describeEnding(ending));
    if (reused > 0)
        lines.append(Tr::tr("Reused from an earlier search: %L1.").arg(reused));
    if (pruned > 0)
        lines.append(Tr::tr("Ruled out by the device's limits, without a build: %L1.").arg(pruned));
    return lines;
}

QString TuningResult::verdictOf(const Trial &trial) const
{
    if (!trial.ok())
        return describe(trial.outcome.status);
    const qsizetype place = std::ranges::find(finalists, trial.values, &Trial::values) - finalists.begin();
    if (unchecked)
        return place == 0 && !finalists.isEmpty() ? Tr::tr("fastest, not checked") : Tr::tr("not checked");
    if (place == finalists.size())
        return Tr::tr("correct");
    return place == 0 ? Tr::tr("winner") : place <= ties ? Tr::tr("tie") : Tr::tr("finalist");
}

double TuningResult::rankingTimeOf(const Trial &trial) const
{
    const auto finalist = std::ranges::find(finalists, trial.values, &Trial::values);
    if (finalist != finalists.end())
        return static_cast<double>(finalist - finalists.end());
    return trial.ok() ? trial.ms : std::numeric_limits<double>::max();
}

void TuningResult::conclude()
{
    if (!outcome.ok() || trials.isEmpty() || best())
        return;
    const QMap<Status, qint64> all = counts();
    const Status commonest = std::max_element(all.begin(), all.end()).key();
    const Trial &example =
        *std::ranges::find(trials, commonest, [](const Trial &trial) { return trial.outcome.status; });
    outcome.status = commonest;
    outcome.findings << TuneNoWinner{valuesText(example.values)} << example.outcome.findings;
}

void rankFinalists(TuningResult &result, QList<Trial> finalists)
{
    std::ranges::stable_sort(finalists, {}, &Trial::ms);
    const QList<double> winner = finalists.value(0).runsMs;
    const auto others = std::ranges::stable_partition(finalists, [&](const Trial &trial) {
        const Speedup lead = Speedup::of(trial.runsMs, winner);
        return trial.ms == finalists.at(0).ms || (lead.factor > 0 && (!lead.isMeasurable() || lead.factor < 1));
    });
    result.ties = std::max(static_cast<int>(others.begin() - finalists.begin()) - 1, 0);
    result.finalists = finalists;
}

} // namespace clwb
