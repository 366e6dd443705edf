// SPDX-License-Identifier: GPL-3.0-or-later
// What a recording of accesses covers and shows, and why there is none.
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> insideWordings()
{
    static const Wording table[] = {
        {"inside-coverage/whole", QT_TRANSLATE_NOOP("Findings", "Oclgrind recorded every work-group: {allGroups}.")},
        {"inside-coverage/sample",
         QT_TRANSLATE_NOOP("Findings", "Oclgrind recorded {groups} of {allGroups} work-groups, in {launches} of "
                                       "{allLaunches} launches.")},
        {"inside-coverage/cut",
         QT_TRANSLATE_NOOP("Findings", "Long work-groups were ended early, so only their first steps are shown and "
                                       "counted."),
         QT_TRANSLATE_NOOP("Findings", "Record fewer groups, or make the problem smaller.")},
        {"inside-coverage/starved",
         QT_TRANSLATE_NOOP("Findings", "Later launches lack the results of the work that was left out.")},
        {"inside-coverage/local",
         QT_TRANSLATE_NOOP("Findings", "The local size is left to the driver. Here it is {local}.")},
        {"inside-fault/outside",
         QT_TRANSLATE_NOOP("Findings", "Work-item {item} touches {array}[{index}], but {array} has {count} elements."),
         QT_TRANSLATE_NOOP("Findings", "Run Check to find all such faults.")},
        {"inside-fault/barrier",
         QT_TRANSLATE_NOOP("Findings", "Only {waiting} of a group's {count} work-items reach a barrier."),
         QT_TRANSLATE_NOOP("Findings", "Run Check to find all such faults.")},
        {"inside-failed/oclgrind",
         QT_TRANSLATE_NOOP("Findings", "Recording accesses needs Oclgrind, which is missing."),
         QT_TRANSLATE_NOOP("Findings", "Install the package oclgrind. Saved recordings open without it.")},
        {"inside-failed/plugin",
         QT_TRANSLATE_NOOP("Findings", "This CL Workbench was built without its plugin for Oclgrind."),
         QT_TRANSLATE_NOOP("Findings", "Install liboclgrind-dev and the headers of its LLVM (llvm-14-dev on Debian "
                                       "12), and build again. Saved recordings open without it.")},
        {"inside-failed/unloaded", QT_TRANSLATE_NOOP("Findings", "Oclgrind could not load the plugin that records."),
         QT_TRANSLATE_NOOP("Findings", "Build CL Workbench again, with the headers of the installed Oclgrind.")},
        {"inside-failed/damaged", QT_TRANSLATE_NOOP("Findings", "The plugin's record of the run is incomplete."),
         QT_TRANSLATE_NOOP("Findings", "See that the folder for temporary files has room.")},
        {"inside-failed/large",
         QT_TRANSLATE_NOOP("Findings", "The buffers are too large for Oclgrind: the limit is {limit:bytes}."),
         QT_TRANSLATE_NOOP("Findings", "Make the problem smaller.")},
        {"inside-failed/slow", QT_TRANSLATE_NOOP("Findings", "The recording did not end within its time limit."),
         QT_TRANSLATE_NOOP("Findings", "Raise the experiment's time limit.")},
        {"inside-failed/refused", QT_TRANSLATE_NOOP("Findings", "Oclgrind cannot run this kernel: {text}")},
    };
    return table;
}

} // namespace clwb
