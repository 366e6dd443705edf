// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/reportsview.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/saving.h"
#include "app/gui/core/tables.h"
#include "app/gui/core/widgets.h"
#include "app/gui/doctor/checkupview.h"
#include "engine/tools/doctor/checkupviews.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QTableWidget>

namespace clwb {

ReportsView::ReportsView(Workbench &workbench)
    : m_workbench(workbench), m_stop(new QPushButton(tr("Stop"))),
      m_message(plainLabel(tr("Choose a row to read it, or two to compare them."))),
      m_table(readOnlyTable(tr("Machines"))), m_view(new CheckupView(tr("The chosen report")))
{
    m_message->setAccessibleName(tr("State of the reports"));
    m_table->horizontalHeader()->setMaximumSectionSize(24 * fontMetrics().height());
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_stop->hide();

    auto *files = new QPushButton(tr("Open Reports…"));
    auto *folder = new QPushButton(tr("Open Folder…"));
    auto *saveButton = new QPushButton(tr("Save…"));
    saveButton->setToolTip(tr("Saves the comparison if two rows are selected, otherwise the table."));
    QHBoxLayout *row = rowOf({files, folder, m_stop});
    row->addWidget(m_message, 1);
    row->addWidget(saveButton);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(m_view);
    splitter->setSizes({1000, 2000});
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(splitter, 1);

    connect(files, &QPushButton::clicked, this,
            [this] { open(QFileDialog::getOpenFileNames(this, {}, {}, tr("Reports (*.json)"))); });
    connect(folder, &QPushButton::clicked, this, [this] { open({QFileDialog::getExistingDirectory(this)}); });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_loading->request_stop(); });
    connect(saveButton, &QPushButton::clicked, this, &ReportsView::save);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &ReportsView::showChosen);
    fillTable();
}

void ReportsView::setThisMachine(const Checkup &checkup)
{
    m_own = {checkup.anonymous()};
    m_own[0].label = tr("This machine");
    fillTable();
}

void ReportsView::open(const QStringList &paths)
{
    if (paths.value(0).isEmpty())
        return;
    const auto load = [paths](const Control &control) {
        const auto follow = [&](double done, double total) {
            if (control.stop.stop_requested())
                throw Failure(Outcome{Status::Cancelled});
            control.onProgress({done, total});
        };
        CheckupFolder all;
        for (const QString &path : paths) {
            const Outcome outcome = attempt([&] {
                const CheckupFolder part =
                    QFileInfo(path).isDir() ? CheckupFolder::load(path, follow) : CheckupFolder{{Checkup::load(path)}};
                all.checkups += part.checkups;
                all.unreadable += part.unreadable;
            });
            if (!outcome.ok())
                all.unreadable.append(outcomeText(outcome));
        }
        return all;
    };
    const auto done = [this](const Result<CheckupFolder> &result) {
        const CheckupFolder &loaded = result.value;
        m_stop->hide();
        m_message->setText(loaded.unreadable.isEmpty()
                               ? tr("Choose a row to read it, or two to compare them.")
                               : tr("Left out: %1. %2").arg(loaded.unreadable.size()).arg(loaded.unreadable[0]));
        if (loaded.checkups.isEmpty())
            return;
        m_opened = loaded;
        fillTable();
    };
    m_stop->show();
    const auto follow = [this](const Progress &progress) {
        m_message->setText(tr("Reading %1 of %2…").arg(progress.done + 1).arg(progress.total));
    };
    m_loading = *m_workbench.start({this, Queue::Background, follow}, load, done);
}

void ReportsView::fillTable()
{
    const QList<Checkup> all = m_opened.checkups + m_own;
    m_table->setSortingEnabled(false);
    setRows(m_table, tableOf(all));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        m_table->item(row, 0)->setData(Qt::UserRole, row);
        for (int column = 0; column < m_table->columnCount(); ++column)
            m_table->item(row, column)->setToolTip(plainToolTip(m_table->item(row, column)->text()));
        if (!all[row].works())
            m_table->item(row, 1)->setIcon(iconOf(Severity::Error));
    }
    m_table->resizeColumnsToContents();
    m_table->setSortingEnabled(true);
    m_table->selectRow(0);
}

QList<Checkup> ReportsView::chosen() const
{
    const QList<Checkup> all = m_opened.checkups + m_own;
    QList<Checkup> result;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
        result.append(all.value(index.data(Qt::UserRole).toInt()));
    return result;
}

void ReportsView::showChosen()
{
    const QList<Checkup> checkups = chosen();
    if (checkups.size() == 1)
        m_view->showCheckup(checkups[0]);
    else
        m_view->showArticle(checkups.size() == 2 ? comparisonOf(checkups[0], checkups[1])
                                                 : Article().text(tr("Choose one row, or two.")));
}

void ReportsView::save()
{
    const QList<Checkup> checkups = chosen();
    const Article article = checkups.size() == 2
                                ? comparisonOf(checkups[0], checkups[1])
                                : articleOf(m_opened.checkups.isEmpty() ? CheckupFolder{m_own} : m_opened);
    const QString path = askWhereToSave(this, "opencl-machines", {tr("Markdown (*.md)"), tr("Web page (*.html)")});
    if (path.isEmpty())
        return;
    const Outcome outcome = attempt([&] { saveArticle(path, article); });
    m_message->setText(outcome.ok() ? tr("Saved as %1").arg(path) : outcomeText(outcome));
}

} // namespace clwb
