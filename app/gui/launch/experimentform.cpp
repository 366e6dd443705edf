// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/launch/experimentform.h"

#include "app/gui/core/widgets.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPointer>

namespace clwb {

ExperimentForm::ExperimentForm(Workbench &workbench) : m_workbench(workbench)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    createFields();
}

void ExperimentForm::setRows(const QList<FormRow> &rows, const QString &note)
{
    const auto form = [](const FormRow &row) { return std::tuple(row.label, row.browse, row.choices); };
    const bool sameFields = std::ranges::equal(rows, m_rows, {}, form, form);
    m_rows = rows;
    if (!sameFields)
        createFields();
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());

    for (qsizetype index = 0; index < rows.size(); ++index) {
        const FormRow &row = rows[index];
        m_fields[index]->setToolTip(plainToolTip(row.help));
        if (auto *box = qobject_cast<QComboBox *>(m_fields[index])) {
            box->setCurrentText(row.text);
        } else if (auto *field = qobject_cast<QLineEdit *>(m_fields[index])) {
            field->setPlaceholderText(row.fallback);
            if (!field->hasFocus() || !field->isModified()) {
                field->setText(row.text);
                field->setCursorPosition(0);
            }
        }
    }
}

void ExperimentForm::createFields()
{
    auto *content = new QWidget;
    auto *layout = new QFormLayout(content);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setVerticalSpacing(2);
    m_note = plainLabel();
    layout->addRow(m_note);
    m_fields.clear();
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        QWidget *field = m_fields.emplace_back(createField(index));
        field->setAccessibleName(m_rows[index].label);
        auto *label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        label->setText(fontMetrics().elidedText(m_rows[index].label, Qt::ElideMiddle, 170));
        layout->addRow(label, field);
    }
    // The old fields may be in the middle of sending the edit that led here.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(content);
}

QWidget *ExperimentForm::createField(qsizetype index)
{
    const FormRow &row = m_rows[index];
    if (!row.choices.isEmpty()) {
        auto *box = new QComboBox;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItems(row.choices);
        connect(box, &QComboBox::textActivated, this, [this, index](const QString &text) { apply(index, text); });
        return box;
    }

    auto *field = new QLineEdit;
    const auto applyText = [this, index, field] {
        if (m_fields.value(index) == field && field->isModified())
            apply(index, field->text().trimmed());
    };
    if (row.onlyWhenDone)
        connect(field, &QLineEdit::editingFinished, this, applyText);
    else
        connect(field, &QLineEdit::textEdited, this, applyText);
    if (row.browse != FormRow::Browse::No) {
        QAction *action =
            field->addAction(style()->standardIcon(QStyle::SP_DialogOpenButton), QLineEdit::TrailingPosition);
        action->setText(tr("Choose a file"));
        connect(action, &QAction::triggered, this, [this, index, field] { browse(index, field); });
    }
    return field;
}

void ExperimentForm::apply(qsizetype index, const QString &text)
{
    Experiment experiment = m_workbench.experiment();
    const Outcome outcome = attempt([&] { m_rows[index].set(experiment, text); });
    m_note->setText(outcomeText(outcome));
    m_note->setVisible(!outcome.ok());
    if (!outcome.ok())
        return;
    m_workbench.setExperiment(experiment);
    m_workbench.scheduleBuild(true);
}

void ExperimentForm::browse(qsizetype index, QLineEdit *field)
{
    const QPointer<QLineEdit> guard(field);
    const QDir folder = QFileInfo(m_workbench.experiment().path).dir();
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a File"), folder.path());
    if (path.isEmpty() || !guard || m_fields.value(index) != field)
        return;
    const QString relative = folder.relativeFilePath(path);
    const QString name = relative.startsWith("../..") ? path : relative;
    field->setModified(false);
    apply(index, m_rows[index].browse == FormRow::Browse::ForBuffer ? u'@' + name : name);
}

} // namespace clwb
