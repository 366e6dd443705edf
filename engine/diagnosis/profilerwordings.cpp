// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> profilerWordings()
{
    static const Wording table[] = {
        // Modes
        {"mode-unsupported", QT_TRANSLATE_NOOP("Findings", "This device does not have the mode {mode}."),
         QT_TRANSLATE_NOOP("Findings", "Choose one of: {modes}.")},
        {"split-impossible/devices",
         QT_TRANSLATE_NOOP("Findings", "There is no second device to share the launch with."),
         QT_TRANSLATE_NOOP("Findings", "Use sub-devices or two queues.")},
        {"split-impossible/launches",
         QT_TRANSLATE_NOOP("Findings", "Only a single launch without an offset can be cut into parts."),
         QT_TRANSLATE_NOOP("Findings", "Use one queue for this experiment.")},
        {"split-impossible/memory", QT_TRANSLATE_NOOP("Findings", "A launch in parts copies slices of its buffers."),
         QT_TRANSLATE_NOOP("Findings", "Use the memory mode copy or pinned. Most GPUs overlap only pinned copies.")},
        {"split-impossible/argument",
         QT_TRANSLATE_NOOP(
             "Findings",
             "{name} is an image, a sampler or a buffer with an offset, which a launch in parts cannot take."),
         QT_TRANSLATE_NOOP("Findings", "Use one queue for this experiment.")},
        {"split-impossible/groups",
         QT_TRANSLATE_NOOP("Findings",
                           "The kernel calls {name}, which would give other answers in each part of the launch."),
         QT_TRANSLATE_NOOP("Findings", "Find each work-item's place from get_global_id and get_local_id.")},
        {"split-impossible/written",
         QT_TRANSLATE_NOOP("Findings", "It cannot be told which elements of {name} each part of the launch writes."),
         QT_TRANSLATE_NOOP("Findings", "Use it only as {name}[i] or {name}[y * width + x], with i, x and y straight "
                                       "from get_global_id. Declare it const if it is only read.")},
        {"split-impossible/differs",
         QT_TRANSLATE_NOOP("Findings", "Cut into parts, the launch gives another {name} than it does whole."),
         QT_TRANSLATE_NOOP("Findings", "Its work-items use each other's elements, or ask for the size or the groups of "
                                       "the launch. Use one queue.")},
        {"baseline-differs",
         QT_TRANSLATE_NOOP("Findings",
                           "The baseline does other work: its {buffer} has other contents or another size."),
         QT_TRANSLATE_NOOP("Findings", "Mind that when you read the speed-up.")},
        {"baseline-failed", QT_TRANSLATE_NOOP("Findings", "The comparison with the baseline did not finish: {text}")},

        // Advice
        {"limit-launches",
         QT_TRANSLATE_NOOP("Findings", "Launches limit this run: {launches} of them, of {each:time} each. For {idle} % "
                                       "of the time nothing runs."),
         QT_TRANSLATE_NOOP("Findings", "Give each launch more work: loop inside the kernel, or handle many items at "
                                       "once. If this is the limit, a larger size takes hardly longer.")},
        {"limit-launches/round-trips",
         QT_TRANSLATE_NOOP("Findings", "Round trips limit this run: {launches} launches of {each:time} each, with "
                                       "{transfers} transfers between them. For {idle} % of the time nothing runs."),
         QT_TRANSLATE_NOOP("Findings", "Keep the data on the device and move the whole loop there. A faster GPU would "
                                       "not help, as each wait costs more than the kernel.")},
        {"timing-transfer-bound",
         QT_TRANSLATE_NOOP("Findings", "Transfers limit this run: {share} % of its time. Moving {bytes:bytes} takes "
                                       "{moving:time}, and the kernels {kernel:time}."),
         QT_TRANSLATE_NOOP("Findings", "Do more with the data while it is on the device, or move less. Pinned or "
                                       "mapped memory may make the transfers cheaper.")},
        {"limit-work-items",
         QT_TRANSLATE_NOOP(
             "Findings", "Too few work-items: {kernel} has {items}, and this device needs about {wanted} to be busy."),
         QT_TRANSLATE_NOOP("Findings", "Use a larger problem, or give each work-item less of it. If this is the limit, "
                                       "a larger size takes hardly longer.")},
        {"limit-work-items/groups",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Too few groups: {kernel} has {groups} for {units} compute units, and a group runs on only one."),
         QT_TRANSLATE_NOOP("Findings", "Make the groups smaller.")},
        {"limit-group-size",
         QT_TRANSLATE_NOOP("Findings", "A poor group size: {kernel} has groups of {size}, and the device works in sets "
                                       "of {multiple}, so at most {used} % of its lanes are used."),
         QT_TRANSLATE_NOOP("Findings", "Make the group a multiple of {multiple}.")},
        {"limit-memory",
         QT_TRANSLATE_NOOP("Findings",
                           "Memory limits the kernel: it moves {byteRate:prefixed}B/s, {memory} % of the "
                           "measured peak of {bytePeak:prefixed}B/s. Data that fits a cache can exceed that peak."),
         QT_TRANSLATE_NOOP(
             "Findings", "Move fewer bytes: use smaller types, or join it with the next kernel. If this is the limit, "
                         "its time follows the bytes at every large size.")},
        {"limit-arithmetic",
         QT_TRANSLATE_NOOP("Findings", "Arithmetic limits the kernel: it does {operationRate:prefixed}op/s, "
                                       "{arithmetic} % of the measured peak of {operationPeak:prefixed}op/s."),
         QT_TRANSLATE_NOOP("Findings",
                           "Do fewer operations, or cheaper ones such as native_ functions. If this is the limit, its "
                           "time follows the operations at every large size.")},
        {"limit-unknown",
         QT_TRANSLATE_NOOP("Findings",
                           "The kernel reaches neither limit: {memory} % of the measured bandwidth and {arithmetic} % "
                           "of the arithmetic peak, by the counts that the experiment gives."),
         QT_TRANSLATE_NOOP("Findings",
                           "It probably waits. Look for strided accesses, data that is read many times, divergent "
                           "branches and long chains of dependent operations, and try other group sizes.")},
        {"limit-unknown/peaks",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Whether memory or arithmetic limits the kernel can be told once this device's peaks are known."),
         QT_TRANSLATE_NOOP("Findings", "Measure them, with clwb peaks or on the Limits page.")},
        {"limit-noise",
         QT_TRANSLATE_NOOP(
             "Findings", "The times are noisy: ±{spread} % over {repeats} repeats, from {least:time} to {most:time}."),
         QT_TRANSLATE_NOOP(
             "Findings", "Close other programs, and use more repeats or a larger size before you trust a difference.")},
        {"baseline-unchecked",
         QT_TRANSLATE_NOOP("Findings", "It is not known whether the baseline does the same work: the two do not write "
                                       "the same buffers, or all their results are zero."),
         QT_TRANSLATE_NOOP("Findings", "Give their results the same names, and inputs for which the results vary.")},
    };
    return table;
}

} // namespace clwb
