// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/cluster/commands.h"
#include "engine/base/inputerror.h"
#include "engine/session/remotelisting.h"
#include "engine/tools/doctor/listing.h"
#include "engine/workloads/rc5/client.h"
#include "engine/workloads/rc5/sharedsearch.h"

#include <QtMath>

namespace clwb::cli {
namespace {

struct Rc5DeviceOptions {
    QString core;
    bool allDevices = false;
    QStringList otherDevices;

    QList<Command::Option> forDevices()
    {
        return {{"--all-devices", {}, Tr::tr("Use every device, also those of the remote hosts"), &allDevices},
                {"--also", "DEVICE", Tr::tr("Run on this device too"), &otherDevices}};
    }

    QList<Device> devices(Invocation &invocation) const
    {
        Session &session = invocation.session;
        const Control &control = invocation.control;
        if (!allDevices && otherDevices.isEmpty())
            return {invocation.device()};

        DeviceList list = listDevices(session, control);
        QList<Device> chosen;
        if (!allDevices || !invocation.wantedDevice.isEmpty())
            chosen.append(invocation.device());
        if (allDevices) {
            list = withRemoteDevices(list, listSavedHosts(session.spec(), control));
            std::ranges::copy_if(list.devices(), std::back_inserter(chosen), std::not_fn(&Device::isSimulator));
        }
        for (const QString &wanted : otherDevices)
            chosen.append(session.chooseDevice(list, wanted, control));
        if (chosen.isEmpty())
            throw Failure({list.outcome.ok() ? Status::NoDevice : list.outcome.status, list.outcome.findings});
        if (list.outcome.ok())
            invocation.report.add(list.outcome);
        QList<Device> distinct;
        for (const Device &device : std::as_const(chosen)) {
            if (std::ranges::count(distinct, device.id, &Device::id) == 0)
                distinct.append(device);
        }
        return distinct;
    }
};

struct Rc5SearchOptions : Rc5DeviceOptions {
    QString plain;
    QString cipher;
    QString iv = "0000000000000000";
    QString start;
    QString count;
    QString shard = "1/1";
    QString checkpoint;
    bool restart = false;

    rc5::KeyRange range() const
    {
        const std::pair<QString, QString> packet = rc5::splitPacket(start);
        if (packet.second.isEmpty() == count.isEmpty()) {
            throw InputError(Tr::tr("Give the number of keys once: with --count, or in a packet such as --start "
                                    "CA:5B2D7A1C:00000000:64*2^32."));
        }
        return {withPlace("--start", [&] { return rc5::parseKey(packet.first); }),
                withPlace(count.isEmpty() ? QString("--start") : QString("--count"),
                          [&] { return rc5::parseCount(count + packet.second); })};
    }

