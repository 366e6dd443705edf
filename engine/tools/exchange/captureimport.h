// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/session/session.h"

namespace clwb {

struct ImportedCaptures {
    QStringList experiments; ///< their paths
    QList<Finding> findings;
};

/// The Intercept Layer's kernel captures at `folder`, or up to two levels below it. Throws InputError if there is none.
QStringList findCaptures(const QString &folder);

/// Makes an experiment of each capture in `outFolder`, each in a folder of its own if there are several. A capture
/// has no names of arguments, so its program is built on `device`; nothing is run. See writeFolder() for `replace`.
/// Throws InputError or a Failure.
ImportedCaptures importCaptures(Session &session, const Device &device, const QStringList &captures,
                                const QString &outFolder, bool replace, const Control &control = {});

} // namespace clwb
