// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/tools/tuner/results.h"

#include <QCoreApplication>
#include <QTableView>

class QSortFilterProxyModel;

namespace clwb {

/// Every try, with the cause of each failure. A click on a heading sorts by it.
class TrialTable : public QTableView
{
    Q_DECLARE_TR_FUNCTIONS(clwb::TrialTable)

public:
    TrialTable();

    void showResult(const TuningResult &result);
    const Trial &trialAt(const QModelIndex &index) const;

private:
    class Trials;

    Trials *m_trials;
    QSortFilterProxyModel *m_sorted;
};

} // namespace clwb
