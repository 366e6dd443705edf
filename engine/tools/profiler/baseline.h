// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/model/statistics/speedup.h"
#include "engine/session/session.h"

namespace clwb {

/// The job that made a stored run, with its sources as they were. Data files are read as they are now. It keeps
/// `fallback` as its device if its own is not among `devices`. Throws InputError.
Job jobOf(const RunRecord &record, const QList<Device> &devices, const Device &fallback);

/// Runs `job`, and then it and the baseline in turns, so that heat and other programs weigh on both alike. The record
/// is that of the first run, with the comparison; a baseline that fails only adds a warning.
RunRecord runAgainst(Session &session, const Job &job, const Job &baseline, const Control &control = {});

/// A unified diff. Empty if the two are the same.
QString diffOf(const QString &name, const QString &before, const QString &after);

/// What differs between the sources and settings of two runs, as a unified diff. Empty if nothing does.
QString differenceOf(const RunRecord &before, const RunRecord &after);

struct BaselineDiffers {
    QString buffer;
    CLWB_FINDING("baseline-differs", Warning, buffer)
    CLWB_WORDING(
        Findings::tr("The baseline does different work: its {buffer} has different contents or a different size."),
        Findings::tr("Keep that in mind when you read the speed-up."))
};

} // namespace clwb
