// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/doctor/machine/evidence.h"

#include <deque>

namespace clwb {

/// A finding in the making. It is proven, and costs a device, unless a rule says otherwise.
class Suspicion
{
public:
    Finding finding;
    std::optional<Remedy> remedy;
    bool standsWithoutRemedy = true;

    Suspicion &likely() { return with(Assessment{Assessment::likely}); }
    Suspicion &command(const QString &line) { return with(Assessment{.command = line}); }
    /// It takes down programs that have no use for the faulty driver.
    Suspicion &fatal();
    /// Makes it a note.
    Suspicion &harmless(bool is = true);
    /// The fix is to change these variables; an empty value unsets. `driver` is probed again to see, or else the
    /// loader.
    Suspicion &curedBy(const QMap<QString, QString> &changes, const QString &driver = {});
    /// It is dropped if the cure makes no difference.
    Suspicion &onlyIfCured();

    Suspicion &with(const Assessment &assessment);
};

/// Where the rules enter what they find.
class Casebook
{
public:
    explicit Casebook(const Evidence &seen);

    const Evidence &evidence;
    const bool somethingWorks;
    std::deque<Suspicion> suspicions;

    Suspicion &add(const Finding &finding);
    /// Also fills in the fields of AboutDriver.
    Suspicion &add(const Finding &finding, const Registration &driver);
    /// Whether a rule before has explained what is wrong with this driver.
    bool explains(const Registration &driver) const;
    template <class T>
    bool has() const
    {
        return std::ranges::any_of(suspicions, &Finding::is<T>, &Suspicion::finding);
    }
};

// The rules, by subject. Particular causes go before checkDrivers(), which takes what is left.
void checkLoader(Casebook &book);
void checkRegistrations(Casebook &book);
void checkVariables(Casebook &book);
void checkPocl(Casebook &book);
void checkGpus(Casebook &book);
void checkWindows(Casebook &book);
void checkDrivers(Casebook &book);

struct IcdNotADriver {
    QString reason, source, library;
    CLWB_FINDING("icd-not-a-driver", Error, reason, source, library)
    CLWB_WORDING(Findings::tr("{source} names {library}, which loads but is not an OpenCL driver."),
                 Findings::tr("Name the vendor's ICD library there, or disable the entry."),
                 Findings::tr("It has no clIcdGetPlatformIDsKHR, so the loader skips it."))
    CLWB_CASE(asKhronos, "khronos", Findings::tr("{source} names {library}, which is the loader itself."),
              Findings::tr("Name the vendor's ICD library there, or disable the entry."),
              Findings::tr("Khronos' loader then waits for itself, and programs hang at their first call."))
    CLWB_CASE(asDamaged, "damaged", Findings::tr("{source} names {library}, which cannot be loaded: {reason}"),
              Findings::tr("Install the driver again."),
              Findings::tr("The file is damaged, unreadable or not a library, and the loader skips it silently."))
    CLWB_CASE(asRefused, "refused",
              Findings::tr("{library} answers when it is loaded alone, but the loader does not list its platform."),
              Findings::tr("Update the driver, or name the vendor's ICD library in {source}."),
              Findings::tr("A loader takes only drivers with an ICD suffix, and ocl-icd also wants cl_khr_icd among "
                           "their extensions."))
};

} // namespace clwb
