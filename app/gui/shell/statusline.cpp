// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/statusline.h"

#include "app/gui/core/theme.h"
#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"
#include "engine/model/statistics/summary.h"
#include "engine/model/statistics/units.h"

#include <QEvent>
#include <QProgressBar>

namespace clwb {

StatusLine::StatusLine(Workbench &workbench, Profiles &profiles)
    : m_workbench(workbench), m_result(plainLabel()), m_progress(new QProgressBar), m_build(plainLabel())
{
    m_result->setAccessibleName(tr("Result of the last run"));
    m_result->setWordWrap(false);
    m_result->setIndent(4);
    m_result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_build->setAccessibleName(tr("State of the build"));
    m_build->setWordWrap(false);
    m_progress->setAccessibleName(tr("Progress of the run"));
    m_progress->setFixedSize(140, fontMetrics().height());
    m_progress->hide();
    addWidget(m_result, 1);
    addPermanentWidget(m_progress);
    addPermanentWidget(m_build);

    constexpr int progressSteps = 1000;
    connect(&workbench, &Workbench::busyChanged, this, [this](bool busy) {
        m_progress->setRange(0, 0);
        m_progress->setVisible(busy);
        showResult();
    });
    connect(&workbench, &Workbench::progressed, this, [this](const Progress &progress) {
        m_progress->setMaximum(progress.total > 0 ? progressSteps : 0);
        m_progress->setValue(
            progress.total > 0 ? qRound(progressSteps * std::clamp(progress.done / progress.total, 0.0, 1.0)) : 0);
    });
    connect(&profiles, &Profiles::changed, this, [this, &profiles] {
        m_summary = profiles.latest()->summary();
        m_last = profiles.latest()->record;
        m_last.commands = {};
        showResult();
    });
    connect(&workbench, &Workbench::ran, this, [this](const RunRecord &record) {
        if (record.kind != RunKind::Check)
            return;
        m_summary = describeVerdict(record);
        m_last = record;
        showResult();
    });
    connect(&workbench, &Workbench::buildStarted, this, [this] { m_build->setText(tr("building…")); });
    connect(&workbench, &Workbench::built, this, [this] {
        const BuildResult &build = m_workbench.build();
        const QString built = tr("built in %1").arg(formatTime(static_cast<double>(build.compilerNs)));
        m_build->setText(!build.outcome.ok()    ? describe(build.outcome.status)
                         : build.compilerNs > 0 ? built
                                                : QString());
    });
    for (const auto changed : {&Workbench::editedSinceRunChanged, &Workbench::devicesChanged})
        connect(&workbench, changed, this, &StatusLine::showResult);
    showResult();
}

void StatusLine::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showResult();
    QStatusBar::changeEvent(event);
}

void StatusLine::showResult()
{
    const bool edited = m_workbench.isEditedSinceRun();
    const QString device = m_last.queues.value(0).device.name;
    const bool elsewhere = !device.isEmpty() && m_workbench.device() && m_workbench.device()->name != device;
    const bool judged =
        m_last.verdict == Verdict::Correct || (!m_last.outcome.ok() && m_last.outcome.status != Status::Cancelled);
    QPalette colors;
    if (judged && !edited && !m_workbench.isBusy())
        colors.setColor(QPalette::WindowText, verdictColor(palette(), m_last.outcome.ok()));
    m_result->setPalette(colors);

    QString text = m_last.title.isEmpty() ? m_summary : tr("%1: %2").arg(m_last.title, m_summary);
    if (m_workbench.isBusy())
        text = tr("Running…");
    else if (m_summary.isEmpty())
        text = m_workbench.device() ? tr("Press F5 to run.") : QString();
    else if (edited)
        text = tr("%1 (edited since)").arg(text);
    else if (elsewhere)
        text = tr("%1 (on %2)").arg(text, device);
    m_result->setText(text);
    m_result->setToolTip(plainToolTip(device));
}

} // namespace clwb
