// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/machine/rules.h"

#include "engine/diagnosis/machine/casebook.h"
#include "engine/diagnosis/machine/commands.h"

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

Suspicion &Suspicion::with(const char *name, const QCborValue &value)
{
    finding.arguments.insert(QString::fromLatin1(name), value);
    return *this;
}

Suspicion &Suspicion::fatal()
{
    finding.severity = Severity::Error;
    return with("fatal", true);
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

Suspicion &Casebook::add(const char *id)
{
    const Severity severity = somethingWorks ? Severity::Warning : Severity::Error;
    return suspicions.emplace_back(Suspicion{{QLatin1StringView(id), {{"certainty", "proven"}}, severity}});
}

Suspicion &Casebook::add(const char *id, const Registration &driver)
{
    return add(id).with("source", driver.source).with("library", driver.library);
}

bool Casebook::explains(const Registration &driver) const
{
    return std::ranges::any_of(suspicions, [&](const Suspicion &suspicion) {
        const QCborMap &about = suspicion.finding.arguments;
        return about.value(QString("source")) == driver.source && about.value(QString("library")) == driver.library;
    });
}

bool Casebook::has(const char *id) const
{
    return std::ranges::any_of(
        suspicions, [id](const Suspicion &suspicion) { return suspicion.finding.id == QLatin1StringView(id); });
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
            suspicion.with("helped", tried->helped);
            if (tried->helped)
                suspicion.with("certainty", "proven");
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
