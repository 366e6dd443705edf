// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"
#include "engine/model/inputerror.h"
#include "engine/workloads/rc5/client.h"

namespace clwb::cli {
namespace {

struct Rc5SearchOptions {
    QString plain;
    QString cipher;
    QString iv = "0000000000000000";
    QString start;
    QString count;
    QString core;

    rc5::Search parse() const
    {
        const rc5::Search search{withPlace("--plain", [&] { return rc5::parseBlock(plain); }),
                                 withPlace("--cipher", [&] { return rc5::parseBlock(cipher); }),
                                 withPlace("--iv", [&] { return rc5::parseBlock(iv); }),
                                 {withPlace("--start", [&] { return rc5::parseKey(start); }),
                                  withPlace("--count", [&] { return rc5::parseCount(count); })}};
        search.range.validate();
        return search;
    }
};

struct Rc5BenchOptions {
    QString seconds = QString::number(rc5::defaultBenchmarkSeconds);
    QString core;
};

QJsonObject rc5Keys()
{
    return {{"core", QJsonValue()},
            {"keys_per_second", QJsonValue()},
            {"cores", QJsonArray()},
            {"verdict", verdictName(Verdict::Unchecked)}};
}

/// Fills in rc5Keys().
rc5::Results reportRc5(Report &report, const RunRecord &record)
{
    rc5::Results results = rc5::resultsOf(record.details);
    const auto rateOrNull = [](double rate) { return rate > 0 ? QJsonValue(rate) : QJsonValue(); };
    QJsonArray cores;
    for (const rc5::CoreReport &core : results.cores) {
        cores.append(QJsonObject{
            {"name", core.name}, {"passed", core.passed}, {"keys_per_second", rateOrNull(core.keysPerSecond())}});
    }
    report.add(record.outcome);
    report.json["core"] = results.core.isEmpty() ? QJsonValue() : results.core;
    report.json["keys_per_second"] = rateOrNull(results.keysPerSecond);
    report.json["cores"] = cores;
    report.json["verdict"] = verdictName(record.verdict);
    return results;
}

void searchRc5(Invocation &invocation, const Rc5SearchOptions &options)
{
    const rc5::Search search = options.parse();
    Report &report = invocation.report;
    const auto setResume = [&](const rc5::KeyRange &rest) {
        report.json["resume"] =
            QJsonObject{{"start", rc5::formatKey(rest.start)}, {"count", rc5::formatCount(rest.count)}};
    };
    // Ctrl+C may come while the device is still being chosen.
    setResume(search.range);
    const Job job{Experiment::forWorkload(rc5::workloadName), invocation.device()};

    Control control = invocation.control;
    control.onProgress = [&](const Progress &progress) {
        const rc5::Results results = rc5::resultsOf(progress.details);
        const double percent = progress.total > 0 ? 100 * progress.done / progress.total : 0;
        Invocation::showProgress(Tr::tr("%1 %: %2")
                                     .arg(QLocale().toString(percent, 'f', 1),
                                          rc5::describePace(results, search.range.count - results.searched)));
    };
    const RunRecord record = rc5::runSearch(invocation.session, job, search, options.core, control);
    const rc5::Results results = reportRc5(report, record);
    report.json["keys_searched"] = results.searched.toDouble();
    report.json["chance_hits"] = results.chanceHits;
    report.json["resume"] = QJsonValue();
    if (results.keysPerSecond > 0) {
        report.say(Tr::tr("Keys searched: %1, at %2 by the host's clock, with the self-tested %3 core")
                       .arg(rc5::formatCount(results.searched), rc5::formatRate(results.keysPerSecond), results.core));
    }

    if (results.key) {
        report.json["key"] = rc5::formatKey(*results.key);
        report.say(Tr::tr("Key %1, confirmed by the host. The block decrypts to “%2”.")
                       .arg(rc5::formatKey(*results.key), rc5::printableText(search.decrypted(*results.key))));
    } else if (record.outcome.ok()) {
        report.say(Tr::tr("The key is not in this range."));
    } else if (record.outcome.status != Status::BadInput) {
        const rc5::KeyRange rest = search.range.after(results.searched);
        setResume(rest);
        report.say(
            Tr::tr("Resume with --start %1 --count %2").arg(rc5::formatKey(rest.start), rc5::formatCount(rest.count)));
    }
}

void benchRc5(Invocation &invocation, const Rc5BenchOptions &options)
{
    const double seconds = numberOption("--seconds", options.seconds, 0.001, 3600);
    const Job job{Experiment::forWorkload(rc5::workloadName), invocation.device()};
    Control control = invocation.control;
    control.onProgress = [](const Progress &progress) {
        Invocation::showProgress(Tr::tr("Testing and timing core %1 of %2").arg(progress.done + 1).arg(progress.total));
    };
    Report &report = invocation.report;
    const rc5::Results results =
        reportRc5(report, rc5::runBenchmark(invocation.session, job, seconds, options.core, control));
    for (const rc5::CoreReport &core : results.cores) {
        report.say(
            "  " + core.name.leftJustified(10) + u' ' +
            (core.passed ? Tr::tr("self-test passed, %1").arg(rc5::formatRates(core)) : Tr::tr("self-test failed")));
    }
    if (!results.core.isEmpty()) {
        report.say(Tr::tr("Fastest: %1, at %2. Rates are medians of launches, by the host's clock.")
                       .arg(results.core, rc5::formatRate(results.keysPerSecond)));
    }
}

} // namespace

Command rc5SearchCommand()
{
    auto options = std::make_shared<Rc5SearchOptions>();
    QJsonObject keys = rc5Keys();
    for (const char *key : {"key", "keys_searched", "chance_hits", "resume"})
        keys.insert(QLatin1StringView(key), QJsonValue());
    return {"rc5 search",
            Tr::tr("Search a range of RC5-72 keys"),
            {{"--plain", "HEX16", Tr::tr("The known block"), &options->plain, true},
             {"--cipher", "HEX16", Tr::tr("Its ciphertext"), &options->cipher, true},
             {"--iv", "HEX16", Tr::tr("The initialisation vector of CBC; by default zero"), &options->iv},
             {"--start", "HEX18", Tr::tr("The first key, also as C9:0C0353C0:D4E1FE85"), &options->start, true},
             {"--count", "N", Tr::tr("How many keys, such as 1000000 or 2**32"), &options->count, true},
             {"--core", "NAME", Tr::tr("scalar, 2-pipe, 4-pipe or vector; by default the fastest"), &options->core}},
            keys,
            [options](Invocation &invocation) { searchRc5(invocation, *options); }};
}

Command rc5BenchCommand()
{
    auto options = std::make_shared<Rc5BenchOptions>();
    return {"rc5 bench",
            Tr::tr("Self-test and time the RC5-72 cores"),
            {{"--seconds", "S", Tr::tr("How long to time all cores together; by default %1").arg(options->seconds),
              &options->seconds},
             {"--core", "NAME", Tr::tr("Only this core"), &options->core}},
            rc5Keys(),
            [options](Invocation &invocation) { benchRc5(invocation, *options); }};
}

} // namespace clwb::cli
