// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/gui/shell/runactions.h"

#include "app/gui/core/icons.h"
#include "engine/base/tr.h"
#include "engine/tools/check/check.h"
#include "engine/tools/doctor/sizesearch.h"

#include <QAction>

namespace clwb {

namespace {

RunRecord runCold(Session &session, Job job, const Control &control)
{
    job.coldCache = true;
    return session.run(job, control);
}

} // namespace

RunActions::RunActions(Workbench &workbench, QObject *owner)
    : run(new QAction(icon("media-playback-start", Tint::OnPrimary), Tr::tr("&Run"), owner)),
      stop(new QAction(icon("media-playback-stop"), Tr::tr("&Stop"), owner)),
      findFaults(new QAction(icon("edit-find"), Tr::tr("&Find Faults"), owner)),
      asTyped(new QAction(Tr::tr("Run as I &Type"), owner)),
      guardZones(new QAction(Tr::tr("Find Stray Writes with &Guard Zones"), owner)),
      coldCache(new QAction(Tr::tr("Run with a &Cold Cache"), owner)),
      sizeSearch(new QAction(Tr::tr("Search Si&zes for the Cause"), owner))
{
    // Without a text of its own, a button would show the letter that Japanese puts in brackets.
    run->setIconText(Tr::tr("Run (F5)"));
    run->setShortcut(Qt::Key_F5);
    run->setToolTip(Tr::tr("Runs the kernel, times it, and compares its result with the reference."));
    run->setIconVisibleInMenu(false);
    stop->setIconText(Tr::tr("Stop"));
    stop->setShortcut(Qt::SHIFT | Qt::Key_F5);
    stop->setToolTip(Tr::tr("Stops what the device is doing (Shift+F5)."));
    stop->setEnabled(false);
    findFaults->setIconText(Tr::tr("Find Faults"));
    findFaults->setShortcut(Qt::Key_F7);
    findFaults->setToolTip(Tr::tr("Checks for bad accesses, races, uninitialised values and divergent barriers (F7)."));
    asTyped->setIconText(Tr::tr("Run as I type"));
    asTyped->setToolTip(Tr::tr("Runs after every edit that builds. A crash or a time-out switches it off."));
    asTyped->setCheckable(true);

    for (const auto &[action, way] : QList<std::pair<QAction *, Workbench::WayToRun>>{{run, {}},
                                                                                      {findFaults, checkExperiment},
                                                                                      {guardZones, checkWithGuardZones},
                                                                                      {sizeSearch, searchSizes},
                                                                                      {coldCache, runCold}}) {
        QObject::connect(action, &QAction::triggered, &workbench, [&workbench, how = way] { workbench.run(how); });
        QObject::connect(&workbench, &Workbench::busyChanged, action, &QAction::setDisabled);
    }
    QObject::connect(stop, &QAction::triggered, &workbench, &Workbench::stop);
    QObject::connect(&workbench, &Workbench::busyChanged, stop, &QAction::setEnabled);
    QObject::connect(asTyped, &QAction::toggled, &workbench, &Workbench::setRunsAsTyped);
    QObject::connect(&workbench, &Workbench::runsAsTypedChanged, asTyped, &QAction::setChecked);
}

} // namespace clwb
