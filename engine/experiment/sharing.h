// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/experiment/sources.h"
#include "engine/model/runrecord.h"

// Which of the user's files may go into something that is made to be passed on, such as a report or an export.
namespace clwb {

/// The worker's names of the headers that the preprocessor really includes for this device.
/// Nothing if Clang is missing or fails.
std::optional<QStringList> includedHeaders(const Sources &sources, const Device &device);

/// Those of `paths` that are not in or under the experiment's folder, links followed. Bundled files are never private.
QStringList filesOutside(const Experiment &experiment, const QStringList &paths);

/// The sources and input files outside its folder from which a run's values come. Throws InputError.
QStringList inputsOutside(const Experiment &experiment, const Entries &unsaved, const Device &device);

/// Ends a command that would copy these files without the user's consent.
[[noreturn]] void refuseOutsideFiles(const QStringList &paths);

/// A run on its way into a report.
class SharedRun
{
public:
    SharedRun(RunRecord record, const Device &device);

    /// The sources outside the experiment's folder that the compiler used.
    const QStringList &outside() const { return m_outside; }
    /// With only the sources that may be shown, and with notes().
    RunRecord record(bool includeOutside) const;
    /// What is left out, and why.
    QList<Finding> notes(bool includeOutside) const;

private:
    RunRecord m_record;
    QStringList m_outside;
    QStringList m_unshared; ///< all files outside the folder, which a finding might quote
    bool m_knowsHeaders = true;
};

} // namespace clwb
