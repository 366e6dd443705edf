// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/tuner/tuningform.h"

#include "app/gui/core/tables.h"
#include "app/gui/core/widgets.h"
#include "engine/tools/tuner/suggestions.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTableWidget>

namespace clwb {
namespace {

QSpinBox *limitBox(int value, const QString &forZero)
{
    auto *box = new QSpinBox;
    box->setRange(0, Budget::mostTries);
    box->setSpecialValueText(forZero);
    box->setValue(value);
    return box;
}

QStringList filledParts(const QString &text, QChar separator)
{
    QStringList parts;
    for (const QString &part : text.split(separator)) {
        if (!part.trimmed().isEmpty())
            parts.append(part.trimmed());
    }
    return parts;
}

} // namespace

TuningForm::TuningForm(Workbench &workbench)
    : m_workbench(workbench), m_parameters(new QTableWidget(0, 2)), m_constraints(new QPlainTextEdit),
      m_sizes(new QLineEdit), m_objective(new QComboBox), m_strategy(new QComboBox),
      m_tries(limitBox(100, tr("no limit"))), m_seconds(limitBox(0, tr("no limit"))),
      m_patience(limitBox(0, tr("no limit"))), m_seed(limitBox(1, {}))
{
    m_parameters->setAccessibleName(tr("Parameters to tune"));
    m_parameters->setHorizontalHeaderLabels({tr("Parameter"), tr("Values")});
    m_parameters->setToolTip(
        tr("A macro, @local, @options or a flag such as -cl-mad-enable. Values are a list such as 8, 16, 32, or a "
           "range such as 8..256*2 or 1..8+1. Use the last line to add a parameter."));
    makeCompact(*m_parameters);
    m_parameters->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    m_constraints->setAccessibleName(tr("Constraints"));
    m_constraints->setPlaceholderText(tr("Constraints, one per line: X * Y <= 256"));
    m_constraints->setTabChangesFocus(true);
    m_constraints->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_constraints->setFixedHeight(11 * fontMetrics().height() / 2);
    m_sizes->setPlaceholderText(tr("current size"));
    m_sizes->setToolTip(tr("To tune for several sizes at once, list them: N=256; N=1024"));
    m_objective->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_strategy->addItems({tr("model-based"), tr("local search"), tr("random"), tr("exhaustive")});
    m_patience->setToolTip(tr("Stops after this many tries in a row that improve the time by less than 1 %."));

    auto *layout = new QVBoxLayout(this);
    auto *form = new QFormLayout;
    layout->addWidget(m_parameters, 1);
    layout->addWidget(plainLabel(tr("To tune another macro, type its name and its values on the last line.")));
    layout->addWidget(m_constraints);
    layout->addLayout(form);
    form->setVerticalSpacing(3);
    const QList<std::pair<QString, QWidget *>> fields = {{tr("Problem sizes"), m_sizes},
                                                         {tr("Timed part"), m_objective},
                                                         {tr("Strategy"), m_strategy},
                                                         {tr("Tries"), m_tries},
                                                         {tr("Seconds"), m_seconds},
                                                         {tr("Patience"), m_patience},
                                                         {tr("Seed"), m_seed}};
    for (const auto &[title, field] : fields) {
        field->setAccessibleName(title);
        form->addRow(title, field);
    }

    connect(m_parameters, &QTableWidget::itemChanged, this, &TuningForm::takeEdit);
    connect(m_constraints, &QPlainTextEdit::textChanged, this, &TuningForm::takeEdit);
    connect(m_sizes, &QLineEdit::textEdited, this, &TuningForm::takeEdit);
    connect(m_objective, &QComboBox::activated, this, &TuningForm::takeEdit);
    connect(&workbench, &Workbench::experimentChanged, this, &TuningForm::showExperiment);
    connect(&workbench, &Workbench::built, this, &TuningForm::showExperiment);
    showExperiment();
}

Tuning TuningForm::tuning() const
{
    Tuning tuning{{},
                  filledParts(m_constraints->toPlainText(), u'\n'),
                  m_objective->currentData().toString(),
                  filledParts(m_sizes->text(), u';')};
    for (int row = 0; row < m_parameters->rowCount(); ++row) {
        const QString name = m_parameters->item(row, 0)->text().trimmed();
        const QString values = m_parameters->item(row, 1)->text().trimmed();
        if (m_parameters->item(row, 0)->checkState() == Qt::Checked && !name.isEmpty() && !values.isEmpty())
            tuning.parameters[name] = values;
    }
    return tuning;
}

TuningPlan TuningForm::plan() const
{
    return {static_cast<StrategyKind>(m_strategy->currentIndex()),
            {m_tries->value() > 0 ? m_tries->value() : Budget::mostTries, static_cast<double>(m_seconds->value()),
             m_patience->value()},
            static_cast<quint64>(m_seed->value())};
}

void TuningForm::addRow(const QString &name, const QString &values, bool chosen)
{
    const int row = m_parameters->rowCount();
    m_parameters->insertRow(row);
    m_parameters->setItem(row, 0, new QTableWidgetItem(name));
    m_parameters->setItem(row, 1, new QTableWidgetItem(values));
    if (!name.isEmpty())
        m_parameters->item(row, 0)->setCheckState(chosen ? Qt::Checked : Qt::Unchecked);
}

void TuningForm::showParameters(const Entries &chosen)
{
    m_parameters->setRowCount(0);
    for (auto list = chosen.begin(); list != chosen.end(); ++list)
        addRow(list.key(), list.value(), true);
    for (auto list = m_offered.cbegin(); list != m_offered.cend(); ++list) {
        if (!chosen.contains(list.key()))
            addRow(list.key(), list.value(), chosen.isEmpty());
    }
    addRow({}, {}, false);
}

void TuningForm::showObjectives(const QString &objective)
{
    const QList<Step> &steps = m_workbench.experiment().steps;
    m_objective->clear();
    m_objective->addItem(tr("all steps"), QString());
    for (qsizetype step = 0; steps.size() > 1 && step < steps.size(); ++step)
        m_objective->addItem(tr("step %1: %2").arg(step + 1).arg(steps[step].kernel), QString::number(step + 1));
    if (m_objective->findData(objective) < 0)
        m_objective->addItem(objective, objective);
    m_objective->setCurrentIndex(m_objective->findData(objective));
}

void TuningForm::showExperiment()
{
    const QScopedValueRollback filling(m_filling, true);
    const Experiment &experiment = m_workbench.experiment();
    const Tuning &wanted = experiment.tuning;
    const bool other = std::exchange(m_path, experiment.path) != experiment.path;
    const bool changed = std::exchange(m_shown, wanted) != wanted || other;
    m_edited = m_edited && !changed;
    showObjectives(wanted.objective);
    const BuildResult &build = m_workbench.build();
    const bool offers = build.outcome.ok() && experiment.workload.isEmpty();
    const Entries offered = offers  ? suggestParameters(experiment, build, m_workbench.device().value_or(Device()))
                            : other ? Entries()
                                    : m_offered;
    if (changed) {
        m_constraints->setPlainText(wanted.constraints.join(u'\n'));
        m_sizes->setText(wanted.sizes.join("; "));
    }
    if (changed || m_parameters->rowCount() == 0 || (!m_edited && offered != m_offered)) {
        m_offered = offered;
        showParameters(wanted.parameters);
        emit tuningChanged();
    }
}

void TuningForm::takeEdit()
{
    if (m_filling || m_workbench.experiment().path.isEmpty())
        return;
    if (QTableWidgetItem *last = m_parameters->item(m_parameters->rowCount() - 1, 0); !last->text().isEmpty()) {
        const QScopedValueRollback filling(m_filling, true);
        last->setCheckState(Qt::Checked);
        addRow({}, {}, false);
    }
    Experiment experiment = m_workbench.experiment();
    m_shown = experiment.tuning = tuning();
    m_edited = true;
    m_workbench.setExperiment(experiment);
    emit tuningChanged();
}

} // namespace clwb
