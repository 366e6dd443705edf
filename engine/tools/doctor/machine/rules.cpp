// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/tools/doctor/machine/rules.h"

#include "engine/tools/doctor/machine/casebook.h"
#include "engine/tools/doctor/machine/commands.h"

namespace clwb {
namespace {

std::deque<Suspicion> suspicionsOf(const Evidence &evidence)
{
    Casebook book(evidence);
    if (evidence.onLinux) {
        checkLoader(book);
        checkRegistrations(book);
        checkVariables(book);
        checkPocl(book);
        checkGpus(book);
    }
    if (evidence.onWindows)
        checkWindows(book);
    checkDrivers(book);
    return book.suspicions;
}

} // namespace

Suspicion &Suspicion::with(const Assessment &assessment)
{
    finding.add(assessment);
    return *this;
}

Suspicion &Suspicion::fatal()
{
    finding.severity = Severity::Error;
    return with({.fatal = true});
}

Suspicion &Suspicion::harmless(bool is)
{
    if (is)
        finding.severity = Severity::Note;
    return *this;
}

Suspicion &Suspicion::curedBy(const QMap<QString, QString> &changes, const QString &driver)
{
    remedy = {driver, changes};
    return command(commands::changeVariables(changes));
}

Suspicion &Suspicion::onlyIfCured()
{
    standsWithoutRemedy = false;
    return *this;
}

Casebook::Casebook(const Evidence &seen) : evidence(seen), somethingWorks(!seen.workingPlatforms().isEmpty()) {}

Suspicion &Casebook::add(const Finding &finding)
{
    const Severity severity = somethingWorks ? Severity::Warning : Severity::Error;
    return suspicions.emplace_back(Suspicion{withSeverity(severity, finding)}).with({Assessment::proven});
}

Suspicion &Casebook::add(const Finding &finding, const Registration &driver)
{
    return add(Finding(finding).add(AboutDriver{driver.source, driver.library}));
}

bool Casebook::explains(const Registration &driver) const
{
    return std::ranges::any_of(suspicions, [&](const Suspicion &suspicion) {
        const auto about = suspicion.finding.as<AboutDriver>();
        return about.source == driver.source && about.library == driver.library;
    });
}

QList<Finding> diagnose(const Evidence &evidence)
{
    QList<Finding> findings;
    for (Suspicion &suspicion : suspicionsOf(evidence)) {
        const auto tried = std::ranges::find_if(evidence.remedies, [&](const Remedy &remedy) {
            return suspicion.remedy && remedy.driver == suspicion.remedy->driver &&
                   remedy.changes == suspicion.remedy->changes;
        });
        if (tried != evidence.remedies.end()) {
            if (!tried->helped && !suspicion.standsWithoutRemedy)
                continue;
            suspicion.with({tried->helped ? Assessment::proven : QString(), tried->helped});
        }
        findings.append(suspicion.finding);
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

QList<Remedy> remediesToTry(const Evidence &evidence)
{
    QList<Remedy> remedies;
    for (const Suspicion &suspicion : suspicionsOf(evidence)) {
        if (suspicion.remedy)
            remedies.append(*suspicion.remedy);
    }
    return remedies;
}

} // namespace clwb
