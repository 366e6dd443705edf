// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/debugger/groupview.h"

#include "app/gui/core/tables.h"
#include "app/gui/core/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

#include <cmath>
#include <numeric>

namespace clwb {

GroupView::GroupView(Debugger &debugger)
    : m_debugger(debugger), m_title(plainLabel({}, TextSize::Caption)), m_watch(new QLineEdit),
      m_table(new QTableWidget)
{
    m_title->setWordWrap(false);
    m_watch->setAccessibleName(tr("Watch"));
    m_watch->setPlaceholderText(tr("Watch a variable or an expression"));
    m_watch->setToolTip(
        tr("A variable follows each step. For an expression, press Enter on each line where you want it."));
    m_table->setAccessibleName(tr("Values across the group"));
    makeCompact(*m_table);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->verticalHeader()->show();
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);

    QHBoxLayout *header = rowOf({m_title, m_watch});
    header->setContentsMargins(Space::medium, 2, Space::small, 2);
    header->setSpacing(Space::medium);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_table);

    connect(&debugger, &Debugger::changed, this, &GroupView::refresh);
    connect(m_watch, &QLineEdit::returnPressed, this, [this] {
        m_watch->setModified(false);
        m_debugger.watch(m_watch->text());
    });
    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated}) {
        connect(m_table, signal, this, [this](int row, int column) {
            if (const int item = row * m_table->columnCount() + column; item < m_debugger.trace()->groupSize())
                m_debugger.chooseInGroup(item);
        });
    }
}

void GroupView::refresh()
{
    const debug::Trace *trace = m_debugger.trace();
    m_watch->setEnabled(trace != nullptr);
    if (!m_watch->isModified())
        m_watch->setText(m_debugger.watched());
    if (!trace) {
        m_title->clear();
        m_table->setColumnCount(0);
        return m_table->setRowCount(0);
    }
    constexpr qint64 inARow = 8;
    const QList<std::optional<QString>> values = m_debugger.acrossGroup();
    const QList<qint64> &local = trace->launch().local;
    const bool hasRows = local.value(1, 1) > 1;
    const auto columns = static_cast<int>(hasRows ? local[0] : std::min(local[0], inARow));
    const auto rows = static_cast<int>((values.size() + columns - 1) / columns);
    if (rows != m_table->rowCount() || columns != m_table->columnCount()) {
        m_table->clear();
        m_table->setColumnCount(columns);
        m_table->setRowCount(rows);
        for (int column = 0; column < columns; ++column)
            m_table->setHorizontalHeaderItem(
                column, new QTableWidgetItem((hasRows ? QString("x %1") : QString("+%1")).arg(column)));
        for (int row = 0; row < rows; ++row)
            m_table->setVerticalHeaderItem(row, new QTableWidgetItem(hasRows ? QString("y %1").arg(row % local[1])
                                                                             : QString::number(row * columns)));
        for (int item = 0; item < rows * columns; ++item)
            m_table->setItem(item / columns, item % columns, new QTableWidgetItem);
    }

    // A cell is the darker the larger its number, so the table is also a picture.
    QList<double> numbers;
    for (const std::optional<QString> &value : values) {
        bool isNumber = false;
        const double number = value.value_or(QString()).toDouble(&isNumber);
        numbers.append(isNumber && std::isfinite(number) ? number : qQNaN());
    }
    const double least =
        std::accumulate(numbers.begin(), numbers.end(), qInf(), [](double a, double b) { return std::fmin(a, b); });
    const double most =
        std::accumulate(numbers.begin(), numbers.end(), -qInf(), [](double a, double b) { return std::fmax(a, b); });
    const auto shadeOf = [&](int item) { return 0.15 + 0.45 * std::fmax((numbers[item] - least) / (most - least), 0); };

    QString longest = "000";
    {
        const QSignalBlocker quiet(m_table->model());
        for (int item = 0; item < values.size(); ++item) {
            QTableWidgetItem *cell = m_table->item(item / columns, item % columns);
            cell->setText(values[item].value_or(QString()));
            cell->setBackground(values[item]
                                    ? QBrush(blend(palette().color(QPalette::Base), seriesColor(0), shadeOf(item)))
                                    : QBrush());
            longest = cell->text().size() > longest.size() ? cell->text().left(24) : longest;
        }
    }
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(longest) + Space::large -
                                                       Space::small);
    m_table->viewport()->update();
    const auto current = static_cast<int>(m_debugger.position().item);
    m_table->setCurrentCell(current / columns, current % columns);
    if (!trace->coversGroup(m_debugger.position()))
        m_title->setText(tr("Group %1 is not recorded this far").arg(trace->group()));
    else if (values[current] == "…")
        m_title->setText(tr("Press Enter to evaluate it on this line:"));
    else
        m_title->setText(tr("Group %1: %2 of %3 are here")
                             .arg(trace->group())
                             .arg(values.size() - values.count(std::nullopt))
                             .arg(values.size()));
}

} // namespace clwb
