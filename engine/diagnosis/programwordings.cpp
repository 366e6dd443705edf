// SPDX-License-Identifier: GPL-3.0-or-later
// Faults of programs that are found from their text, from a search over sizes, or in pasted output.
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> programWordings()
{
    static const Wording table[] = {
        {"barrier-divergent",
         QT_TRANSLATE_NOOP(
             "Findings",
             "In {kernel}, this condition may keep some work-items of a group from a barrier that the others reach."),
         QT_TRANSLATE_NOOP("Findings",
                           "Guard the work and not the barrier: every work-item of a group must reach it, or none."),
         QT_TRANSLATE_NOOP("Findings", "A GPU may hang, and PoCL runs work-items that have returned.")},
        {"barrier-missing",
         QT_TRANSLATE_NOOP(
             "Findings",
             "{kernel} seems to read an element of {array} that another work-item writes, with no barrier between."),
         QT_TRANSLATE_NOOP("Findings", "Put barrier(CLK_LOCAL_MEM_FENCE) between the writes and the reads."),
         QT_TRANSLATE_NOOP("Findings",
                           "The result then depends on the order of the work-items, and no error says so.")},

        {"size-search",
         QT_TRANSLATE_NOOP("Findings", "A search over sizes can tell a watchdog from a bad access. It makes the launch "
                                       "fail up to three more times."),
         QT_TRANSLATE_NOOP("Findings",
                           "Choose Run > Search Sizes for the Cause, or add --search-sizes to the command.")},
        {"size-search/passed", QT_TRANSLATE_NOOP("Findings", "The launch passed at every size, the whole one too."),
         QT_TRANSLATE_NOOP("Findings", "A bad access fails only when it meets memory that is not there. Check the "
                                       "kernel's indices all the same.")},
        {"kernel-timed-out/search",
         QT_TRANSLATE_NOOP("Findings", "From {failed} % of the work-items on, the launch ran into the experiment's own "
                                       "time limit. Up to {passed} % it passed, in {passedMs} ms."),
         QT_TRANSLATE_NOOP("Findings", "Raise the time limit. If the smaller sizes were far quicker, look for a loop "
                                       "that never ends in the later work-items.")},
        {"launch-watchdog/search",
         QT_TRANSLATE_NOOP("Findings", "With {passed} % of the work-items the launch passed, in {passedMs} ms. From "
                                       "{failed} % on it failed, each time after {quickestMs} to {slowestMs} ms."),
         QT_TRANSLATE_NOOP("Findings", "Split the work into launches that each take well under that time."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "A failure after a steady time is the display's watchdog, which resets a GPU that does not yield.")},
        {"launch-watchdog/always",
         QT_TRANSLATE_NOOP("Findings", "Even with {failed} % of the work-items the launch failed, each time after "
                                       "{quickestMs} to {slowestMs} ms."),
         QT_TRANSLATE_NOOP("Findings", "A single work-item takes too long. Look for a loop that never ends, or split "
                                       "the loop over several launches."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "A failure after a steady time is the display's watchdog, which resets a GPU that does not yield.")},
        {"launch-out-of-bounds/search",
         QT_TRANSLATE_NOOP("Findings", "With {passed} % of the work-items the launch passed, in {passedMs} ms. From "
                                       "{failed} % on it failed, after {quickestMs} to {slowestMs} ms."),
         QT_TRANSLATE_NOOP("Findings", "Look at the indices of the work-items between those two sizes, and compare "
                                       "them with the buffers' sizes."),
         QT_TRANSLATE_NOOP("Findings", "That is no watchdog's steady time, so it is an access outside a buffer.")},
        {"launch-out-of-bounds/always",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Even with {failed} % of the work-items the launch failed, after {quickestMs} to {slowestMs} ms."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "The first work-items already go wrong. Look at indices that come from arguments or from data."),
         QT_TRANSLATE_NOOP("Findings", "That is no watchdog's steady time, so it is an access outside a buffer.")},

        {"loader-missing/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings", "Install the OpenCL loader; clwb doctor gives the command."),
         QT_TRANSLATE_NOOP("Findings", "The library that every OpenCL program goes through is not installed.")},
        {"win-loader-missing/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings",
                           "Install your GPU's driver, or a CPU runtime. Never take the DLL from a download site."),
         QT_TRANSLATE_NOOP("Findings", "The loader arrives with a driver.")},
        {"loader-shadowed/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings", "Put the system's loader first; clwb doctor shows how."),
         QT_TRANSLATE_NOOP("Findings", "An old libOpenCL.so.1, usually from a toolkit, is found before the system's.")},
        {"icd-symbol-missing/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings", "Run clwb doctor, and install the driver that it names again."),
         QT_TRANSLATE_NOOP("Findings",
                           "If that library is an OpenCL driver, it and its libraries are from different releases.")},
        {"llvm-clash/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings", "Run clwb doctor to see which, and set one of them aside."),
         QT_TRANSLATE_NOOP("Findings", "Two drivers share one LLVM library, and abort when both are loaded.")},
        {"driver-no-hardware/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings", "If that is the platform that you need, run clwb doctor."),
         QT_TRANSLATE_NOOP("Findings", "A driver loads, but offers no device of that type.")},
        {"build-unresolved/pasted", "{text}",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Install OpenCL's development files: ocl-icd-opencl-dev on Debian and Ubuntu, ocl-icd-devel on Fedora."),
         QT_TRANSLATE_NOOP(
             "Findings", "A driver is enough to run a program, but building one needs the headers and libOpenCL.so.")},
        {"icd-none/pasted", "{text}", QT_TRANSLATE_NOOP("Findings", "Run clwb doctor, which tells the causes apart."),
         QT_TRANSLATE_NOOP("Findings", "The loader found no driver that it could use.")},
        {"pocl-linker-missing/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings", "Install binutils, and keep ld on the PATH."),
         QT_TRANSLATE_NOOP("Findings", "PoCL links each kernel at its first launch, with the system's linker.")},
        {"queue-api-too-new/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings", "Use clCreateCommandQueue, or update the loader."),
         QT_TRANSLATE_NOOP("Findings", "The headers are newer than the loader, which is from before OpenCL 2.0.")},
        {"launch-out-of-bounds/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings",
                           "Guard the index, and check that sizes in elements and in bytes are not confused."),
         QT_TRANSLATE_NOOP("Findings", "A work-item reached outside its buffer.")},
        {"barrier-divergent/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings",
                           "Guard the work and not the barrier: every work-item of a group must reach it, or none."),
         QT_TRANSLATE_NOOP("Findings", "Only some work-items of a group reached a barrier.")},
        {"barrier-missing/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings",
                           "Within a group, add a barrier. Between groups, use atomics or a second launch."),
         QT_TRANSLATE_NOOP("Findings", "Two work-items use the same memory, and nothing orders them.")},
        {"launch-watchdog/pasted", "{text}",
         QT_TRANSLATE_NOOP("Findings", "Split the work into launches that each take well under two seconds."),
         QT_TRANSLATE_NOOP("Findings", "The system reset a GPU whose kernel ran too long.")},
    };
    return table;
}

} // namespace clwb
