// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace clwb {

/// One line of CSV. Text that a spreadsheet would take for a formula gets an apostrophe before it.
QByteArray csvRow(const QStringList &cells);

/// Throws InputError.
void saveTable(const QString &path, const QList<QStringList> &rows);

} // namespace clwb
