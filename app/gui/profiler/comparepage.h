// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/profiler/runhistory.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace clwb {

/// The experiment's past runs: pin one as the baseline, see what another changed and gained, or bring one back.
class ComparePage : public QWidget
{
    Q_OBJECT

public:
    ComparePage(Workbench &workbench, RunHistory &history);

signals:
    void chartsChosen();
    void restoreChosen(const clwb::RunRecord &record);

private:
    void fillTable();
    qint64 chosenId() const;
    void showChosen();
    void showDifference(const RunRecord &record);

    RunHistory &m_history;
    QPushButton *m_pin;
    QList<QPushButton *> m_forRun;
    QTableWidget *m_table;
    QLabel *m_verdict;
    QPlainTextEdit *m_diff;
};

} // namespace clwb
