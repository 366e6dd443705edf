// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/problems/buildlogview.h"

#include "app/gui/core/widgets.h"
#include "engine/base/findingtext.h"
#include "engine/model/statistics/units.h"

namespace clwb {

BuildLogView::BuildLogView()
{
    setAccessibleName(tr("Build log"));
    setReadOnly(true);
    setFont(fixedFont());
    setPlainText(tr("Nothing has been built yet."));
    setFrameShape(NoFrame);
}

void BuildLogView::showBuild(const BuildResult &build)
{
    QString heading =
        build.outcome.status == Status::NoDevice ? describe(Status::NoDevice) : outcomeText(build.outcome);
    if (build.compilerNs > 0) {
        const QString time = formatTime(static_cast<double>(build.compilerNs));
        heading = build.outcome.ok() ? tr("Built in %1. Kernels: %2").arg(time, build.kernelNames().join(", "))
                                     : tr("The build failed after %1.").arg(time);
        heading += u'\n' + (build.log.trimmed().isEmpty() ? tr("The compiler gave no warnings.") : abridged(build.log));
    } else if (build.outcome.ok()) {
        heading = tr("Nothing has been built yet.");
    }
    setPlainText(heading);
}

} // namespace clwb
