// SPDX-License-Identifier: GPL-3.0-or-later
// What the recording of another program shows. The call-… and launch-suspect ones follow other findings' messages.
#include "engine/diagnosis/wordings.h"

#include <QtGlobal>

namespace clwb {

std::span<const Wording> recordingWordings()
{
    static const Wording table[] = {
        // Calls
        {"call-made",
         QT_TRANSLATE_NOOP("Findings", "The call was {call}({arguments}), and it returned {name} ({code}).")},
        {"call-made/brief", QT_TRANSLATE_NOOP("Findings", "The call was {call}({arguments}).")},
        {"call-made/accepted",
         QT_TRANSLATE_NOOP("Findings", "The call was {call}({arguments}), and the driver accepted it.")},
        {"call-made/last",
         QT_TRANSLATE_NOOP("Findings", "The last call was {call}({arguments}), and it never returned.")},
        {"call-repeated", QT_TRANSLATE_NOOP("Findings", "Calls like it: {count}.")},
        {"call-ignored", QT_TRANSLATE_NOOP("Findings", "The program went on after it.")},
        {"opencl-error/call", "{meaning} {cause}", "{fix}"},
        {"opencl-error/null", QT_TRANSLATE_NOOP("Findings", "The program released NULL, which fails and does no harm."),
         QT_TRANSLATE_NOOP("Findings", "Release only the objects that were created.")},
        {"failures-untold",
         QT_TRANSLATE_NOOP("Findings", "Calls failed in more than {limit} ways. Those that are not shown: {count}."),
         QT_TRANSLATE_NOOP("Findings", "Mend the first ones; clwb profile --calls lists them all.")},
        {"arg-not-set/call",
         QT_TRANSLATE_NOOP("Findings", "{kernel} was launched without a value for argument {argument}."),
         QT_TRANSLATE_NOOP("Findings", "Set every argument, and check what each clSetKernelArg returns.")},
        {"arg-bad-index/call",
         QT_TRANSLATE_NOOP("Findings", "{kernel} has no argument {argument}. Its arguments number {count}."),
         QT_TRANSLATE_NOOP("Findings", "Count them from 0, and compare the host's code with the kernel's signature.")},
        {"arg-bad-size/call",
         QT_TRANSLATE_NOOP(
             "Findings", "Argument {argument} of {kernel} was given {size:bytes}, which is not the size of its type."),
         QT_TRANSLATE_NOOP("Findings",
                           "Use cl_int, cl_float and the other cl_ types, and sizeof(cl_mem) for a buffer.")},
        {"arg-local-misuse/call",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Argument {argument} of {kernel} was not set in the way of __local memory, which takes only a size."),
         QT_TRANSLATE_NOOP("Findings", "Pass the number of bytes that one work-group needs, and NULL as the value.")},
        {"arg-unchecked/size",
         QT_TRANSLATE_NOOP(
             "Findings", "Argument {argument} of {kernel} was given {size:bytes}, and its type has {declared:bytes}."),
         QT_TRANSLATE_NOOP("Findings", "Use the matching cl_ type. A vector of three takes the room of four.")},
        {"arg-unchecked/buffer",
         QT_TRANSLATE_NOOP("Findings", "Argument {argument} of {kernel} was given something that is no live buffer."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Pass the address of a cl_mem, not that of the data, and do not release it before the launch.")},
        {"buffer-bad-range/call",
         QT_TRANSLATE_NOOP("Findings",
                           "{size:bytes} from offset {offset} on pass the end of a buffer of {bytes:bytes}."),
         QT_TRANSLATE_NOOP("Findings", "Give the offset and the size in bytes, and keep their sum within the buffer.")},
        {"launch-bad-range/call",
         QT_TRANSLATE_NOOP("Findings", "{kernel} was launched with a global size of 0, which does nothing here and is "
                                       "an error before OpenCL 2.1."),
         QT_TRANSLATE_NOOP("Findings", "Check the arithmetic of the size, or skip the launch.")},
        {"launch-invalid-queue/call",
         QT_TRANSLATE_NOOP("Findings", "The queue is NULL, so its creation failed or never happened."),
         QT_TRANSLATE_NOOP("Findings", "Check the error of the call that creates the queue.")},
        {"wait-list-invalid/call",
         QT_TRANSLATE_NOOP("Findings", "The wait list and its count disagree: one is empty and the other is not."),
         QT_TRANSLATE_NOOP("Findings", "Pass 0 and NULL, or a count with that many events.")},
        {"queue-enqueued-wait/call",
         QT_TRANSLATE_NOOP("Findings", "clEnqueueWaitForEvents orders the queue, and does not make the host wait. Some "
                                       "drivers end the program on it."),
         QT_TRANSLATE_NOOP("Findings",
                           "Use clWaitForEvents to wait, or clEnqueueBarrierWithWaitList to order the queue.")},
        {"queue-unsupported/call",
         QT_TRANSLATE_NOOP("Findings", "The program asked for a queue on the device, which many drivers do not have."),
         QT_TRANSLATE_NOOP("Findings", "Ask for CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES first.")},
        {"profiling-not-enabled/call",
         QT_TRANSLATE_NOOP("Findings",
                           "The program asked for the times of an event whose queue it made without profiling."),
         QT_TRANSLATE_NOOP("Findings", "Create the queue with CL_QUEUE_PROFILING_ENABLE.")},
        {"profiling-too-early/call",
         QT_TRANSLATE_NOOP("Findings", "The program asked for the times of a command that had not ended."),
         QT_TRANSLATE_NOOP("Findings", "Wait for the event first.")},
        {"read-not-finished/call",
         QT_TRANSLATE_NOOP("Findings", "The program never waited for its last non-blocking reads, so it may have used "
                                       "old data. Such reads: {count}."),
         QT_TRANSLATE_NOOP("Findings", "Make the read blocking, or wait for its event before you use the memory.")},
        // Late errors and crashes
        {"launch-suspect",
         QT_TRANSLATE_NOOP("Findings", "The probable cause is launch {launch} of {kernel}, with the global size "
                                       "{global}. To check it, capture {kernel}:{launch}.")},
        {"launch-suspect/several",
         QT_TRANSLATE_NOOP("Findings",
                           "The probable cause is launch {launch} of {kernel}, with the global size {global}. To check "
                           "it, capture {kernel}:{launch}. Other launches that may have been running: {others}.")},
        {"launch-out-of-bounds/late",
         QT_TRANSLATE_NOOP("Findings", "A launch has failed, most likely by an access outside a buffer, and the error "
                                       "has surfaced in a later call."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Run the captured launch under Check, which names the line. After such an error a context is of no use.")},
        {"launch-vendor-9999/late",
         QT_TRANSLATE_NOOP(
             "Findings",
             "A launch has failed with NVIDIA's own code, which usually follows an access outside a buffer."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Run the captured launch under Check, which names the line. After such an error a context is of no use.")},
        {"launch-watchdog/late",
         QT_TRANSLATE_NOOP("Findings",
                           "A launch has failed after about {ns:time}, which suggests the display's watchdog."),
         QT_TRANSLATE_NOOP("Findings", "Split the work into launches that each take well under two seconds.")},
        {"launch-out-of-bounds/event",
         QT_TRANSLATE_NOOP("Findings",
                           "Launch {launch} of {kernel} ended with {name} ({code}), and no call told the program."),
         QT_TRANSLATE_NOOP("Findings", "Capture {kernel}:{launch}, and run it under Check.")},
        {"launch-out-of-bounds/program",
         QT_TRANSLATE_NOOP("Findings", "The program crashed ({how}) while a kernel was under way in it, most likely by "
                                       "an access outside a buffer."),
         QT_TRANSLATE_NOOP("Findings", "Run the captured launch under Check, which names the line.")},
        {"program-ended-in-call", QT_TRANSLATE_NOOP("Findings", "The program ended inside OpenCL."),
         QT_TRANSLATE_NOOP("Findings",
                           "Look at the pointers and handles of that call. If they are right, update the driver.")},
        {"program-ended", QT_TRANSLATE_NOOP("Findings", "The program ended with the exit status {code}.")},
        {"program-ended/signal", QT_TRANSLATE_NOOP("Findings", "The program was ended by a signal: {how}.")},
        {"program-ended/unknown",
         QT_TRANSLATE_NOOP("Findings", "The recording does not say how the program ended. It may still be running.")},
        // Slow, but legal
        {"timing-transfer-bound/round-trips",
         QT_TRANSLATE_NOOP("Findings",
                           "Round trips are the cause of lost time: the host launches a tiny kernel, mostly {kernel}, "
                           "and waits for it. Round trips: {trips}. Each takes {each:time} in OpenCL's calls, of which "
                           "the kernels run {work:time}, so {lost:time} go on copies and waits."),
         QT_TRANSLATE_NOOP("Findings", "Keep the data on the device and move the whole loop there, or enqueue many "
                                       "launches before you wait. A faster GPU would not help.")},
        {"upload-repeated",
         QT_TRANSLATE_NOOP("Findings", "{buffer} is uploaded again with data that seems unchanged, though nothing has "
                                       "written to it. Needless uploads: {count}, of {bytes:bytes} in all."),
         QT_TRANSLATE_NOOP("Findings", "Upload it once. A buffer keeps its contents between launches.")},
        {"build-repeated",
         QT_TRANSLATE_NOOP("Findings", "The program of {kernel} is built again and again with the same options. "
                                       "Builds: {count}. All but the first took {ns:time}."),
         QT_TRANSLATE_NOOP("Findings", "Build it once, and keep the program and its kernels.")},
        {"build-repeated/nameless",
         QT_TRANSLATE_NOOP("Findings", "One program is built again and again with the same options. Builds: {count}. "
                                       "All but the first took {ns:time}."),
         QT_TRANSLATE_NOOP("Findings", "Build it once, and keep the program and its kernels.")},
        {"buffers-in-loop",
         QT_TRANSLATE_NOOP("Findings", "Buffers are created in a loop, between launches, most often of {size:bytes}. "
                                       "Buffers: {count}, in rounds: {rounds}. Creating them took {ns:time}, and "
                                       "drivers put off more of the cost until their first use."),
         QT_TRANSLATE_NOOP("Findings", "Create them once, before the loop, and use them again.")},
        {"queue-devices-serial",
         QT_TRANSLATE_NOOP("Findings", "The devices take turns. Changes of device: {turns}. Of their {busy:time} with "
                                       "kernels to run, they had work at the same time for {together:time}."),
         QT_TRANSLATE_NOOP(
             "Findings", "Enqueue and flush the work of all devices before you wait for any, or give each a thread.")},
        {"objects-not-released", QT_TRANSLATE_NOOP("Findings", "Objects pile up and are never released: {objects}."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "Release each object when you are done with it, and also each event that an enqueue call hands out.")},
        {"objects-not-released/few", QT_TRANSLATE_NOOP("Findings", "Not released when the program ended: {objects}."),
         QT_TRANSLATE_NOOP(
             "Findings",
             "That does no harm at the end of a program. Release them if this code may come to run in a loop.")},
        {"timing-first-run/program",
         QT_TRANSLATE_NOOP("Findings", "The first launch of each kernel waited before it ran, for {ns:time} in all. "
                                       "The driver probably generated code then."),
         QT_TRANSLATE_NOOP("Findings", "Launch each kernel once before you time it by the host's clock.")},
        // The loader, the drivers and the recording
        {"loader-shadowed/program",
         QT_TRANSLATE_NOOP("Findings", "This program gets the loader {loader}, not the system's {system}."),
         QT_TRANSLATE_NOOP("Findings", "Nothing, unless it lists other devices than clwb devices does.")},
        {"loader-shadowed/beside",
         QT_TRANSLATE_NOOP(
             "Findings",
             "This program gets the loader {loader}, a copy beside its executable, and not the system's {system}."),
         QT_TRANSLATE_NOOP("Findings", "If it misses a device or a function, remove the copy.")},
        {"loader-conda/program",
         QT_TRANSLATE_NOOP("Findings",
                           "This program gets its conda environment's loader {loader}, not the system's {system}."),
         QT_TRANSLATE_NOOP("Findings", "That loader has a folder of drivers of its own. Install ocl-icd-system in the "
                                       "environment to add the system's.")},
        {"drivers-differ/missing",
         QT_TRANSLATE_NOOP(
             "Findings",
             "This program does not get the system's drivers {drivers}. Its drivers are chosen by {cause}."),
         QT_TRANSLATE_NOOP("Findings", "If it needs their devices, run it with OCL_ICD_VENDORS=/etc/OpenCL/vendors.")},
        {"drivers-differ/own",
         QT_TRANSLATE_NOOP(
             "Findings",
             "This program gets drivers that the system does not register: {drivers}. They are chosen by {cause}."),
         QT_TRANSLATE_NOOP("Findings",
                           "Its results and times may differ from those of the same kernel in the editor.")},
        {"loader-no-layers",
         QT_TRANSLATE_NOOP("Findings", "Nothing was recorded, because the program's loader {loader} has no layers."),
         QT_TRANSLATE_NOOP("Findings", "Update that loader, or have the program use the system's: remove its own copy, "
                                       "or name the system's in LD_PRELOAD.")},
        {"nothing-recorded",
         QT_TRANSLATE_NOOP("Findings", "No OpenCL call was recorded, and the program was not seen to open a loader."),
         QT_TRANSLATE_NOOP("Findings", "If it does use OpenCL, it may call a driver directly, clear its environment, "
                                       "or be a 32-bit, setuid or sandboxed program.")},
        {"nothing-recorded/loader",
         QT_TRANSLATE_NOOP("Findings", "No OpenCL call was recorded, though the program has the loader {loader}. "
                                       "Either it made none, or that loader found no driver."),
         QT_TRANSLATE_NOOP("Findings", "If it should have used OpenCL, run clwb doctor. A loader from conda needs "
                                       "ocl-icd-system to find the system's drivers.")},
        {"recording-too-long",
         QT_TRANSLATE_NOOP(
             "Findings",
             "The timeline and the breakdown hold the first {limit} commands. The totals are those of the whole run.")},
        {"recording-cut-off/full",
         QT_TRANSLATE_NOOP("Findings", "The recording ends early: the disk was full, or the process reached the limit "
                                       "of {limit:bytes}. The program ran on."),
         QT_TRANSLATE_NOOP("Findings", "Record a shorter run, or free some space.")},
        {"recording-cut-off/damaged",
         QT_TRANSLATE_NOOP("Findings",
                           "A file of the recording is cut off or damaged. It was read as far as it is whole.")},
        // Captures
        {"capture-impossible/binary",
         QT_TRANSLATE_NOOP(
             "Findings",
             "{kernel} cannot be captured: its program was made from a binary or from SPIR-V, so there is no source."),
         QT_TRANSLATE_NOOP("Findings", "If the program keeps a cache of binaries, empty it or switch it off.")},
        {"capture-impossible/not-launched",
         QT_TRANSLATE_NOOP("Findings", "{kernel} was not captured: the program launched no kernel of that name."),
         QT_TRANSLATE_NOOP("Findings", "Choose one of: {kernels}.")},
        {"capture-impossible/no-launch",
         QT_TRANSLATE_NOOP("Findings", "{kernel} was not captured: no launch was recorded.")},
        {"capture-impossible/too-few",
         QT_TRANSLATE_NOOP("Findings", "Launch {launch} of {kernel} was not captured. Its launches: {count}."),
         QT_TRANSLATE_NOOP("Findings", "Choose an earlier one. Each process counts its own.")},
        {"capture-impossible/would-block",
         QT_TRANSLATE_NOOP("Findings",
                           "Launch {launch} of {kernel} cannot be captured: it was made in a callback, or while a user "
                           "event was not yet set. Waiting for its buffers could hang the program."),
         QT_TRANSLATE_NOOP("Findings", "Capture another launch of it.")},
        {"capture-impossible/unreadable",
         QT_TRANSLATE_NOOP(
             "Findings",
             "Launch {launch} of {kernel} cannot be captured: the memory of one of its arguments could not be read.")},
        {"capture-impossible/unwritable",
         QT_TRANSLATE_NOOP("Findings", "Launch {launch} of {kernel} could not be saved."),
         QT_TRANSLATE_NOOP("Findings", "Free some space on the disk.")},
        {"capture-impossible/import",
         QT_TRANSLATE_NOOP("Findings", "Launch {launch} of {kernel} cannot become an experiment. {text}")},
        {"arg-packed-points",
         QT_TRANSLATE_NOOP("Findings", "A {type} takes {size} bytes, but argument {argument} of {kernel} has {bytes} "
                                       "bytes, which fit {count} packed points of {packed}: one for each work-item."),
         QT_TRANSLATE_NOOP("Findings",
                           "Pad each point to four numbers, or take a pointer to {scalar} and use vload3.")},
    };
    return table;
}

} // namespace clwb
