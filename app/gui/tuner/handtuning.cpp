// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/tuner/handtuning.h"

#include "app/gui/core/widgets.h"
#include "engine/model/statistics/summary.h"
#include "engine/tools/tuner/space.h"
#include "engine/tools/tuner/values.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>

namespace clwb {

HandTuning::HandTuning(Workbench &workbench)
    : m_workbench(workbench), m_area(new QScrollArea), m_remembered(new QPushButton(tr("Use This Device's Best"))),
      m_result(plainLabel())
{
    m_area->setWidgetResizable(true);
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->viewport()->setAutoFillBackground(false);
    m_remembered->setAccessibleName(m_remembered->text());
    m_result->setAccessibleName(tr("Result of tuning by hand"));
    m_result->setAlignment(Qt::AlignTop);
    m_result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_area, 1);
    layout->addWidget(m_remembered);
    layout->addWidget(m_result, 1);

    connect(m_remembered, &QPushButton::clicked, this, [this] { tryValues(remembered()); });
    connect(&workbench, &Workbench::experimentChanged, this, &HandTuning::showValues);
    connect(&workbench, &Workbench::devicesChanged, this, &HandTuning::showValues);
    connect(&workbench, &Workbench::ran, this, &HandTuning::showRun);
    // Queued, as the run that has ended is reported after this signal.
    connect(&workbench, &Workbench::busyChanged, this, &HandTuning::runIfWanted, Qt::QueuedConnection);
    setTuning({});
}

Experiment HandTuning::experiment() const
{
    Experiment current = m_workbench.experiment();
    current.tuning = m_tuning;
    return current;
}

Entries HandTuning::remembered() const
{
    return m_workbench.experiment().tuned.value(m_workbench.device().value_or(Device()).name);
}

void HandTuning::setTuning(const Tuning &tuning)
{
    if (std::exchange(m_tuning, tuning).parameters == tuning.parameters && m_area->widget())
        return;
    m_axes.clear();
    m_knobs.clear();
    m_log.clear();
    const Outcome outcome = attempt([&] { m_axes = tunedAxes(experiment()); });
    m_result->setText(!outcome.ok()      ? outcomeText(outcome)
                      : m_axes.isEmpty() ? tr("Choose parameters on the Search tab.")
                                         : tr("Move a slider, and the kernel is built and timed with that value."));
    auto *knobs = new QWidget;
    auto *grid = new QGridLayout(knobs);
    grid->setContentsMargins({});
    // Copies are sorted, since a list's first value stands for one that the experiment does not set.
    for (Axis axis : std::as_const(m_axes)) {
        std::ranges::stable_sort(axis.values, isBefore);
        const int row = static_cast<int>(m_knobs.size());
        const Knob knob = m_knobs.emplace_back(Knob{new QSlider(Qt::Horizontal), new QComboBox});
        knob.slider->setAccessibleName(tr("Slider of %1").arg(axis.name));
        knob.slider->setRange(0, static_cast<int>(axis.values.size()) - 1);
        knob.slider->setPageStep(1);
        knob.list->setAccessibleName(tr("Value of %1").arg(axis.name));
        knob.list->addItems(axis.values);
        QLabel *name = plainLabel(axis.name);
        name->setWordWrap(false);
        grid->addWidget(name, row, 0);
        grid->addWidget(knob.slider, row, 1);
        grid->addWidget(knob.list, row, 2);
        const auto choose = [this, axis](int index) {
            Entries values = presentValues(experiment(), m_axes);
            values[axis.name] = axis.values[index];
            tryValues(values);
        };
        connect(knob.slider, &QSlider::valueChanged, this, choose);
        connect(knob.list, &QComboBox::activated, this, choose);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    // Not deleted at once, as one of its sliders may have brought this about.
    if (QWidget *old = m_area->takeWidget())
        old->deleteLater();
    m_area->setWidget(knobs);
    knobs->setAutoFillBackground(false);
    showValues();
}

void HandTuning::showValues()
{
    const Entries values = presentValues(experiment(), m_axes);
    for (qsizetype index = 0; index < m_knobs.size(); ++index) {
        const int place = m_knobs[index].list->findText(values[m_axes[index].name]);
        const QSignalBlocker quiet(m_knobs[index].slider);
        m_knobs[index].slider->setValue(place);
        m_knobs[index].list->setCurrentIndex(place);
    }
    m_remembered->setEnabled(!remembered().isEmpty());
    m_remembered->setToolTip(plainToolTip(valuesText(remembered())));
}

void HandTuning::tryValues(const Entries &values)
{
    m_workbench.setExperiment(withValues(experiment(), values));
    m_runWanted = true;
    runIfWanted();
}

void HandTuning::runIfWanted()
{
    if (m_workbench.isBusy() || !std::exchange(m_runWanted, false))
        return;
    m_running = presentValues(experiment(), m_axes);
    m_workbench.run();
}

void HandTuning::showRun(const RunRecord &record)
{
    constexpr qsizetype shownRuns = 3;
    const std::optional<Entries> values = std::exchange(m_running, {});
    if (!values)
        return;
    m_log.prepend(valuesText(*values) + u'\n' +
                  (record.outcome.ok() ? summarise(record, timingOf(record)) : outcomeText(record.outcome)));
    m_log = m_log.mid(0, shownRuns);
    m_result->setText(m_log.join("\n\n"));
}

} // namespace clwb
