// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/tuner/trialtable.h"

#include "app/gui/core/tables.h"
#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"
#include "engine/base/tablefile.h"
#include "engine/base/tr.h"

#include <QApplication>
#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace clwb {

class TrialTable::Trials : public QAbstractTableModel
{
public:
    enum Column { Number, Result, Time, FirstParameter };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    const Trial &at(int row) const { return m_result.trials[row]; }

    /// Rows that only come on top keep the user's place in the table.
    void setResult(const TuningResult &result)
    {
        const int rows = rowCount({});
        const bool grows = rows > 0 && result.trials.size() > rows && result.finalists.isEmpty() &&
                           m_result.finalists.isEmpty() &&
                           result.trials[rows - 1].values == m_result.trials.at(rows - 1).values;
        grows ? beginInsertRows({}, rows, static_cast<int>(result.trials.size()) - 1) : beginResetModel();
        m_result = result;
        m_names = result.trials.value(0).values.keys();
        grows ? endInsertRows() : endResetModel();
    }

    QList<QStringList> rowsForFile() const
    {
        QList<QStringList> rows = {m_names + QStringList{"status", "time_ms"}};
        for (const Trial &trial : m_result.trials)
            rows.append(trial.values.values()
                        << statusName(trial.outcome.status) << (trial.ok() ? numberText(trial.ms) : QString()));
        return rows;
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_result.trials.size());
    }
    int columnCount(const QModelIndex &) const override
    {
        return FirstParameter + static_cast<int>(m_names.size()) + 1;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const QStringList first = {Tr::tr("Try no."), Tr::tr("Result"),
                                   m_result.recorded ? Tr::tr("Time (recorded)") : Tr::tr("Time (events)")};
        return orientation == Qt::Horizontal && role == Qt::DisplayRole
                   ? (first + m_names).value(section, Tr::tr("Cause"))
                   : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Trial &trial = at(index.row());
        if (role == Qt::ForegroundRole && index.column() == Result)
            return verdictColor(QApplication::palette(), trial.ok());
        if (role == Qt::ToolTipRole)
            return plainToolTip(
                trial.ok() ? (trial.describeLaunches()
                              << Tr::tr("Press Enter or double-click to run the experiment with these values."))
                                 .join(u'\n')
                           : outcomeText(trial.outcome));
        if (role == sortRole && index.column() == Time)
            return m_result.rankingTimeOf(trial);
        return role == Qt::DisplayRole || role == sortRole ? textAt(index) : QVariant();
    }

private:
    QString textAt(const QModelIndex &index) const
    {
        const Trial &trial = at(index.row());
        switch (index.column()) {
        case Number:
            return QString::number(index.row() + 1);
        case Result:
            return m_result.verdictOf(trial);
        case Time:
            return trial.timeText();
        default:
            if (index.column() - FirstParameter < m_names.size())
                return trial.values.value(m_names[index.column() - FirstParameter]);
            return trial.outcome.findings.isEmpty() ? QString()
                                                    : describe(trial.outcome.findings[0]).message.simplified();
        }
    }

    TuningResult m_result;
    QStringList m_names;
};

namespace {

class ByValue : public QSortFilterProxyModel
{
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override
    {
        const QVariant first = left.data(sortRole());
        const QVariant second = right.data(sortRole());
        return first.typeId() == QMetaType::Double ? first.toDouble() < second.toDouble()
                                                   : isBefore(first.toString(), second.toString());
    }
};

} // namespace

TrialTable::TrialTable() : m_trials(new Trials(this)), m_sorted(new ByValue(this))
{
    m_sorted->setSourceModel(m_trials);
    m_sorted->setSortRole(Trials::sortRole);
    setModel(m_sorted);
    setAccessibleName(tr("Tries of the tuner"));
    setSelectionBehavior(SelectRows);

    setSortingEnabled(true);
    sortByColumn(Trials::Time, Qt::AscendingOrder);
    makeCompact(*this);
    offerCsv(*this, "tries", [this] { return m_trials->rowsForFile(); });
}

void TrialTable::showResult(const TuningResult &result)
{
    m_trials->setResult(result);
    for (int column = 0; column + 1 < m_sorted->columnCount(); ++column)
        resizeColumnToContents(column);
    // The failures are sorted to the end, beyond the rows that are measured.
    setColumnWidth(Trials::Result, std::max(columnWidth(Trials::Result),
                                            fontMetrics().horizontalAdvance(describe(Status::InvalidLaunch)) + 16));
}

const Trial &TrialTable::trialAt(const QModelIndex &index) const
{
    return m_trials->at(m_sorted->mapToSource(index).row());
}

} // namespace clwb
