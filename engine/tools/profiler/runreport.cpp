// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/profiler/runreport.h"

#include "engine/base/files.h"
#include "engine/base/findingtext.h"
#include "engine/base/tablefile.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"
#include "engine/tools/profiler/baseline.h"

#include <QDateTime>
#include <QFileInfo>

namespace clwb {
namespace {

QList<QStringList> stagesOf(const Timing &timing)
{
    QList<QStringList> rows = {
        {Tr::tr("Command"), Tr::tr("Median"), Tr::tr("Min"), Tr::tr("Max"), Tr::tr("Commands"), Tr::tr("Data")}};
    const auto add = [&](const QString &name, const Samples &ns, const QString &count, qint64 bytes) {
        rows.append({name, formatSamples(ns), formatTime(ns.min()), formatTime(ns.max()), count,
                     bytes > 0 ? formatBytes(bytes) : QString()});
    };
    for (const StageTiming &stage : timing.stages)
        add(describe(stage.kind) + u' ' + stage.label, stage.ns, QString::number(stage.commands), stage.bytes);
    if (!timing.enqueue.isEmpty())
        add(Tr::tr("enqueue call (host clock)"), timing.enqueue, {}, 0);
    return rows;
}

QList<QStringList> breakdownsOf(const Profile &profile)
{
    QList<QStringList> rows = {{Tr::tr("Spent on"), Tr::tr("One repeat"), {}, Tr::tr("The whole run"), {}}};
    for (int index = 0; index < activityCount; ++index) {
        const auto activity = static_cast<Activity>(index);
        QStringList row = {describe(activity)};
        for (const Breakdown &breakdown : {profile.repeat, profile.whole})
            row << formatTime(static_cast<double>(breakdown[activity]))
                << QString(qRound(20 * breakdown.share(activity)), u'█');
        if (profile.whole[activity] > 0)
            rows.append(row);
    }
    rows.append({Tr::tr("total"),
                 formatTime(static_cast<double>(profile.repeat.total())),
                 {},
                 formatTime(static_cast<double>(profile.whole.total())),
                 {}});
    return rows;
}

} // namespace

Article articleOf(const Profile &profile, const QList<Advice> &advice,
                  const QList<std::pair<QString, QByteArray>> &pictures)
{
    const RunRecord &record = profile.record;
    const DeviceIdentity device = record.queues.value(0).device;
    Article article;
    article.title(record.title).text(profile.summary());
    article.labelled(Tr::tr("Device"), device.name).labelled(Tr::tr("Driver"), device.driver);
    if (record.startedMs > 0)
        article.labelled(Tr::tr("Date"),
                         QDateTime::fromMSecsSinceEpoch(record.startedMs, Qt::UTC).toString(Qt::ISODate));
    if (const std::optional<Comparison> &comparison = record.comparison)
        article.labelled(Tr::tr("With transfers, against the baseline"), comparison->textOf(comparison->total));
    for (const Finding &finding : record.outcome.findings)
        article.finding(finding);
    if (!profile.timing.stages.isEmpty())
        article.heading(Tr::tr("Times of one repeat, by events"))
            .table(stagesOf(profile.timing))
            .heading(Tr::tr("Where the time goes"))
            .table(breakdownsOf(profile));
    if (!advice.isEmpty())
        article.heading(Tr::tr("What limits it"));
    for (const Advice &each : advice)
        article.text(describe(each.finding).message).labelled(Tr::tr("What to do"), describe(each.finding).fix);
    for (const auto &[title, png] : pictures)
        article.heading(title).picture(title, png);
    const QStringList setup = describeSetup(record);
    if (!setup.isEmpty())
        article.heading(Tr::tr("What ran"));
    for (const QString &line : setup)
        article.text(line);
    if (!record.settings.isEmpty())
        article.heading(Tr::tr("The experiment")).code(record.settings);
    for (auto source = record.build.sources.begin(); source != record.build.sources.end(); ++source)
        article.heading(QFileInfo(source.key()).fileName()).code(source.value());
    return article;
}

FileKind eventTables()
{
    return tablesWith({"kind", "queued_ns", "submitted_ns", "start_ns", "end_ns"});
}

void saveEvents(const QString &path, const RunRecord &record)
{
    static const QStringList kinds = {"write", "kernel", "read", "copy"};
    writeOutputWith(path, eventTables(), [&](QFileDevice &file) {
        bool written =
            file.write("kind,name,repeat,queue,bytes,queued_ns,submitted_ns,start_ns,end_ns,enqueue_ns\n") > 0;
        for (qsizetype index = 0; written && index < record.commands.size(); ++index) {
            const Command command = onRunClock(record, index);
            QStringList cells = {kinds.value(static_cast<int>(command.kind)), command.label};
            for (const qint64 number : {qint64{command.repeat}, qint64{command.queue}, command.bytes, command.queued,
                                        command.submitted, command.start, command.end, command.enqueueNs})
                cells.append(QString::number(number));
            written = file.write(csvRow(cells)) > 0;
        }
        return written;
    });
}

} // namespace clwb
