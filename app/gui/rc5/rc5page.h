// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/workloads/rc5/teamstate.h"

#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace clwb {

class CoreChart;
class RangeBar;
class SearchForm;

/// Searches for an RC5-72 key, and compares the cores.
class Rc5Page : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::Rc5Page)

public:
    explicit Rc5Page(Workbench &workbench);

private:
    QLayout *searchSide();
    QLayout *benchmarkSide();
    QPushButton *newButton(const QString &text, const std::function<void()> &action);

    QList<Device> devicesToUse() const;
    void startSearch(bool restart);
    void showSearchProgress(const rc5::TeamState &state);
    void finishSearch(const RunRecord &record);
    void recallSearch();
    void startBenchmark();
    void finishBenchmark(const RunRecord &record);
    void showCores(const rc5::TeamState &state);
    void updateButtons();

    Workbench &m_workbench;
    bool m_working = false; ///< what the workbench runs is this page's
    bool m_resumable = false;

    SearchForm *m_form = nullptr;
    QPushButton *m_searchButton = nullptr;
    QPushButton *m_stopButton = nullptr;
    QPushButton *m_resumeButton = nullptr;
    QPushButton *m_presetButton = nullptr;
    QPushButton *m_benchmarkButton = nullptr;
    QCheckBox *m_allDevices = nullptr;
    RangeBar *m_range = nullptr;
    QLabel *m_find = nullptr;
    QLabel *m_pace = nullptr;
    QLabel *m_result = nullptr;
    QLabel *m_benchmarkResult = nullptr;
    CoreChart *m_chart = nullptr;
};

} // namespace clwb
