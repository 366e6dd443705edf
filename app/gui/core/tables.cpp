// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/core/tables.h"

#include "app/gui/core/saving.h"
#include "engine/base/tablefile.h"
#include "engine/base/tr.h"

#include <QAction>
#include <QHeaderView>

namespace clwb {

void makeCompact(QTableView &table)
{
    table.setTabKeyNavigation(false);
    table.setWordWrap(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 6);
    table.horizontalHeader()->setHighlightSections(false); // in bold they would not fit
    table.horizontalHeader()->setStretchLastSection(true);
    table.horizontalHeader()->setResizeContentsPrecision(50);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void offerCsv(QTableView &table, const QString &fileName, const std::function<QList<QStringList>()> &rows)
{
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    table.addAction(Tr::tr("Save as CSV…"), &table, [&table, fileName, rows] {
        askAndSave(&table, fileName, {Tr::tr("Table (*.csv)")}, [&](const QString &path) { saveTable(path, rows()); });
    });
}

QTableWidget *readOnlyTable(const QString &accessibleName)
{
    auto *table = new QTableWidget;
    table->setAccessibleName(accessibleName);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    makeCompact(*table);
    offerCsv(*table, "table", [table] { return table->property("rows").value<QList<QStringList>>(); });
    return table;
}

void setRows(QTableWidget *table, const QList<QStringList> &rows, const QList<QStringList> &forFile)
{
    constexpr int maxShown = 2001;
    table->setProperty("rows", QVariant::fromValue(forFile.isEmpty() ? rows : forFile));
    table->setRowCount(0);
    table->setColumnCount(static_cast<int>(rows[0].size()));
    table->setHorizontalHeaderLabels(rows[0]);
    table->setRowCount(std::min(static_cast<int>(rows.size()) - 1, maxShown));
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column)
            table->setItem(row, column, new QTableWidgetItem(rows[row + 1].value(column)));
    }
    for (int column = 0; column + 1 < table->columnCount(); ++column)
        table->resizeColumnToContents(column);
}

} // namespace clwb
