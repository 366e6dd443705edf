// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/tools/tuner/results.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace clwb {

class HandTuning;
class HeatMap;
class ImportanceChart;
class ProgressChart;
class TrialTable;
class TuningForm;

/// Searches for the current experiment's best values, and shows the search. A pause is a stop: every result is in the
/// store, and the device is free meanwhile.
class TunerPage : public QWidget
{
    Q_OBJECT

public:
    explicit TunerPage(Workbench &workbench);

    const TuningResult &result() const { return m_result; }
    /// Shows a T4 file.
    void openResults(const QString &path);

private:
    QWidget *createSettings();
    QWidget *createCharts();
    QLayout *createActions();
    void start(bool fresh);
    void follow(const Progress &progress);
    void showResult();
    void offerAxes();
    void showHeatMap();
    void showState();
    void followExperiment();
    /// Whether the result's values are those of the current experiment's parameters.
    bool resultFits() const;
    void apply();

    Workbench &m_workbench;
    TuningResult m_result;
    QHash<QString, TuningResult> m_leftResults; ///< by the path of their experiment
    QList<Axis> m_axes;                         ///< those of the result that have several values
    QString m_path;                             ///< of the current experiment
    bool m_searching = false;
    bool m_abandoned = false; ///< the search under way is that of an experiment which has been left
    bool m_axesChosen = false;
    TuningForm *m_form;
    HandTuning *m_hand;
    QPushButton *m_start;
    QPushButton *m_again;
    QPushButton *m_apply;
    QPushButton *m_export;
    QPushButton *m_open;
    QProgressBar *m_progress;
    QPlainTextEdit *m_summary;
    ProgressChart *m_progressChart;
    HeatMap *m_heatMap;
    QComboBox *m_across;
    QComboBox *m_up;
    ImportanceChart *m_importance;
    TrialTable *m_table;
    QTimer m_redraw;
};

} // namespace clwb
