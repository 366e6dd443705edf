// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/experiment/axis.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QSlider;

namespace clwb {

/// A slider and a list for each tuned parameter. A change goes into the experiment, which is then built and timed.
class HandTuning : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::HandTuning)

public:
    explicit HandTuning(Workbench &workbench);

    void setTuning(const Tuning &tuning);
    /// Puts these values into the experiment, and runs it as soon as the device is free.
    void tryValues(const Entries &values);

private:
    struct Knob {
        QSlider *slider;
        QComboBox *list;
    };

    Experiment experiment() const;
    Entries remembered() const;
    void showValues();
    void runIfWanted();
    void showRun(const RunRecord &record);

    Workbench &m_workbench;
    Tuning m_tuning;
    QList<Axis> m_axes;
    QList<Knob> m_knobs;
    QScrollArea *m_area;
    QPushButton *m_remembered;
    QLabel *m_result;
    QStringList m_log;
    std::optional<Entries> m_running;
    bool m_runWanted = false;
};

} // namespace clwb
