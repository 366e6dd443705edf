// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"
#include "engine/session/session.h"
#include "engine/tools/programs/recording.h"
#include "engine/tools/programs/sourcepatch.h"

namespace clwb {

/// A kernel to run in place of the program's of the same name. A bare source keeps the program's options and sizes.
struct Replacement {
    QString kernel;
    Experiment experiment;
    Entries unsaved;
};

/// What a user must change in the program to get the replacement.
struct ProgramChange {
    QString kernel;
    SourcePatch patch;
    QString options; ///< empty if they stay
    LaunchShape before, after;
};

struct ReplacementTrial {
    Outcome outcome;
    Verdict verdict = Verdict::Unchecked; ///< on all that the host has read from the device
    Recording before, after;
    QString outputDiff; ///< of what the two runs printed
    QList<ProgramChange> changes;
};

/// Runs the program as it is and then with the replacements, each time with no input, and compares the two. The
/// recordings are made in `parent`. Throws InputError or a Failure.
ReplacementTrial tryReplacements(Session &session, const ProgramRun &run, const QList<Replacement> &replacements,
                                 const QString &parent, const QString &wantedDevice, const Control &control = {});

/// The verdict, the times and the changes to make.
Article articleOf(const ReplacementTrial &trial);

} // namespace clwb
