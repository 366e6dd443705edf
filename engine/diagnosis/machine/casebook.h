// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/diagnosis/machine/evidence.h"

#include <deque>

namespace clwb {

/// A finding in the making. It is proven, and costs a device, unless a rule says otherwise.
class Suspicion
{
public:
    Finding finding;
    std::optional<Remedy> remedy;
    bool standsWithoutRemedy = true;

    Suspicion &with(const char *name, const QCborValue &value);
    /// Chooses another of the id's wordings.
    Suspicion &as(const char *wording) { return with("case", wording); }
    Suspicion &likely() { return with("certainty", "likely"); }
    Suspicion &command(const QString &line) { return with("command", line); }
    /// It takes down programs that have no use for the faulty driver.
    Suspicion &fatal();
    /// Makes it a note.
    Suspicion &harmless(bool is = true);
    /// The fix is to change these variables; an empty value unsets. `driver` is probed again to see, or else the
    /// loader.
    Suspicion &curedBy(const QMap<QString, QString> &changes, const QString &driver = {});
    /// It is dropped if the cure makes no difference.
    Suspicion &onlyIfCured();
};

/// Where the rules enter what they find.
class Casebook
{
public:
    explicit Casebook(const Evidence &seen);

    const Evidence &evidence;
    const bool somethingWorks;
    std::deque<Suspicion> suspicions;

    Suspicion &add(const char *id);
    /// Also gives the arguments "source" and "library".
    Suspicion &add(const char *id, const Registration &driver);
    /// Whether a rule before has explained what is wrong with this driver.
    bool explains(const Registration &driver) const;
    bool has(const char *id) const;
};

// The rules, by subject. Particular causes go before checkDrivers(), which takes what is left.
void checkLoader(Casebook &book);
void checkRegistrations(Casebook &book);
void checkVariables(Casebook &book);
void checkPocl(Casebook &book);
void checkGpus(Casebook &book);
void checkWindows(Casebook &book);
void checkDrivers(Casebook &book);

} // namespace clwb
