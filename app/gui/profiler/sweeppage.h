// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/tools/profiler/sweep.h"

#include <QCoreApplication>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableWidget;

namespace clwb {

class SweepChart;

/// Runs the current experiment over the values of one or two parameters or settings.
class SweepPage : public QWidget
{
    Q_OBJECT

public:
    explicit SweepPage(Workbench &workbench);

    /// Fills the form with these, and starts.
    void sweepOver(const QList<Axis> &axes);
    const Sweep &result() const { return m_sweep; }

signals:
    /// The experiment now has the values of a point.
    void pointOpened();

private:
    struct AxisFields {
        QComboBox *name;
        QLineEdit *values;
    };

    QWidget *createForm();
    void offerNames();
    QString usualValues(const QString &name) const;
    SweepPlan readPlan() const;
    void start();
    void showResult();
    void followExperiment();
    void openPoint(int row);

    Workbench &m_workbench;
    Sweep m_sweep;
    QString m_path;                 ///< of the experiment that m_sweep is about
    QHash<QString, Sweep> m_others; ///< by the path of their experiment
    QString m_experiment;           ///< for which the names were offered
    QString m_hostFile;
    QList<AxisFields> m_axes;
    QCheckBox *m_allDevices;
    QComboBox *m_host;
    QComboBox *m_measure;
    QCheckBox *m_logX;
    QCheckBox *m_logY;
    QPushButton *m_start;
    QLabel *m_message;
    SweepChart *m_chart;
    QTableWidget *m_table;
    QTimer m_redraw;
};

} // namespace clwb
