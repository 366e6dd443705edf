// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/model/statistics/summary.h"

#include "engine/base/findingtext.h"
#include "engine/base/tr.h"
#include "engine/model/statistics/units.h"

#include <QFileInfo>

namespace clwb {
namespace {

QString sidesText(const QList<qint64> &sides)
{
    QStringList texts;
    for (const qint64 side : sides)
        texts.append(QString::number(side));
    return texts.join(u'×');
}

QString describeFile(const FileRead &file)
{
    const QMap<QString, QString> formats = {
        {"npy", Tr::tr("a NumPy array")},   {"npz", Tr::tr("a NumPy archive")}, {"table", Tr::tr("a table of numbers")},
        {"picture", Tr::tr("a picture")},   {"sound", Tr::tr("sound")},         {"raw", Tr::tr("raw bytes")},
        {"packed", Tr::tr("packed points")}};
    const BufferShape &shape = file.shape;
    return (file.isExpected ? Tr::tr("Expected %1: read %2 as %3. Type %4, shape %5, elements: %6")
                            : Tr::tr("Buffer %1: read %2 as %3. Type %4, shape %5, elements: %6"))
        .arg(file.buffer, QFileInfo(file.path).fileName(), formats[file.format], shape.type.name,
             sidesText(shape.extent.isEmpty() ? QList{shape.count} : shape.extent), QString::number(shape.count));
}

} // namespace

QString describeVerdict(const RunRecord &record)
{
    if (record.outcome.status == Status::CheckIncomplete)
        return Tr::tr("check incomplete: it did not see everything, so there may be faults");
    if (record.coverage && record.coverage->faultMayBeGuess)
        return Tr::tr("check failed, perhaps because of a guessed size or value");
    if (!record.outcome.ok())
        return describe(record.outcome.status);
    if (record.coverage) {
        return record.coverage->tool == Coverage::Tool::GuardZones
                   ? Tr::tr("The guard zones show no out-of-bounds write")
                   : Tr::tr("Check found no fault");
    }
    return record.verdict == Verdict::Correct ? Tr::tr("correct") : Tr::tr("not checked");
}

QString summarise(const RunRecord &record, const Timing &timing)
{
    QStringList parts = {describeVerdict(record)};
    if (timing.kernel.isEmpty())
        return parts[0];
    const qsizetype runs = timing.kernel.values.size();
    parts.append(runs == 1 ? Tr::tr("kernel %1 by events, one run").arg(formatSamples(timing.kernel))
                           : Tr::tr("kernel %1 by events, median of %2").arg(formatSamples(timing.kernel)).arg(runs));
    return (parts + ratesOf(record, timing)).join(" · ");
}

QStringList ratesOf(const RunRecord &record, const Timing &timing)
{
    QStringList parts;
    const double seconds = timing.kernel.median() / 1e9;
    if (record.bytes > 0 && seconds > 0)
        parts.append(formatPrefixed(record.bytes / seconds, Tr::tr("B/s")));
    if (record.operations > 0 && seconds > 0)
        parts.append(formatPrefixed(record.operations / seconds, Tr::tr("op/s")));
    return parts;
}

QStringList describeSetup(const RunRecord &record)
{
    constexpr qsizetype mostLaunches = 6;
    QStringList lines;
    for (const LaunchShape &launch : record.launches.mid(0, mostLaunches)) {
        lines.append(launch.local.isEmpty()
                         ? Tr::tr("Launched %1: global size %2, local size left to the driver")
                               .arg(launch.kernel, sidesText(launch.global))
                         : Tr::tr("Launched %1: global size %2, local size %3")
                               .arg(launch.kernel, sidesText(launch.global), sidesText(launch.local)));
    }
    if (record.launches.size() > mostLaunches)
        lines.append(Tr::tr("Launches of other sizes: %1").arg(record.launches.size() - mostLaunches));
    QStringList guesses;
    for (const Guess &guess : record.guessed)
        guesses.append(guess.name + " = " + guess.value);
    if (!guesses.isEmpty())
        lines.append(Tr::tr("Guessed: %1").arg(guesses.join("; ")));
    std::ranges::transform(record.filesRead, std::back_inserter(lines), describeFile);
    return lines;
}

QString describe(CommandKind kind)
{
    return QStringList{Tr::tr("write"), Tr::tr("kernel"), Tr::tr("read"), Tr::tr("copy")}.value(static_cast<int>(kind));
}

} // namespace clwb
