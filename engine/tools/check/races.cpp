// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/check/races.h"

namespace clwb {

QList<RacePair> settleRaces(InstrumentedRun &run, const QList<wire::Report> &reports, const Control &control)
{
    using wire::Fault;
    QMap<quint32, RacePair> races; // by site
    QList<wire::Report> watched;
    for (const wire::Report &report : reports) {
        if (report.fault == Fault::Race)
            races[report.site] = {report};
        if (report.fault == Fault::Race || report.fault == Fault::Overwrite)
            watched.append(report);
    }
    for (int pass = 0; pass < 2 && !watched.isEmpty(); ++pass) {
        watched = watched.mid(0, wire::mostWatches);
        QList<quint32> given(1 + watched.size() * sizeof(wire::Report) / wire::wordBytes,
                             static_cast<quint32>(watched.size()));
        std::memcpy(&given[1], watched.constData(), watched.size() * sizeof(wire::Report));
        run.run({.inDetail = true, .given = given}, control);

        const QList<wire::Report> detailed = run.reports();
        for (const wire::Report &report : detailed) {
            if (report.fault == Fault::Race && !races.value(report.site).earlier)
                races[report.site] = {report};
        }
        for (wire::Report partner : detailed) {
            const qsizetype index = partner.site - run.instrumented().sites.size();
            if (partner.fault != Fault::Partner || index < 0 || index >= watched.size() ||
                !races.contains(watched[index].site))
                continue;
            RacePair &race = races[watched[index].site];
            const wire::Report &noticed = watched[index];
            const bool isProven = noticed.fault == Fault::Race ||
                                  (noticed.launch == race.later.launch && noticed.object == race.later.object &&
                                   noticed.offset == race.later.offset);
            partner.site = partner.object;
            if (isProven && !race.earlier)
                race = {noticed, partner};
        }
        watched.clear();
        for (const RacePair &race : std::as_const(races))
            watched += race.earlier ? QList<wire::Report>() : QList{race.later};
    }
    // Once a race has spoilt an element's shadow, even its owner's accesses seem to race, with no other half.
    QList<RacePair> found = races.values();
    found.removeIf([&](const RacePair &race) {
        return !race.earlier && std::ranges::any_of(std::as_const(races), [&](const RacePair &proven) {
            return proven.earlier && proven.later.launch == race.later.launch &&
                   proven.later.object == race.later.object;
        });
    });
    return found;
}

} // namespace clwb