    rc5::SearchOrder parse() const
    {
        const rc5::Search search{withPlace("--plain", [&] { return rc5::parseBlock(plain); }),
                                 withPlace("--cipher", [&] { return rc5::parseBlock(cipher); }),
                                 withPlace("--iv", [&] { return rc5::parseBlock(iv); }), range()};
        search.range.validate();
        return {search, withPlace("--shard", [&] { return rc5::Shard::parse(shard); }), core, {}, checkpoint, restart};
    }
};

struct Rc5BenchOptions : Rc5DeviceOptions {
    QString seconds = QString::number(rc5::defaultBenchmarkSeconds);
};

QJsonObject rc5Keys()
{
    return {{"core", QJsonValue()},  {"group_size", QJsonValue()}, {"keys_per_second", QJsonValue()},
            {"cores", QJsonArray()}, {"devices", QJsonArray()},    {"verdict", verdictName(Verdict::Unchecked)}};
}

QJsonValue positiveOrNull(double number)
{
    return number > 0 ? QJsonValue(number) : QJsonValue();
}

QJsonObject toJson(const rc5::KeyRange &range)
{
    return {{"start", rc5::formatKey(range.start)}, {"count", rc5::formatCount(range.count)}};
}

QJsonObject toJson(const rc5::DevicePart &device)
{
    const rc5::Results &results = device.results;
    QJsonArray cores;
    for (const rc5::CoreReport &core : results.cores) {
        cores.append(QJsonObject{
            {"name", core.name}, {"passed", core.passed}, {"keys_per_second", positiveOrNull(core.keysPerSecond())}});
    }
    return {{"id", device.id},
            {"name", device.name},
            {"status", statusName(device.outcome.status)},
            {"core", results.core.isEmpty() ? QJsonValue() : results.core},
            {"group_size", positiveOrNull(static_cast<double>(device.groupSize()))},
            {"keys_searched", results.searched.toDouble()},
            {"keys_per_second", positiveOrNull(results.keysPerSecond)},
            {"cores", cores}};
}

/// Fills in rc5Keys(), at the top with the fastest device's.
rc5::TeamState reportRc5(Report &report, const RunRecord &record)
{
    rc5::TeamState state = record.results.as<rc5::TeamState>();
    const QJsonObject fastest = toJson(
        std::ranges::max(state.devices, {}, [](const rc5::DevicePart &part) { return part.results.keysPerSecond; }));
    for (const char *key : {"core", "group_size", "keys_per_second", "cores"})
        report.json[QLatin1StringView(key)] = fastest[QLatin1StringView(key)];
    QJsonArray devices;
    for (const rc5::DevicePart &device : std::as_const(state.devices))
        devices.append(toJson(device));
    report.add(record.outcome);
    report.json["devices"] = devices;
    report.json["verdict"] = verdictName(record.verdict);
    return state;
}

void searchRc5(Invocation &invocation, const Rc5SearchOptions &options)
{
    rc5::SearchOrder order = options.parse();
    Report &report = invocation.report;
    // Ctrl+C may come while the device is still being chosen.
    const rc5::KeyRange range = order.shard.partOf(order.search.range);
    report.json["resume"] = toJson(range);
    order.devices = options.devices(invocation);
    Control control = invocation.control;
    control.onProgress = [](const Progress &progress) {
        const double percent = progress.total > 0 ? 100 * progress.done / progress.total : 0;
        Invocation::showProgress(
            Tr::tr("%1 %: %2").arg(QLocale().toString(percent, 'f', 1), progress.news.as<rc5::TeamState>().pace()));
    };

    const RunRecord record =
        rc5::runSharedSearch(invocation.session, {Experiment::forWorkload(rc5::workloadName)}, order, control);
    const rc5::TeamState state = reportRc5(report, record);
    qint64 chanceHits = 0;
    for (const rc5::DevicePart &device : state.devices)
        chanceHits += device.results.chanceHits;
    report.json["keys_per_second"] = positiveOrNull(state.keysPerSecond);
    report.json["chance_hits"] = chanceHits;
    report.json["resume"] = QJsonValue();
    if (state.devices.size() > 1)
        report.lines += state.shares();
    if (state.keysPerSecond > 0) {
        const QString rate = rc5::formatRate(state.keysPerSecond);
        report.say(state.devices.size() > 1
                       ? Tr::tr("Together: %1 by the host's clock, with self-tested cores").arg(rate)
                       : Tr::tr("%1 by the host's clock, with the self-tested %2 core")
                             .arg(rate, state.devices[0].results.core));
    }
    reportKey(report, state.checkpoint);
    if (state.checkpoint.isFinished() || record.outcome.status == Status::BadInput)
        return;
    const rc5::KeyRange rest = range.after(state.checkpoint.left[0].start - range.start);
    report.json["resume"] = toJson(rest);
    report.say(
        Tr::tr("To continue, run the same command again, without --restart. Every key before %1 has been searched.")
            .arg(rc5::formatKey(rest.start)));
}

/// The chart of the window, in text. All devices share one scale.
void sayCores(Report &report, const rc5::DevicePart &device, double fullScale)
{
    constexpr int width = 24;
    for (const rc5::CoreReport &core : device.results.cores) {
        const int length = core.passed ? qCeil(width * core.keysPerSecond() / fullScale) : 0;
        report.say(
            "  " + core.name.leftJustified(12) + u' ' + QString(length, u'█').leftJustified(width, u' ', true) + u' ' +
            (core.passed ? Tr::tr("self-test passed, %1").arg(rc5::formatRates(core)) : Tr::tr("self-test failed")));
    }
    if (!device.results.core.isEmpty()) {
        report.say(Tr::tr("Fastest: %1, in groups of %2, at %3. Rates are medians of launches, by the host's clock.")
                       .arg(device.results.core, QString::number(device.groupSize()),
                            rc5::formatRate(device.results.keysPerSecond)));
    }
}

void benchRc5(Invocation &invocation, const Rc5BenchOptions &options)
{
    const double seconds = numberOption("--seconds", options.seconds, 0.001, 3600);
    const QList<Device> devices = options.devices(invocation);
    Control control = invocation.control;
    control.onProgress = [](const Progress &progress) {
        Invocation::showProgress(Tr::tr("Testing and timing core %1 of %2").arg(progress.done + 1).arg(progress.total));
    };

    Report &report = invocation.report;
    const Job job{Experiment::forWorkload(rc5::workloadName)};
    const rc5::TeamState state =
        reportRc5(report, rc5::runBenchmarks(invocation.session, job, devices, seconds, options.core, control));
    double fullScale = 1;
    for (const rc5::DevicePart &device : state.devices) {
        for (const rc5::CoreReport &core : device.results.cores)
            fullScale = std::max(fullScale, core.keysPerSecond());
    }
    for (const rc5::DevicePart &device : state.devices) {
        if (options.allDevices || devices.size() > 1)
            report.say(device.label());
        sayCores(report, device, fullScale);
    }
}

} // namespace

Command rc5SearchCommand()
{
    auto options = std::make_shared<Rc5SearchOptions>();
    QJsonObject keys = rc5Keys();
    for (const char *key : {"key", "keys_searched", "units", "chance_hits", "resume"})
        keys.insert(QLatin1StringView(key), QJsonValue());
    return {"rc5 search",
            Tr::tr("Search a range of RC5-72 keys"),
            QList<Command::Option>{
                {"--plain", "HEX16", Tr::tr("The known block"), &options->plain, true},
                {"--cipher", "HEX16", Tr::tr("Its ciphertext"), &options->cipher, true},
                {"--iv", "HEX16", Tr::tr("The initialisation vector of CBC; by default zero"), &options->iv},
                {"--start", "HEX18",
                 Tr::tr("The first key, also as C9:0C0353C0:D4E1FE85, or a packet: CA:5B2D7A1C:00000000:64*2^32"),
                 &options->start, true},
                {"--count", "N", Tr::tr("How many keys, such as 1000000, 2**40 or 3units"), &options->count},
                {"--core", "NAME", Tr::tr("A core that rc5 bench lists; by default the fastest"), &options->core},
                {"--shard", "I/N", Tr::tr("Only part I, counted from 1, of N equal parts"), &options->shard},
                {"--checkpoint", "PATH", Tr::tr("Keep the progress and the result in this file, and resume from it"),
                 &options->checkpoint},
                {"--restart", {}, Tr::tr("Start again, ignoring the checkpoint"), &options->restart}} +
                options->forDevices(),
            keys,
            [options](Invocation &invocation) { searchRc5(invocation, *options); },
            [options] { options->parse(); }};
}

Command rc5BenchCommand()
{
    auto options = std::make_shared<Rc5BenchOptions>();
    return {"rc5 bench", Tr::tr("Self-test and time the RC5-72 cores"),
            QList<Command::Option>{{"--seconds", "S",
                                    Tr::tr("How long to time all cores together; by default %1").arg(options->seconds),
                                    &options->seconds},
                                   {"--core", "NAME", Tr::tr("Only this core"), &options->core}} +
                options->forDevices(),
            rc5Keys(), [options](Invocation &invocation) { benchRc5(invocation, *options); }};
}

} // namespace clwb::cli
