// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/gui/core/workbench.h"
#include "app/gui/launch/rows.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace clwb {

/// Shows rows as fields, and puts each edit into the workbench's experiment as it is typed.
class ExperimentForm : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(clwb::ExperimentForm)

public:
    explicit ExperimentForm(Workbench &workbench);

    /// Keeps the fields, and so the focus, while the rows' labels stay the same.
    void setRows(const QList<FormRow> &rows, const QString &note);

private:
    void createFields();
    QWidget *createField(qsizetype index);
    void apply(qsizetype index, const QString &text);
    void browse(qsizetype index, QLineEdit *field);

    Workbench &m_workbench;
    QList<FormRow> m_rows;
    QList<QWidget *> m_fields;
    QList<QLabel *> m_meanings;
    QWidget *m_content = nullptr;
    QLabel *m_note = nullptr;
};

} // namespace clwb
