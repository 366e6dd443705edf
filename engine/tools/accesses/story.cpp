// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/accesses/story.h"

#include "engine/base/tr.h"

namespace clwb::inside {

namespace {

void addVisits(QList<Visit> &visits, const Launch &launch, Position position, const Array &wanted, qint64 index)
{
    int barriers = 0;
    for (const AccessStep &step : launch.groups[position.group].steps) {
        barriers += step.kind == AccessKind::Barrier ? 1 : 0;
        for (const Access &access : step.accesses) {
            const Array &array = launch.arrays[access.array];
            const auto [first, last] = elementsOf(access, array);
            if (first <= index && index <= last &&
                (wanted.buffer.isEmpty() ? &array == &wanted : array.buffer == wanted.buffer))
                visits.append({position, barriers, access});
        }
        ++position.step;
    }
}

} // namespace

QList<Visit> visitsOf(const AccessRecording &recording, Position seenFrom, Element element)
{
    const Array &wanted = recording.launches[seenFrom.launch].arrays[element.array];
    QList<Visit> visits;
    for (int launch = 0; launch < recording.launches.size(); ++launch) {
        for (int group = 0; group < recording.launches[launch].groups.size(); ++group) {
            if (wanted.space != MemorySpace::Local || (launch == seenFrom.launch && group == seenFrom.group))
                addVisits(visits, recording.launches[launch], {launch, group}, wanted, element.index);
        }
    }
    return visits;
}

QList<QStringList> visitTable(const AccessRecording &recording, const QList<Visit> &visits)
{
    QList<QStringList> rows = {{Tr::tr("Access"), Tr::tr("Work-item"), Tr::tr("Line"), Tr::tr("Value"),
                                Tr::tr("Barriers passed"), Tr::tr("Group"), Tr::tr("Launch")}};
    for (const auto &[position, barriers, access] : visits) {
        const Launch &launch = recording.launches[position.launch];
        const Group &group = launch.groups[position.group];
        const AccessStep &step = group.steps[position.step];
        rows.append({nameOf(step.kind),
                     access.item == Access::wholeGroup ? Tr::tr("whole group")
                                                       : launch.idText(launch.globalId(group.number, access.item)),
                     recording.lineText(step.source, step.line), valueText(access, launch.arrays[access.array]),
                     QString::number(barriers), launch.idText(launch.groupId(group.number)),
                     QString("%1. %2").arg(launch.number + 1).arg(launch.kernel)});
    }
    return rows;
}

QString describeStep(const AccessRecording &recording, const Launch &launch, const AccessStep &step)
{
    QStringList arrays;
    int items = step.waiting;
    int last = Access::wholeGroup;
    for (const Access &access : step.accesses) {
        if (const QString &name = launch.arrays[access.array].name; !arrays.contains(name))
            arrays.append(name);
        items += std::exchange(last, access.item) != access.item ? 1 : 0;
    }
    const QStringList forms = {Tr::tr("Line %1 reads %2."), Tr::tr("Line %1 writes %2."),
                               Tr::tr("Line %1 changes %2 atomically.")};
    const QString line = recording.lineText(step.source, step.line);
    const QString what = step.kind == AccessKind::Barrier
                             ? Tr::tr("Line %1 is a barrier.").arg(line)
                             : forms[static_cast<int>(step.kind)].arg(line, arrays.join(", "));
    return what + u' ' +
           (items == 0 ? Tr::tr("This is an asynchronous copy by the whole group.")
                       : Tr::tr("Work-items taking part: %1 of %2.").arg(items).arg(launch.groupSize()));
}

QString describeLaunch(const Launch &launch)
{
    return Tr::tr("%1. %2: %3 in groups of %4")
        .arg(QString::number(launch.number + 1), launch.kernel, sizeText(launch.global), sizeText(launch.local));
}

QString sizeText(const QList<qint64> &sizes)
{
    QStringList sides;
    for (const qint64 size : sizes)
        sides.append(QString::number(size));
    return sides.join(" × ");
}

} // namespace clwb::inside
