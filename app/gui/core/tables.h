// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTableWidget>

#include <functional>

namespace clwb {

/// Low rows of one line with no numbers beside them, in a table that Tab leaves.
void makeCompact(QTableView &table);

/// Gives a table the context menu that saves it.
void offerCsv(QTableView &table, const QString &fileName, const std::function<QList<QStringList>()> &rows);

/// A table whose rows are chosen whole, and whose context menu saves it as CSV.
QTableWidget *readOnlyTable(const QString &accessibleName);

/// The first row holds the headings. `forFile` is what is saved, where that differs. Only the first 2,001 rows are
/// shown.
void setRows(QTableWidget *table, const QList<QStringList> &rows, const QList<QStringList> &forFile = {});

} // namespace clwb
