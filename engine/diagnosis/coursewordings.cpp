// SPDX-License-Identifier: GPL-3.0-or-later
// What the check of a lesson says, and the validation and grading of a course.
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> courseWordings()
{
    static const Wording table[] = {
        {"wrong-result/lesson",
         QT_TRANSLATE_NOOP("Findings", "{buffer}[{index}]{field} is {actual}, and should be {expected}. Elements that "
                                       "differ: {mismatches} of {count}. Test case: {at}.")},
        {"build-failed/host", "{text}"},
        {"lesson-case", QT_TRANSLATE_NOOP("Findings", "Test case: {at}.")},
        {"lesson-mistake", "{text}"},
        {"lesson-mistake/nothing",
         QT_TRANSLATE_NOOP("Findings", "The buffer is as it was before the run: nothing has been stored in it yet.")},
        {"lesson-mistake/outside",
         QT_TRANSLATE_NOOP("Findings", "Those elements should have been left alone. A guard such as `if (i < n)` is "
                                       "probably missing, or off by one.")},
        {"lesson-mistake/tail",
         QT_TRANSLATE_NOOP("Findings", "The beginning is right, and the rest was never written. Look at the guard, at "
                                       "the loop's end, and at sizes that do not divide evenly.")},
        {"lesson-mistake/unwritten",
         QT_TRANSLATE_NOOP("Findings", "The wrong elements were never written. No work-item arrives at their index.")},
        {"lesson-mistake/nan",
         QT_TRANSLATE_NOOP(
             "Findings",
             "That is no finite number. Look for a division by zero, or a variable that is read before it is set.")},
        {"lesson-mistake/rounding",
         QT_TRANSLATE_NOOP("Findings", "The values are close but not close enough. Look for a constant with too few "
                                       "digits, a `native_` function, or a missing term.")},
        {"lesson-mistake/shifted",
         QT_TRANSLATE_NOOP("Findings", "The values are right but one place away. An index is off by one.")},
        {"lesson-mistake/scaled",
         QT_TRANSLATE_NOOP(
             "Findings",
             "All wrong values are off by one common factor. Look for a missing multiplication, division or sign.")},
        {"lesson-mistake/permuted",
         QT_TRANSLATE_NOOP(
             "Findings", "The right values are all there, in the wrong places. Look at the index that you store to.")},
        {"lesson-mistake/first-group",
         QT_TRANSLATE_NOOP("Findings", "Only the first work-group is right. The local id is probably used where the "
                                       "global one belongs, or the other way round.")},
        {"lesson-mistake/group-edges",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Only elements at the edges of work-groups are wrong. Their neighbours belong to another group.")},
        {"lesson-mistake/too-small",
         QT_TRANSLATE_NOOP("Findings", "Every wrong value is too small, so some contributions are left out or lost.")},
        {"lesson-rule", QT_TRANSLATE_NOOP("Findings", "The results are right, but the task asks for more.")},
        {"lesson-unchanged", QT_TRANSLATE_NOOP("Findings", "The results are right, but this is still the starter."),
         QT_TRANSLATE_NOOP("Findings", "Change it as the task says, and check again.")},
        {"lesson-lucky", QT_TRANSLATE_NOOP("Findings", "The results were right on this device, but only by luck: the "
                                                       "simulator has found a fault that another device would show.")},
        {"lesson-no-races", QT_TRANSLATE_NOOP("Findings", "Under Oclgrind there was no race and no bad access.")},
        {"lesson-results-only",
         QT_TRANSLATE_NOOP("Findings", "Oclgrind is not installed, so only results were checked, and not races."),
         QT_TRANSLATE_NOOP("Findings", "Install the package oclgrind for the whole check.")},
        {"lesson-results-only/counts",
         QT_TRANSLATE_NOOP("Findings", "Accesses cannot be counted here, so that goal was not checked."),
         QT_TRANSLATE_NOOP("Findings", "Counting needs Oclgrind, and CL Workbench's plugin for it.")},
        {"lesson-goal/kernel-time",
         QT_TRANSLATE_NOOP("Findings",
                           "Your kernels are {ratio} times as fast as the starter's; the goal is {wanted}. Best times "
                           "by events, with correct results: {answer:time} against {starter:time}.")},
        {"lesson-goal/total-time",
         QT_TRANSLATE_NOOP(
             "Findings",
             "With transfers and launches, your run is {ratio} times as fast as the starter's; the goal is {wanted}. "
             "Best times by events, with correct results: {answer:time} against {starter:time}.")},
        {"lesson-goal/global-bytes",
         QT_TRANSLATE_NOOP("Findings",
                           "Bytes of global memory asked for: {answer}, against the starter's {starter}. "
                           "The starter needs {ratio} times as many; the goal is {wanted}. Oclgrind counted them.")},
        {"lesson-goal/transactions",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Transactions with global memory: {answer}, against the starter's {starter}. The starter needs {ratio} "
             "times as many; the goal is {wanted}. The accesses are real, and the GPU is a model.")},
        {"lesson-goal/local-cycles",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Turns at the banks of local memory: {answer}, against the starter's {starter}. The starter needs {ratio} "
             "times as many; the goal is {wanted}. The accesses are real, and the GPU is a model.")},
        {"lesson-goal/warp-requests",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Loads and stores issued by warps: {answer}, against the starter's {starter}. The starter needs {ratio} "
             "times as many; the goal is {wanted}. The accesses are real, and the GPU is a model.")},
        {"lesson-goal-lowered",
         QT_TRANSLATE_NOOP(
             "Findings",
             "On {device} the lesson's own solution gains little, so the goal for speed was lowered to match.")},
        {"lesson-uncounted", QT_TRANSLATE_NOOP("Findings", "The kernel makes too many accesses to count them all.")},
        {"lesson-no-time", QT_TRANSLATE_NOOP("Findings", "The device's events gave no time for the run.")},
        {"lesson-signature",
         QT_TRANSLATE_NOOP("Findings", "The kernel must have an argument {name} that points to {type}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Keep the starter's names and types of arguments: the check passes its data by them.")},
        {"lesson-setting/name",
         QT_TRANSLATE_NOOP("Findings", "{name} cannot be set in this lesson. These can: {choices}.")},
        {"lesson-setting/value", QT_TRANSLATE_NOOP("Findings", "{name} cannot be “{value}”. It takes: {choices}.")},
        {"lesson-include", QT_TRANSLATE_NOOP("Findings", "An answer is one file, and cannot use #include."),
         QT_TRANSLATE_NOOP("Findings", "Copy what you need into it.")},
        {"lesson-too-long", QT_TRANSLATE_NOOP("Findings", "The answer is longer than {limit:bytes}.")},
        {"lesson-timed-out",
         QT_TRANSLATE_NOOP("Findings", "The answer was still at work after {seconds} s, and was stopped."),
         QT_TRANSLATE_NOOP("Findings", "Look for a loop that never ends, or a wait for something that never comes.")},
        {"lesson-no-compiler",
         QT_TRANSLATE_NOOP("Findings", "There is no C compiler, so host programs cannot be checked on this machine."),
         QT_TRANSLATE_NOOP(
             "Findings", "Install gcc or clang, or name a compiler in the variable CC. The other lessons need none.")},
        {"lesson-no-compiler/headers",
         QT_TRANSLATE_NOOP("Findings",
                           "The C compiler does not find OpenCL, so host programs cannot be checked on this machine."),
         QT_TRANSLATE_NOOP(
             "Findings", "Install OpenCL's headers and loader; on Debian and Ubuntu, the package ocl-icd-opencl-dev.")},
        {"lesson-host/crashed", QT_TRANSLATE_NOOP("Findings", "The program crashed. Test case: {at}."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Look for a handle that is passed where its address belongs, and for sizes that are too large.")},
        {"lesson-host/failed",
         QT_TRANSLATE_NOOP("Findings", "Test case: {at}. The program ended with an error: {text}")},
        {"lesson-host/result",
         QT_TRANSLATE_NOOP("Findings", "The program did not hand over {name}, with {count} elements."),
         QT_TRANSLATE_NOOP("Findings", "Keep the starter's call of lab_result.")},
        {"lesson-broken",
         QT_TRANSLATE_NOOP(
             "Findings",
             "The reference of the lesson {lesson} gives no results. The answer is not to blame. Test case: {at}."),
         QT_TRANSLATE_NOOP("Findings", "Try another device, or tell the course's author.")},
        {"lesson-invalid/lacks", QT_TRANSLATE_NOOP("Findings", "{lesson} has no {text}.")},
        {"lesson-invalid/picture", QT_TRANSLATE_NOOP("Findings", "{lesson}: picture.svg cannot be read: {text}")},
        {"lesson-invalid/words",
         QT_TRANSLATE_NOOP("Findings", "{lesson}: the part “picture” of text.md has no words for {text}.")},
        {"lesson-invalid/parts",
         QT_TRANSLATE_NOOP(
             "Findings",
             "{lesson}: {text} does not have the same parts, or the same names under “picture”, as text.md.")},
        {"lesson-invalid/starter-differs",
         QT_TRANSLATE_NOOP("Findings", "{lesson}: {text} differs from the starter in more than comments.")},
        {"lesson-invalid/solution", QT_TRANSLATE_NOOP("Findings", "{lesson}: the solution fails. {text}")},
        {"lesson-invalid/passes", QT_TRANSLATE_NOOP("Findings", "{lesson}: nothing is found wrong with {text}."),
         QT_TRANSLATE_NOOP("Findings", "Add a case, a goal or a rule that it fails.")},
        {"lesson-invalid/unnamed",
         QT_TRANSLATE_NOOP("Findings", "{lesson}: {text} fails, but is not taken for the mistake in its name."),
         QT_TRANSLATE_NOOP("Findings",
                           "Check it with clwb lesson check, and compare the findings with that mistake's signs.")},
        {"lesson-invalid/note", "{lesson}: {text}"},
        {"grade-sandbox/on",
         QT_TRANSLATE_NOOP("Findings", "Each answer ran in bubblewrap, with no network and no sight of the course or "
                                       "other hand-ins, for at most {seconds} s and with {memory} MiB.")},
        {"grade-sandbox/off",
         QT_TRANSLATE_NOOP("Findings",
                           "Bubblewrap cannot be used ({reason}). Answers have limits of {seconds} s and {memory} MiB, "
                           "but can reach the network and all your files, other hand-ins too."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Install the package bubblewrap, or grade in an account or a machine that holds nothing else.")},
        {"grade-sandbox/device",
         QT_TRANSLATE_NOOP("Findings", "{device} does not work inside the sandbox, so nothing was graded."),
         QT_TRANSLATE_NOOP("Findings",
                           "Raise memory_mib in course.toml, or use a driver that is installed under /usr or /opt.")},
        {"lesson-results-only/partly",
         QT_TRANSLATE_NOOP(
             "Findings",
             "The results are right, but Check could not look at everything, so races cannot be ruled out."),
         QT_TRANSLATE_NOOP("Findings", "See what Check says above. A teacher can give “races” a smaller size.")},
    };
    return table;
}

} // namespace clwb
