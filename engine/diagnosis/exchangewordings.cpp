// SPDX-License-Identifier: GPL-3.0-or-later
// What an imported trace or capture lacks, and what an exported program leaves out.
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> exchangeWordings()
{
    static const Wording table[] = {
        {"trace-cut-off",
         QT_TRANSLATE_NOOP("Findings", "The trace is cut off, so the last commands of the program are missing."),
         QT_TRANSLATE_NOOP("Findings", "If the program crashes under the Intercept Layer, set CLI_FlushFiles=1.")},
        {"trace-damaged",
         QT_TRANSLATE_NOOP("Findings", "Events that cannot be read were left out: {count}, the first on line {line}.")},
        {"trace-damaged/overwritten",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Another process wrote over the beginning of the trace, so its first commands and builds may be missing."),
         QT_TRANSLATE_NOOP("Findings", "Set CLI_AppendPid=1, which gives each process a folder of its own.")},
        {"trace-damaged/times",
         QT_TRANSLATE_NOOP("Findings", "Commands with missing or impossible times were left out: {count}.")},
        {"trace-too-long", QT_TRANSLATE_NOOP("Findings", "Only the first {limit} commands of the trace were read."),
         QT_TRANSLATE_NOOP("Findings", "Record a shorter run to see all of it.")},
        {"trace-of-failure", QT_TRANSLATE_NOOP("Findings", "The run in this trace ended as {status}.")},
        {"trace-lacks/calls",
         QT_TRANSLATE_NOOP("Findings", "The trace has no calls of the host, so builds and enqueue times are unknown."),
         QT_TRANSLATE_NOOP("Findings", "Add -ccl to cliloader's options.")},
        {"trace-lacks/commands", QT_TRANSLATE_NOOP("Findings", "Enqueue calls for which the trace has no times of the "
                                                               "device: {count}. Their work counts as the host's.")},
        {"trace-lacks/stages",
         QT_TRANSLATE_NOOP("Findings", "The trace does not say when commands were queued and submitted. Each counts "
                                       "as queued at its enqueue call, or else at its start."),
         QT_TRANSLATE_NOOP("Findings", "Add -cds to cliloader's options.")},
        {"trace-lacks/sizes", QT_TRANSLATE_NOOP("Findings", "The trace has no sizes of transfers or launches."),
         QT_TRANSLATE_NOOP("Findings", "Add -dv to cliloader's options.")},
        {"trace-lacks/queues",
         QT_TRANSLATE_NOOP("Findings", "The trace is arranged by kernel, so all its queues are shown as one."),
         QT_TRANSLATE_NOOP("Findings", "Leave -ckt out of cliloader's options.")},
        {"capture-lacks/results",
         QT_TRANSLATE_NOOP("Findings", "The capture does not say what {buffer} held after the launch, so it is not "
                                       "checked.")},
        {"capture-lacks/change",
         QT_TRANSLATE_NOOP("Findings", "This launch of {kernel} left its buffers as they were. So a kernel that does "
                                       "nothing would count as correct, and would win in the tuner."),
         QT_TRANSLATE_NOOP("Findings", "If an earlier launch wrote the same results, capture that one.")},
        {"capture-lacks/buffer",
         QT_TRANSLATE_NOOP("Findings", "The program passed NULL for {argument}. The experiment passes one element of "
                                       "zero, so a kernel that tests the pointer behaves differently.")},
        {"export-plain",
         QT_TRANSLATE_NOOP("Findings", "The program copies its buffers and uses one queue, whatever the experiment's "
                                       "memory mode and queues are.")},
        {"files-outside",
         QT_TRANSLATE_NOOP("Findings", "This would copy files from outside the experiment's folder: {files}."),
         QT_TRANSLATE_NOOP("Findings", "If others may see them, add --include-outside.")},
        {"report-incomplete/outside",
         QT_TRANSLATE_NOOP("Findings",
                           "The report leaves out these files, which are outside the experiment's folder: {files}."),
         QT_TRANSLATE_NOOP("Findings", "If others may see them, add --include-outside.")},
        {"report-incomplete/headers",
         QT_TRANSLATE_NOOP(
             "Findings",
             "The report leaves out the headers, because Clang could not tell which of them the kernel uses."),
         QT_TRANSLATE_NOOP("Findings", "Install Clang, or mend the error that stops the preprocessor.")},
    };
    return table;
}

} // namespace clwb
