// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/problems/logpanel.h"

#include "app/gui/core/widgets.h"
#include "app/gui/problems/buildlogview.h"
#include "engine/base/findingtext.h"
#include "engine/base/quantities.h"

#include <QBoxLayout>
#include <QToolButton>

namespace clwb {

LogPanel::LogPanel(Workbench &workbench)
    : m_workbench(workbench), m_state(quietLabel()), m_raw(new QToolButton), m_problems(new ProblemsView(workbench)),
      m_log(new BuildLogView)
{
    QLabel *title = plainLabel(tr("Build log"), TextSize::Caption);
    title->setWordWrap(false);
    m_state->setAccessibleName(tr("State of the build"));
    m_state->setWordWrap(false);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_raw->setText(tr("Compiler Output"));
    m_raw->setCheckable(true);
    m_raw->setAutoRaise(true);
    QSizePolicy steady = m_raw->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    m_raw->setSizePolicy(steady);

    auto *header = new QHBoxLayout;
    header->setContentsMargins(Space::medium, 0, 0, 0);
    header->setSpacing(Space::medium);
    header->addWidget(title);
    header->addWidget(m_state, 1);
    header->addWidget(m_raw);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_problems);
    layout->addWidget(m_log);

    connect(m_raw, &QToolButton::toggled, this, &LogPanel::chooseView);
    connect(m_problems, &ProblemsView::refilled, this, &LogPanel::showState);
    connect(&workbench, &Workbench::buildStarted, this, [this] { m_state->setText(tr("building…")); });
    connect(&workbench, &Workbench::built, this, [this] { m_log->showBuild(m_workbench.build()); });
    // What went wrong in a run is not in the compiler's output.
    connect(&workbench, &Workbench::ran, this,
            [this](const RunRecord &record) { m_raw->setChecked(m_raw->isChecked() && record.outcome.ok()); });
    chooseView();
}

void LogPanel::showState(int errors, int warnings)
{
    const BuildResult &build = m_workbench.build();
    QStringList parts;
    if (!build.outcome.ok())
        parts << describe(build.outcome.status);
    else if (build.compilerNs > 0)
        parts << tr("built in %1").arg(formatTime(static_cast<double>(build.compilerNs)));
    if (errors > 0)
        parts << tr("errors: %L1").arg(errors);
    if (warnings > 0)
        parts << tr("warnings: %L1").arg(warnings);
    m_state->setText(parts.join(" · "));
    chooseView();
}

void LogPanel::chooseView()
{
    const bool anyRows = m_problems->topLevelItemCount() > 0;
    m_raw->setVisible(anyRows);
    m_problems->setVisible(anyRows && !m_raw->isChecked());
    m_log->setVisible(m_problems->isHidden());
}

} // namespace clwb
