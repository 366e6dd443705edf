// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/profiler/comparepage.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/tables.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "app/gui/profiler/historychart.h"
#include "engine/model/statistics/units.h"
#include "engine/tools/profiler/baseline.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QSyntaxHighlighter>

namespace clwb {
namespace {

class DiffHighlighter : public QSyntaxHighlighter
{
public:
    explicit DiffHighlighter(QPlainTextEdit *view) : QSyntaxHighlighter(view->document()), m_view(view) {}

protected:
    void highlightBlock(const QString &line) override
    {
        const int length = static_cast<int>(line.size());
        if (line.startsWith("@@") || line.startsWith("--- ") || line.startsWith("+++ "))
            setFormat(0, length, m_view->palette().color(QPalette::PlaceholderText));
        else if (line.startsWith(u'+') || line.startsWith(u'-'))
            setFormat(0, length, verdictColor(m_view->palette(), line[0] == u'+'));
    }

private:
    QPlainTextEdit *m_view;
};

} // namespace

ComparePage::ComparePage(Workbench &workbench, RunHistory &history)
    : m_history(history), m_pin(new QPushButton), m_table(readOnlyTable(tr("Past runs"))), m_verdict(plainLabel()),
      m_diff(readOnlyText(tr("What changed")))
{
    m_pin->setAccessibleName(tr("Pin"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_verdict->setAccessibleName(tr("Speed-up"));

    new DiffHighlighter(m_diff);
    auto *restore = new QPushButton(tr("Restore Its Source"));
    restore->setAccessibleName(restore->text());
    restore->setToolTip(tr("Loads this run's source and launch settings into the editor. Undo brings your text back."));
    auto *charts = new QPushButton(tr("Show Its Timeline"));
    m_pin->setIcon(icon("window-pin"));
    m_forRun = {m_pin, restore, charts};

    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : std::as_const(m_forRun))
        buttons->addWidget(button);
    buttons->addWidget(m_verdict, 1);
    QSplitter *splitter =
        splitterOf(Qt::Vertical, {new HistoryChart(history), splitterOf(Qt::Horizontal, {m_table, m_diff})}, {2, 3});
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(splitter, 1);

    connect(m_pin, &QPushButton::clicked, this,
            [this] { m_history.pin(chosenId() == m_history.baselineId() ? 0 : chosenId()); });
    connect(restore, &QPushButton::clicked, this, [this] {
        m_history.load(chosenId(), this, [this](const RunRecord &record) { emit restoreChosen(record); });
    });
    connect(charts, &QPushButton::clicked, this, [this, &workbench] {
        m_history.load(chosenId(), this, [this, &workbench](RunRecord record) {
            record.kind = RunKind::Recalled;
            workbench.showRecord(record);
            emit chartsChosen();
        });
    });
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &ComparePage::showChosen);
    connect(&history, &RunHistory::changed, this, &ComparePage::fillTable);
    fillTable();
}

void ComparePage::fillTable()
{
    QList<QStringList> rows;
    for (const HistoryEntry &entry : m_history.entries()) {
        const QString number = QString::number(rows.size() + 1);
        rows.prepend({entry.id == m_history.baselineId() ? tr("%1, baseline").arg(number) : number,
                      describe(entry.verdict), formatSamples({entry.kernelNs}),
                      QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry.startedMs), QLocale::ShortFormat),
                      entry.device});
    }
    rows.prepend({tr("Run"), tr("Result"), tr("Kernel (events)"), tr("When"), tr("Device")});
    setRows(m_table, rows);
    m_table->selectRow(0);
    showChosen();
}

qint64 ComparePage::chosenId() const
{
    return m_table->selectedItems().isEmpty()
               ? 0
               : m_history.entries().value(m_history.entries().size() - 1 - m_table->currentRow()).id;
}

void ComparePage::showChosen()
{
    const qint64 id = chosenId();
    for (QPushButton *button : std::as_const(m_forRun))
        button->setEnabled(id != 0);
    m_pin->setText(id != 0 && id == m_history.baselineId() ? tr("Unpin") : tr("Pin as Baseline"));
    m_diff->hide();
    m_table->parentWidget()->setVisible(!m_history.entries().isEmpty());
    if (id == 0)
        m_verdict->setText(m_history.error().isEmpty()
                               ? tr("Press F5. Each run of this experiment will be listed here.")
                               : m_history.error());
    else if (!m_history.baseline())
        m_verdict->setText(tr("Pin a run as the baseline. Each later run is then timed alternately with it."));
    else if (id == m_history.baselineId())
        m_verdict->setText(tr("This is the baseline. Change the kernel or its launch, and press F5."));
    else
        m_history.load(id, this, [this, id](const RunRecord &record) {
            id == chosenId() && m_history.baseline() ? showDifference(record) : void();
        });
}

void ComparePage::showDifference(const RunRecord &record)
{
    const std::optional<Comparison> &comparison = record.comparison;

    m_verdict->setText(
        comparison && comparison->baselineStartedMs == m_history.baseline()->startedMs
            ? tr("Kernel: %1. With transfers: %2. The 95 % intervals come from %3 extra rounds alternating with the "
                 "baseline, not from the table's times.")
                  .arg(comparison->textOf(comparison->kernel), comparison->textOf(comparison->total))
                  .arg(comparison->rounds)
            : tr("This run was not timed alternately with this baseline. Restore its source and press F5 to do that."));
    const QString difference = differenceOf(*m_history.baseline(), record);
    m_diff->setPlainText(abridged(difference));
    m_diff->setVisible(!difference.isEmpty());
    if (difference.isEmpty())
        m_verdict->setText(tr("The same source and settings as the baseline.") + u' ' + m_verdict->text());
}

} // namespace clwb
