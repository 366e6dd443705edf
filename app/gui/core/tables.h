// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTableWidget>

namespace clwb {

/// A table whose rows are chosen whole, and whose context menu saves it as CSV.
QTableWidget *readOnlyTable(const QString &accessibleName);

/// The first row holds the headings. `forFile` is what is saved, where that differs. Only the first 2,001 rows are
/// shown.
void setRows(QTableWidget *table, const QList<QStringList> &rows, const QList<QStringList> &forFile = {});

} // namespace clwb
