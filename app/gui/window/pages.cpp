// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/window/pages.h"

#include "app/gui/check/rooflinepanel.h"
#include "app/gui/doctor/doctorpage.h"
#include "app/gui/inside/insidepage.h"
#include "app/gui/limits/assemblypanel.h"
#include "app/gui/limits/limitspage.h"
#include "app/gui/limits/loadpanel.h"
#include "app/gui/lpcnet/lpcnetpage.h"
#include "app/gui/program/programpage.h"
#include "app/gui/rc5/rc5page.h"
#include "app/gui/tuner/tunerpage.h"
#include "engine/model/tr.h"

namespace clwb {

QList<Page> furtherPages()
{
    return {
        {"tuner", Tr::tr("Tuner"), "Ctrl+T", [](Workbench &workbench) { return new TunerPage(workbench); }, true},
        {"program", Tr::tr("Program"), "Ctrl+Shift+P", [](Workbench &workbench) { return new ProgramPage(workbench); }},
        {"inside", Tr::tr("Inside"), "Ctrl+I", [](Workbench &workbench) { return new InsidePage(workbench); }, true},
        {"rc5", Tr::tr("RC5-72"), "Ctrl+5", [](Workbench &workbench) { return new Rc5Page(workbench); }},
        {"lpcnet", Tr::tr("LPCNet"), "Ctrl+6", [](Workbench &workbench) { return new LpcnetPage(workbench); }},
        {"limits", Tr::tr("Limits"), "Ctrl+7", [](Workbench &workbench) { return new LimitsPage(workbench); }, true},
        {"doctor", Tr::tr("Doctor"), "Ctrl+8", [](Workbench &workbench) { return new DoctorPage(workbench); }, true},
    };
}

QList<Panel> furtherPanels()
{
    return {
        {"roofline", Tr::tr("Roofline"), "timing", [](Workbench &workbench) { return new RooflinePanel(workbench); }},
        {"assembly", Tr::tr("Assembly"), "timing", [](Workbench &workbench) { return new AssemblyPanel(workbench); }},
        {"load", Tr::tr("Load"), "timing", [](Workbench &workbench) { return new LoadPanel(workbench); }},
    };
}

} // namespace clwb
