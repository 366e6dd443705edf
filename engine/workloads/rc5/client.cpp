// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/client.h"

#include "engine/analysis/units.h"
#include "engine/model/tr.h"

#include <QLocale>

namespace clwb::rc5 {
namespace {

/// A kernel can overwrite anything in the worker, the code that confirms its hits included.
bool isCredible(const Results &results, const Search &search)
{
    return results.searched <= search.range.count && (!results.key || search.isSolvedBy(*results.key));
}

} // namespace

RunRecord runSearch(Session &session, Job job, const Search &search, const QString &core, const Control &control)
{
    search.range.validate();
    job.settings = toCbor(Settings{Task::Search, core, search}).toMap();

    QCborMap checkpoint;
    const auto follow = [&](const Progress &progress) {
        if (!isCredible(resultsOf(progress.details), search))
            return;
        checkpoint = progress.details;
        if (control.onProgress)
            control.onProgress(progress);
    };
    RunRecord record = session.run(job, {control.stop, follow});
    if (!isCredible(resultsOf(record.details), search)) {
        session.worker().stop();
        record.outcome = {Status::Crashed, {{"worker-garbled"}}};
        record.verdict = Verdict::Unchecked;
        record.details.clear();
    }
    if (record.details.isEmpty())
        record.details = checkpoint;
    // A core that was caught out may have missed the key anywhere, so none of its work counts.
    if (record.verdict == Verdict::Wrong)
        record.details = toCbor(Results{resultsOf(record.details).cores}).toMap();
    return record;
}

RunRecord runBenchmark(Session &session, Job job, double seconds, const QString &core, const Control &control)
{
    job.settings = toCbor(Settings{.task = Task::Benchmark, .core = core, .seconds = seconds}).toMap();
    return session.run(job, control);
}

Results resultsOf(const QCborMap &details)
{
    return fromCbor<Results>(details);
}

QString formatRate(double keysPerSecond)
{
    return formatPrefixed(keysPerSecond, Tr::tr("keys/s"));
}

QString formatRates(const CoreReport &core)
{
    const double median = core.keysPerSecond();
    if (core.rates.size() < 2 || median <= 0)
        return formatRate(median);
    const double percent = 100 * Samples{core.rates}.spread() / median;
    return Tr::tr("%1 ± %2 %").arg(formatRate(median), QLocale().toString(percent, 'f', 1));
}

QString describePace(const Results &results, KeyCount left)
{
    if (results.keysPerSecond <= 0)
        return Tr::tr("Testing and timing the cores…");
    return Tr::tr("%1 with the %2 core, %3 left")
        .arg(formatRate(results.keysPerSecond), results.core, formatWait(left.toDouble() / results.keysPerSecond));
}

QString printableText(Block block)
{
    QString text;
    for (const char byte : bytesOf(block))
        text += QLatin1Char(byte >= ' ' && byte <= '~' ? byte : '.');
    return text;
}

} // namespace clwb::rc5
