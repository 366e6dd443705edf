// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "engine/tools/tuner/search.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QTableWidget;

namespace clwb {

/// What to vary and how to search. Edits go into the experiment; until there are any, it shows what the source
/// suggests.
class TuningForm : public QWidget
{
    Q_OBJECT

public:
    explicit TuningForm(Workbench &workbench);

    Tuning tuning() const;
    TuningPlan plan() const;

signals:
    void tuningChanged();

private:
    void showExperiment();
    void showParameters(const Entries &chosen);
    void showObjectives(const QString &objective);
    void addRow(const QString &name, const QString &values, bool chosen);
    void takeEdit();

    Workbench &m_workbench;
    QTableWidget *m_parameters;
    QPlainTextEdit *m_constraints;
    QLineEdit *m_sizes;
    QComboBox *m_objective;
    QComboBox *m_strategy;
    QSpinBox *m_tries;
    QSpinBox *m_seconds;
    QSpinBox *m_patience;
    QSpinBox *m_seed;
    QString m_path;
    Tuning m_shown; ///< the experiment's, when the form last agreed with it
    Entries m_offered;
    bool m_edited = false;
    bool m_filling = false;
};

} // namespace clwb
