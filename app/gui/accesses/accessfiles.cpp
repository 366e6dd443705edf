// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/accesses/accessfiles.h"

#include "app/gui/accesses/accessview.h"
#include "app/gui/core/saving.h"
#include "app/gui/core/widgets.h"
#include "engine/base/tr.h"
#include "engine/experiment/sharing.h"
#include "engine/tools/accesses/accessfile.h"
#include "engine/tools/accesses/recorder.h"

namespace clwb {

void openAccesses(QWidget *parent, Workbench &workbench, const QString &path)
{
    workbench.start(
        {parent, Queue::Background}, [path](const Control &) { return inside::loadAccesses(path); },
        [parent](const Result<inside::AccessRecording> &loaded) {
            if (loaded.ok())
                inside::showAccesses(parent, loaded.value);
            else
                showWarning(parent, outcomeText(loaded.outcome));
        });
}

void recordAndSaveAccesses(QWidget *parent, Workbench &workbench)
{
    using Recorded = std::pair<inside::AccessRecording, QStringList>;
    const auto work = [](Session &session, const Job &job, const Control &control) {
        return Recorded(inside::recordAccesses(session, job, control),
                        inputsOutside(job.experiment, job.unsaved, job.device));
    };
    workbench.start({parent}, work, [parent](const Result<Recorded> &recorded) {
        if (!recorded.ok()) {
            if (recorded.outcome.status != Status::Cancelled)
                showWarning(parent, outcomeText(recorded.outcome));
            return;
        }
        const QStringList &outside = recorded.value.second;
        if (outside.isEmpty() || askAboutOutsideFiles(parent, outside, false) == QMessageBox::Yes)
            askAndSave(parent, recorded.value.first.launches[0].kernel, {Tr::tr("Recorded accesses (*.accesses)")},
                       [&](const QString &path) { saveAccesses(path, recorded.value.first); });
    });
}

} // namespace clwb
