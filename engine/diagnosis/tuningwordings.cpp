// SPDX-License-Identifier: GPL-3.0-or-later
// Why a candidate does not count, and what a search lacks.
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> tuningWordings()
{
    static const Wording table[] = {
        {"tune-no-baseline",
         QT_TRANSLATE_NOOP("Findings", "The experiment has no reference, so candidates are checked against the results "
                                       "of {values}. Those values do not run."),
         QT_TRANSLATE_NOOP("Findings", "Make the experiment's own values work, begin the other lists with values that "
                                       "do, or give it a reference.")},
        {"tune-no-baseline/reference",
         QT_TRANSLATE_NOOP("Findings", "The expected results could not be made, so no candidate can be checked."),
         QT_TRANSLATE_NOOP("Findings", "Make the experiment run with {values} first.")},
        {"tune-macro-idle",
         QT_TRANSLATE_NOOP("Findings",
                           "Neither the source nor the experiment uses {name}, so all its values are alike."),
         QT_TRANSLATE_NOOP("Findings", "Check how it is spelt.")},
        {"tune-macro-idle/defined",
         QT_TRANSLATE_NOOP("Findings", "The source defines {name} itself, so the kernel never sees the values to try."),
         QT_TRANSLATE_NOOP("Findings", "Put that #define between #ifndef {name} and #endif.")},
        {"tune-no-winner",
         QT_TRANSLATE_NOOP("Findings", "No candidate was correct. The commonest failure is that of {values}.")},
        {"tune-time-untrue", QT_TRANSLATE_NOOP("Findings", "A time of {time:time} is too short to be true."),
         QT_TRANSLATE_NOOP("Findings", "Use a larger problem, and check the experiment's bytes and operations.")},
        {"tune-time-untrue/host",
         QT_TRANSLATE_NOOP(
             "Findings",
             "The driver's events give {time:time}, but by the host's clock the kernels take at least {host:time}."),
         QT_TRANSLATE_NOOP("Findings", "Update the driver.")},
        {"tune-macros-kept",
         QT_TRANSLATE_NOOP(
             "Findings",
             "These macros keep their values, because a candidate that skips work would not be noticed: {names}."),
         QT_TRANSLATE_NOOP("Findings", "Make the comparison stronger, or name the values to try yourself.")},
        {"tune-drift",
         QT_TRANSLATE_NOOP("Findings", "The machine's speed changed during the search: the same candidate took from "
                                       "{least:time} to {most:time}."),
         QT_TRANSLATE_NOOP("Findings", "The finalists were chosen with that in mind, and measured again in turns. For "
                                       "steadier times, close other programs and let the device cool.")},
        {"tune-smaller-result",
         QT_TRANSLATE_NOOP("Findings",
                           "{buffer} has {count} elements with these values, and the expected result has {expected}."),
         QT_TRANSLATE_NOOP("Findings", "A tuned parameter must not change the problem. If this buffer is only a means, "
                                       "name the results in the reference's “compare”.")},
        {"tune-reference-unread",
         QT_TRANSLATE_NOOP("Findings", "The reference for {buffer} has the FillType {fill}, and is not used."),
         QT_TRANSLATE_NOOP("Findings", "Save the expected values in a file, and name it with the FillType BinaryRaw.")},
        {"tune-shards-missing",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Of {count} shards, these are missing or unfinished: {missing}. The best candidate may be among theirs."),
         QT_TRANSLATE_NOOP("Findings", "Run each again, as with --shard {first}/{count}, and merge again.")},
        {"tune-shard-unreadable", QT_TRANSLATE_NOOP("Findings", "A file was left out. {text}")},
    };
    return table;
}

} // namespace clwb
