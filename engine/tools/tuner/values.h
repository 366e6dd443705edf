// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputguard.h"
#include "engine/experiment/axis.h"

// A candidate is a value for each tuned Axis.

namespace clwb {

/// Throws InputError if that many cannot be tuned at once.
void requireFewParameters(qsizetype count);

/// The lists of the experiment's [tune.parameters]. Throws InputError.
QList<Axis> tunedAxes(const Experiment &experiment);

Experiment withValues(Experiment experiment, const Entries &values);
/// Likewise, and remembers them as the best for the device.
Experiment withBestValues(const Experiment &experiment, const Entries &values, const QString &device);
/// A macro's value as a parameter or else in a -D option, which is where a captured launch has it; empty if neither.
QString macroValue(const Experiment &experiment, const QString &name);
/// What the experiment has now, where that is in the list, and else the list's first.
Entries presentValues(const Experiment &experiment, const QList<Axis> &axes);
/// The values with which the experiment runs untuned, whether or not its lists have them. A parameter that it leaves
/// open is missing. `macros` are the source's defaults.
Entries ownValues(const Experiment &experiment, const QList<Axis> &axes, const Entries &macros);

/// The experiment at each of its sizes. Throws InputError.
QList<Experiment> atEachSize(const Experiment &experiment);
/// Whether the step with this index is timed.
bool isObjective(const Experiment &experiment, qsizetype step);
/// The first of those, whose local size @local sets.
qsizetype tunedStep(const Experiment &experiment);

/// "TILE=16 VECTOR=4"
QString valuesText(const Entries &values);
/// "-DTILE=16 -cl-mad-enable"
QString valuesAsOptions(const Entries &values);
/// A C header, with what no macro can say in comments.
QString valuesAsHeader(const Entries &values, const QString &device, const QStringList &launches);

/// Headers that saveAsHeader() wrote.
FileKind tunedHeaders();
/// Throws InputError.
void saveAsHeader(const QString &path, const Entries &values, const QString &device, const QStringList &launches);

} // namespace clwb
