// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/article.h"
#include "engine/tools/doctor/checkup.h"

// Reports as people read them.

namespace clwb {

/// One line: whether OpenCL works.
QString verdictOf(const Checkup &checkup);

Article findingsOf(const Checkup &checkup);
/// The system, the loader, the drivers and the variables.
Article factsOf(const Checkup &checkup);
/// All of it, with the chain as a table.
Article articleOf(const Checkup &checkup);

/// Rows of what differs, with its value on each machine.
QList<QStringList> differencesOf(const Checkup &first, const Checkup &second);
Article comparisonOf(const Checkup &first, const Checkup &second);

/// The headings, and then a row for each machine.
QList<QStringList> tableOf(const QList<Checkup> &checkups);
Article articleOf(const CheckupFolder &folder);

/// As JSON, Markdown or HTML, by the name's ending. Throws InputError.
void saveCheckup(const QString &path, const Checkup &checkup);

} // namespace clwb
