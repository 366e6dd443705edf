// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/launch/experimentform.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPointer>

namespace clwb {

namespace {

QLabel *groupHeading(const QString &text)
{
    QLabel *heading = quietLabel(text);
    setTextSize(*heading, TextSize::Small);
    return heading;
}

} // namespace

ExperimentForm::ExperimentForm(Workbench &workbench) : m_workbench(workbench)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    createFields();
}

void ExperimentForm::setRows(const QList<FormRow> &rows, const QString &note)
{
    const auto form = [](const FormRow &row) { return std::tuple(row.label, row.browse, row.choices, row.group); };
    const bool sameFields = std::ranges::equal(rows, m_rows, {}, form, form);
    m_rows = rows;
    if (!sameFields)
        createFields();
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());

    for (qsizetype index = 0; index < rows.size(); ++index) {
        const FormRow &row = rows[index];
        m_fields[index]->setToolTip(plainToolTip(row.help));
        m_fields[index]->setAccessibleDescription(row.meaning);
        m_meanings[index]->setText(
            m_meanings[index]->fontMetrics().elidedText(row.meaning, Qt::ElideMiddle, 7 * fontMetrics().height()));
        m_meanings[index]->setToolTip(plainToolTip(row.meaning));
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
    const QString focused = m_rows.isEmpty() || !isAncestorOf(QApplication::focusWidget())
                                ? QString()
                                : QApplication::focusWidget()->accessibleName();
    // The old fields may be in the middle of sending the edit that led here.
    m_fields.clear();
    m_meanings.clear();
    if (QWidget *old = std::exchange(m_content, new QWidget)) {
        old->hide();
        old->deleteLater();
    }
    auto *groups = new QVBoxLayout(m_content);
    groups->setContentsMargins(Space::medium, 0, Space::medium, Space::small);
    groups->setSpacing(2);
    m_note = plainLabel();
    groups->addWidget(m_note);

    // Each group has columns of its own, so short names leave their room to the fields.
    QGridLayout *grid = nullptr;
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        const FormRow &row = m_rows[index];
        if (index == 0 || m_rows[index - 1].group != row.group) {
            if (!row.group.isEmpty())
                groups->addWidget(groupHeading(row.group));
            groups->addLayout(grid = new QGridLayout);
            grid->setHorizontalSpacing(Space::small);
            grid->setVerticalSpacing(2);
            grid->setColumnStretch(1, 1);
            grid->setColumnMinimumWidth(0, 2 * fontMetrics().height());
        }
        QWidget *field = m_fields.emplace_back(createField(index));
        field->setAccessibleName(row.label);
        field->setMinimumWidth(4 * fontMetrics().height());
        QLabel *label = plainLabel(fontMetrics().elidedText(row.label, Qt::ElideMiddle, 12 * fontMetrics().height()));
        label->setWordWrap(fontMetrics().horizontalAdvance(row.label) > 7 * fontMetrics().height());
        QLabel *meaning = m_meanings.emplace_back(quietLabel());
        meaning->setParent(m_content);
        meaning->setWordWrap(false);
        setTextSize(*meaning, TextSize::Small);

        const int line = grid->rowCount();
        const bool hasMeaning = !row.group.isEmpty() && !row.onlyWhenDone;
        grid->addWidget(label, line, 0);
        grid->addWidget(field, line, 1, 1, hasMeaning ? 1 : 2);
        if (hasMeaning)
            grid->addWidget(meaning, line, 2);
        else
            meaning->hide();
    }
    layout()->addWidget(m_content);
    m_content->show();
    if (const auto again = std::ranges::find(m_fields, focused, &QWidget::accessibleName); again != m_fields.end())
        (*again)->setFocus();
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
        if (m_fields.value(index) != field || !field->isModified())
            return;
        // A field that waits for Enter is emptied once it is applied.
        field->setModified(!m_rows[index].onlyWhenDone);
        apply(index, field->text().trimmed());
    };
    if (row.onlyWhenDone)
        connect(field, &QLineEdit::editingFinished, this, applyText);
    else
        connect(field, &QLineEdit::textEdited, this, applyText);
    if (row.browse != FormRow::Browse::No) {
        QAction *action = field->addAction(icon("document-open-folder"), QLineEdit::TrailingPosition);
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
