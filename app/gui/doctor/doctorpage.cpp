// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/doctor/doctorpage.h"

#include "app/gui/doctor/apiview.h"
#include "app/gui/doctor/explainview.h"
#include "app/gui/doctor/machineview.h"
#include "app/gui/doctor/reportsview.h"
#include "engine/session/remote.h"

namespace clwb {

DoctorPage::DoctorPage(Workbench &workbench)
{
    setAccessibleName(tr("Doctor"));
    setDocumentMode(true);
    auto *machine = new MachineView(workbench);
    auto *reports = new ReportsView(workbench);
    addTab(machine, tr("This machine"));
    addTab(new ExplainView(workbench), tr("Explain an error"));
    addTab(new ApiView(workbench), tr("API experiments"));
    addTab(reports, tr("Reports of other machines"));
    connect(machine, &MachineView::examined, reports, [&workbench, reports](const Checkup &checkup) {
        reports->setThisMachine(checkup);
        // The user may have mended something since the devices were listed.
        const qsizetype listed = std::ranges::count(workbench.deviceList().devices(), QString(), remoteHostOf);
        if (!workbench.isBusy() && checkup.evidence.workingDevices().size() > listed)
            workbench.refreshDevices();
    });
    connect(machine, &MachineView::restartWanted, this, &DoctorPage::restartWanted);
    machine->examine();
}

void DoctorPage::showMachine()
{
    setCurrentIndex(0);
}

void DoctorPage::showExplainer()
{
    setCurrentIndex(1);
    currentWidget()->setFocus();
}

} // namespace clwb
