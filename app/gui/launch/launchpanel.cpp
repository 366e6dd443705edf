// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/launch/launchpanel.h"

#include "app/gui/core/widgets.h"
#include "engine/base/tr.h"
#include "engine/experiment/defaults.h"
#include "engine/model/statistics/summary.h"
#include "engine/tools/tuner/values.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QTabWidget>
#include <QToolButton>

namespace clwb {
namespace {

/// An experiment that has one device's best values gets the next one's. Values that were set by hand stay.
void followTunedValues(Workbench &workbench, QObject *context)
{
    const auto follow = [&workbench, device = workbench.device().value_or(Device()).name]() mutable {
        const Experiment current = workbench.experiment();
        const Entries before = current.tuned.value(device);
        const QString next = workbench.device().value_or(Device{.name = device}).name;
        if (std::exchange(device, next) != next && !before.isEmpty() && withValues(current, before) == current)
            workbench.setExperiment(withValues(current, current.tuned.value(next)));
    };
    QObject::connect(&workbench, &Workbench::devicesChanged, context, follow);
}

/// The evaluated sizes of the last run and how its files were read, until the experiment changes.
void showWhatRan(Workbench &workbench, QBoxLayout &layout)
{
    QLabel *label = plainLabel();
    label->setAccessibleName(Tr::tr("What ran"));
    label->setForegroundRole(QPalette::PlaceholderText);
    label->hide();
    layout.addWidget(label);
    QObject::connect(&workbench, &Workbench::experimentChanged, label, &QWidget::hide);
    QObject::connect(&workbench, &Workbench::ran, label, [&workbench, label](RunRecord record) {
        constexpr qsizetype mostLines = 3;
        label->setToolTip(plainToolTip(describeSetup(record).join(u'\n')));
        record.guessed.clear(); // The form shows them.
        const QStringList lines = describeSetup(record);
        label->setText(lines.mid(0, mostLines).join(u'\n') + (lines.size() > mostLines ? QString(" …") : QString()));
        label->setVisible(!lines.isEmpty() && record.experiment == workbench.experiment().path);
    });
}

} // namespace

LaunchPanel::LaunchPanel(Workbench &workbench)
    : m_workbench(workbench), m_steps(new QComboBox), m_add(new QToolButton), m_remove(new QToolButton),
      m_tabs(new QTabWidget), m_kernel(new ExperimentForm(workbench)), m_step(new ExperimentForm(workbench)),
      m_reference(new ExperimentForm(workbench)), m_settings(new ExperimentForm(workbench))
{
    m_steps->setAccessibleName(tr("Step"));
    m_steps->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_add->setText(tr("Add Step"));
    m_remove->setText(tr("Remove Step"));
    auto *stepPage = new QWidget;
    auto *stepLayout = new QGridLayout(stepPage);
    stepLayout->setContentsMargins(0, 2, 2, 0);
    stepLayout->setColumnStretch(0, 1);
    stepLayout->addWidget(m_add, 0, 1);
    stepLayout->addWidget(m_remove, 0, 2);
    stepLayout->addWidget(m_step, 1, 0, 1, 3);

    m_tabs->setAccessibleName(tr("Parts of the experiment"));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_kernel, tr("Kernel"));
    m_tabs->addTab(stepPage, tr("Step"));
    m_tabs->addTab(m_reference, tr("Reference"));
    m_tabs->addTab(m_settings, tr("Settings"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 2, 0);
    layout->setSpacing(2);
    layout->addWidget(m_steps);
    layout->addWidget(m_tabs);

    showWhatRan(workbench, *layout);

    followTunedValues(workbench, this);
    connect(m_add, &QToolButton::clicked, this, &LaunchPanel::addStep);
    connect(m_remove, &QToolButton::clicked, this, &LaunchPanel::removeStep);
    connect(m_steps, &QComboBox::activated, this, [this](int index) {
        m_subject.step = index;
        refresh();
    });
    connect(&workbench, &Workbench::experimentChanged, this, &LaunchPanel::refresh);
    connect(&workbench, &Workbench::built, this, [this] {
        // While the source is broken, the form stays as it last was.
        if (m_workbench.build().outcome.ok())
            m_subject.build = m_workbench.build();
        refresh();
    });
    refresh();
}

void LaunchPanel::refresh()
{
    const Experiment &experiment = m_workbench.experiment();
    if (experiment.path != m_subject.experiment.path)
        m_subject = {};
    m_subject.experiment = experiment;
    m_subject.completed = withDefaults(experiment, m_subject.build);
    const QList<Step> &steps = m_subject.completed.steps;
    m_subject.step = std::max<qsizetype>(0, std::min(m_subject.step, steps.size() - 1));

    m_steps->clear();
    for (const Step &step : steps)
        m_steps->addItem(tr("Step %1 of %2: %3").arg(m_steps->count() + 1).arg(steps.size()).arg(step.kernel));
    m_steps->setCurrentIndex(static_cast<int>(m_subject.step));
    m_steps->setVisible(steps.size() > 1);
    m_add->setEnabled(!steps.isEmpty() && !m_subject.build.kernels.isEmpty());
    m_remove->setEnabled(steps.size() > 1);

    QString note;
    if (experiment.path.isEmpty())
        note = tr("Open a kernel or an example.");
    else if (!experiment.workload.isEmpty())
        note = tr(
            "This workload's host driver launches the kernels. F5 checks them against the reference and times them.");
    else if (m_subject.build.kernels.isEmpty() && m_workbench.build().outcome.status == Status::NoDevice)
        note = tr("There is no device to build on. The Doctor page says why.");
    else if (m_subject.build.kernels.isEmpty())
        note = tr("The arguments will show once the source builds and has a kernel. Macros and include folders go on "
                  "the Settings tab.");
    m_kernel->setRows(kernelRows(m_subject), note);
    m_step->setRows(stepRows(m_subject), note);
    m_reference->setRows(referenceRows(m_subject), note);
    m_settings->setRows(experiment.path.isEmpty() ? QList<FormRow>() : settingRows(m_subject),
                        experiment.path.isEmpty() ? note : QString());
}

void LaunchPanel::addStep()
{
    Experiment experiment = m_workbench.experiment();
    const QStringList kernels = m_subject.build.kernelNames();
    const qsizetype next = kernels.indexOf(m_subject.completed.steps.value(m_subject.step).kernel) + 1;
    experiment.steps.resize(m_subject.completed.steps.size());
    experiment.steps.insert(++m_subject.step, Step{kernels.value(next, kernels.last())});
    m_workbench.setExperiment(experiment);
}

void LaunchPanel::removeStep()
{
    Experiment experiment = m_workbench.experiment();
    experiment.steps.removeAt(m_subject.step);
    m_workbench.setExperiment(experiment);
}

} // namespace clwb
