// SPDX-License-Identifier: GPL-3.0-or-later
// Why a candidate does not count, and what a search lacks.
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> tuningWordings()
{
    static const Wording table[] = {
        {"tune-no-baseline",
         QT_TRANSLATE_NOOP("Findings", "The experiment has no reference, so candidates are checked against the first "
                                       "values, {values}. Those do not run."),
         QT_TRANSLATE_NOOP("Findings", "Begin each list with a value that works, or give the experiment a reference.")},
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
