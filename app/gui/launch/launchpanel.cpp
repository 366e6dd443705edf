// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/launch/launchpanel.h"

#include "app/gui/core/icons.h"
#include "app/gui/core/widgets.h"
#include "engine/base/tr.h"
#include "engine/experiment/defaults.h"
#include "engine/model/statistics/summary.h"
#include "engine/tools/tuner/values.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>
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

/// `content` under a heading that opens and closes it.
QWidget *folded(const QString &title, QWidget *content)
{
    auto *heading = new QToolButton;
    heading->setText(title);
    heading->setIcon(icon("go-next"));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setAutoRaise(true);
    QWidget *column = columnOf({heading, content});
    content->hide();
    QObject::connect(heading, &QToolButton::clicked, content, [heading, content] {
        heading->setIcon(content->isHidden() ? icon("go-down") : icon("go-next"));
        content->setVisible(content->isHidden());
    });
    return column;
}

} // namespace

LaunchPanel::LaunchPanel(Workbench &workbench)
    : m_workbench(workbench), m_steps(new QComboBox), m_add(new QToolButton), m_remove(new QToolButton),
      m_title(plainLabel(tr("Launch"), TextSize::Caption)), m_kernel(new ExperimentForm(workbench)),
      m_step(new ExperimentForm(workbench)), m_reference(new ExperimentForm(workbench)),
      m_settings(new ExperimentForm(workbench))
{
    m_steps->setAccessibleName(tr("Step"));
    m_steps->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_add->setText(tr("Add Step"));
    m_remove->setText(tr("Remove Step"));
    m_title->setContentsMargins(Space::medium, Space::small, Space::medium, Space::small);
    auto *stepButtons = new QWidget;
    QHBoxLayout *buttons = rowOf({m_add, m_remove});
    buttons->addStretch();
    stepButtons->setLayout(buttons);

    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(columnOf({m_title, m_steps, m_kernel, folded(tr("Reference"), m_reference),
                              folded(tr("Steps"), columnOf({m_step, stepButtons})), folded(tr("Settings"), m_settings),
                              new QWidget}));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(area);
    followTunedValues(workbench, this);
    connect(m_add, &QToolButton::clicked, this, &LaunchPanel::addStep);
    connect(m_remove, &QToolButton::clicked, this, &LaunchPanel::removeStep);
    connect(m_steps, &QComboBox::activated, this, [this](int index) {
        m_subject.step = index;
        refresh();
    });
    connect(&workbench, &Workbench::experimentChanged, this, &LaunchPanel::refresh);
    connect(&workbench, &Workbench::lastRunChanged, this, [this] {
        if (!m_workbench.lastRun().filesRead.isEmpty())
            refresh();
    });
    connect(&workbench, &Workbench::built, this, [this] {
        // While the source is broken, the form stays as it last was.
        if (m_workbench.build().outcome.ok())
            m_subject.build = m_workbench.build();
        refresh();
    });
    refresh();
}

void LaunchPanel::setUnsaved(bool unsaved)
{
    m_title->setText(unsaved ? tr("Launch (not saved)") : tr("Launch"));
}

void LaunchPanel::refresh()
{
    const Experiment &experiment = m_workbench.experiment();
    if (experiment.path != m_subject.experiment.path)
        m_subject = {};
    m_subject.experiment = experiment;
    const RunRecord run = m_workbench.isEditedSinceRun() ? RunRecord() : m_workbench.lastRun();
    m_subject.measured = run.buffers;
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
        note = tr("This workload launches its kernels itself. F5 checks them against the reference and times them.");
    else if (m_subject.build.kernels.isEmpty() && m_workbench.build().outcome.status == Status::NoDevice)
        note = tr("There is no device to build on.");
    else if (m_subject.build.kernels.isEmpty())
        note = tr("The arguments will show once the source builds and has a kernel. Build options and include folders "
                  "are under Settings.");
    else
        note = describeSetup({.filesRead = run.filesRead}).join(u'\n');
    m_kernel->setRows(kernelRows(m_subject), note);
    m_step->setRows(stepRows(m_subject), {});
    m_reference->setRows(referenceRows(m_subject), {});
    m_settings->setRows(experiment.path.isEmpty() ? QList<FormRow>() : settingRows(m_subject), {});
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
