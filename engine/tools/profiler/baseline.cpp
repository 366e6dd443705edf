// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/profiler/baseline.h"

#include "engine/base/findingtext.h"
#include "engine/model/comparison.h"
#include "engine/model/statistics/timing.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <dtl/dtl.hpp>
#include <sstream>

namespace clwb {
namespace {

struct BaselineFailed {
    QString text;
    CLWB_FINDING("baseline-failed", Warning, text)
    CLWB_WORDING(Findings::tr("The comparison with the baseline did not finish: {text}"))
};

struct BaselineUnchecked {
    CLWB_FINDING("baseline-unchecked", Warning)
    CLWB_WORDING(Findings::tr("It is not known whether the baseline does the same work: the two do not write the same "
                              "buffers, or all their results are zero."),
                 Findings::tr("Give their results the same names, and inputs for which the results vary."))
};

constexpr int leastRounds = 6;
constexpr int mostRounds = 20;
constexpr qint64 patienceMs = 1500;
/// The search for a shortest diff takes the square of the number of changed lines.
constexpr qsizetype maxDiffLines = 5000;

/// The written buffers of a run, in the order of the kernels' arguments.
struct Results {
    QList<std::pair<QString, BufferData>> buffers;
    bool isComplete = true;
    bool isCorrect = false;
};

/// Of the session's last run.
Results resultsOf(Session &session, const RunRecord &record, const Control &control)
{
    Results results{.isCorrect = record.verdict == Verdict::Correct};
    results.isComplete = attempt([&] {
                             for (const ResultBuffer &buffer : record.buffers) {
                                 if (buffer.written)
                                     results.buffers.append({buffer.name, session.readBuffer(buffer, {control.stop})});
                             }
                         }).ok();
    return results;
}

QList<Finding> differingWork(Results ours, Results theirs)
{
    const Tolerance reordering{.relative = 1e-3}; // A faster kernel often adds in another order.
    // Buffers are paired by name. If equally many are left, they were renamed.
    QList<std::tuple<QString, BufferData, BufferData>> pairs;
    ours.buffers.removeIf([&](const auto &own) {
        const auto other = std::ranges::find(theirs.buffers, own.first, &std::pair<QString, BufferData>::first);
        if (other == theirs.buffers.end())
            return false;
        pairs.append({own.first, own.second, other->second});
        theirs.buffers.erase(other);
        return true;
    });
    const bool bothCorrect = ours.isCorrect && theirs.isCorrect;
    while (!bothCorrect && !ours.buffers.isEmpty() && ours.buffers.size() == theirs.buffers.size()) {
        const auto [name, own] = ours.buffers.takeFirst();
        pairs.append({name, own, theirs.buffers.takeFirst().second});
    }

    bool showsAnything = false;
    for (const auto &[name, own, other] : std::as_const(pairs)) {
        if (own.bytes.size() != other.bytes.size() ||
            compareContents(name, own.shape.type, own.bytes, other.bytes, reordering))
            return {BaselineDiffers{name}};
        showsAnything = showsAnything || own.bytes.count('\0') < own.bytes.size();
    }
    if (ours.isComplete && theirs.isComplete && showsAnything && (bothCorrect || theirs.buffers.isEmpty()))
        return {};
    return {BaselineUnchecked{}};
}

} // namespace

Job jobOf(const RunRecord &record, const QList<Device> &devices, const Device &fallback)
{
    const QString name = record.queues.value(0).device.name;
    const auto own = std::ranges::find(devices, name, &Device::name);
    return {parseExperiment(record.settings, record.experiment),
            own == devices.end() || fallback.name == name ? fallback : *own, record.build.sources};
}

RunRecord runAgainst(Session &session, const Job &job, const Job &baseline, const Control &control)
{
    RunRecord record = session.run(job, control);
    const Timing first = timingOf(record);
    if (!record.outcome.ok() || first.kernel.isEmpty())
        return record;
    const Results results = resultsOf(session, record, control);
    std::array<Job, 2> sides = {baseline, job};
    for (Job &side : sides)
        side.experiment.repeats = first.total.median() > 20e6 ? 1 : 5;

    std::array<QList<double>, 2> kernelNs;
    std::array<QList<double>, 2> totalNs;
    QElapsedTimer clock;
    // Each goes first in half of the rounds. Their number is even, so the last run is the job's, whose buffers stay.
    for (int round = 0; round < leastRounds || round % 2 == 1 || (round < mostRounds && !clock.hasExpired(patienceMs));
         ++round) {
        if (control.onProgress)
            control.onProgress({static_cast<double>(round), mostRounds});
        for (const size_t side : {size_t{round % 2 == 0}, size_t{round % 2 == 1}}) {
            const RunRecord turn = session.run(sides[side], {control.stop});
            if (!turn.outcome.ok()) {
                const QString cause = turn.outcome.findings.isEmpty() ? describe(turn.outcome.status)
                                                                      : describe(turn.outcome.findings[0]).message;
                record.outcome.findings.append(BaselineFailed{cause});
                // The worker no longer holds the job's buffers.
                record.buffers = session.run(sides[1], {control.stop}).buffers;
                return record;
            }
            if (round == 0 && side == 0)
                record.outcome.findings += differingWork(results, resultsOf(session, turn, control));
            record.buffers = turn.buffers;
            const Timing timing = timingOf(turn);
            kernelNs[side].append(timing.kernel.median());
            totalNs[side].append(timing.total.median());
        }
        if (round == 0) // That one built the baseline.
            clock.start();
    }
    record.comparison = {Speedup::of(kernelNs[0], kernelNs[1]), Speedup::of(totalNs[0], totalNs[1]),
                         static_cast<int>(kernelNs[0].size())};
    if (!contains<BaselineUnchecked>(record.outcome.findings))
        record.comparison->sameResults = !contains<BaselineDiffers>(record.outcome.findings);
    return record;
}

QString diffOf(const QString &name, const QString &before, const QString &after)
{
    if (before == after)
        return {};
    const auto linesOf = [](const QString &text) {
        std::vector<std::string> lines;
        for (const QString &line : text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n').mid(0, maxDiffLines))
            lines.push_back(line.toStdString());
        return lines;
    };
    dtl::Diff<std::string> diff(linesOf(before), linesOf(after));
    diff.compose();
    diff.composeUnifiedHunks();
    std::ostringstream hunks;
    diff.printUnifiedFormat(hunks);
    const bool cut = std::max(before.count(u'\n'), after.count(u'\n')) >= maxDiffLines;
    return QString("--- %1\n+++ %1\n").arg(name) + QString::fromStdString(hunks.str()) +
           QLatin1StringView(cut ? "…\n" : "");
}

QString differenceOf(const RunRecord &before, const RunRecord &after)
{
    Entries old = before.build.sources;
    // A baseline may be another file altogether.
    if (old.size() == 1 && after.build.sources.size() == 1)
        old = {{after.build.sources.firstKey(), old.first()}};
    QStringList paths = old.keys() + after.build.sources.keys();
    paths.removeDuplicates();
    QString text;
    for (const QString &path : std::as_const(paths))
        text += diffOf(QFileInfo(path).fileName(), old.value(path), after.build.sources.value(path));
    const auto settingsOf = [](const RunRecord &record) {
        return record.settings + "\n# " + record.queues.value(0).device.name;
    };
    return text + diffOf("experiment", settingsOf(before), settingsOf(after));
}

} // namespace clwb
