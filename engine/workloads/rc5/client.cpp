// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/workloads/rc5/client.h"

#include "engine/base/inputerror.h"
#include "engine/model/statistics/units.h"
#include "engine/session/workerfailures.h"
#include "engine/workloads/rc5/remembered.h"

#include <QLocale>

namespace clwb::rc5 {
namespace {

struct CoresNotRemembered {
    QString reason;
    CLWB_FINDING("rc5-not-remembered", Warning, reason)
    CLWB_WORDING(Findings::tr("The choice of core cannot be remembered. {reason}"),
                 Findings::tr("Until that is fixed, each search begins by timing the cores."))
};

const WorkloadCheck selfCheck(workloadName, [] { return Payload(Settings{Task::Check}); });

/// A kernel can overwrite anything in the worker, the code that confirms its hits included.
bool isCredible(const Results &results, const Search &search)
{
    return results.searched <= search.range.count && (!results.key || search.isSolvedBy(*results.key));
}

/// The work goes on without that file, whatever is the matter with it.
void updateMemory(const Job &job, RunRecord &record)
{
    const Results results = record.results.as<Results>();
    try {
        if (record.verdict == Verdict::Wrong)
            forgetCores(job);
        else if (!results.core.isEmpty())
            rememberCores(job, results.cores);
    } catch (const InputError &error) {
        record.outcome.findings.append(CoresNotRemembered{error.message()});
    }
}

} // namespace

RunRecord runSearch(Session &session, Job job, const Search &search, const QString &core, const Control &control)
{
    search.range.validate();
    Settings settings{Task::Search, core, search};
    attempt([&] { settings.known = rememberedCores(job); }); // updateMemory() reports a failure.
    job.settings = settings;

    Payload checkpoint;
    const auto follow = [&](const Progress &progress) {
        if (!isCredible(progress.news.as<Results>(), search))
            return;
        checkpoint = progress.news;
        if (control.onProgress)
            control.onProgress(progress);
    };
    RunRecord record = session.run(job, {control.stop, follow});
    if (!isCredible(record.results.as<Results>(), search)) {
        record.outcome = {Status::Crashed, {WorkerGarbled{}}};
        session.noteFailure(record.outcome, job.device);
        record.verdict = Verdict::Unchecked;
        record.results = {};
    }
    if (record.results.isEmpty())
        record.results = checkpoint;
    // A core that was caught out may have missed the key anywhere, so none of its work counts.
    if (record.verdict == Verdict::Wrong)
        record.results = Results{record.results.as<Results>().cores};
    updateMemory(job, record);
    return record;
}

RunRecord runBenchmark(Session &session, Job job, double seconds, const QString &core, const Control &control)
{
    job.settings = Settings{.task = Task::Benchmark, .core = core, .seconds = seconds};
    RunRecord record = session.run(job, control);
    updateMemory(job, record);
    return record;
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

QString printableText(Block block)
{
    QString text;
    for (const char byte : bytesOf(block))
        text += QLatin1Char(byte >= ' ' && byte <= '~' ? byte : '.');
    return text;
}

} // namespace clwb::rc5
