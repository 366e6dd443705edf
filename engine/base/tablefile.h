// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/base/outputguard.h"

namespace clwb {

/// One line of CSV. Text that a spreadsheet would take for a formula gets an apostrophe before it.
QByteArray csvRow(const QStringList &cells);

/// The rows of CSV text that are not empty, with their cells trimmed.
QList<QStringList> csvRows(const QString &text, char separator);

/// Tables whose first row has most of these headings.
FileKind tablesWith(const QStringList &headings);

/// The first row is the headings. Throws InputError.
void saveTable(const QString &path, const QList<QStringList> &rows);

} // namespace clwb
